"""The workflow, and the functions that every face of the product calls."""
