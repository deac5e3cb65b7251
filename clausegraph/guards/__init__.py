"""The rails around a model: what it may see, and what must hold of what it says."""
