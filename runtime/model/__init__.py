"""Calling the model: its client, and the reading that the threads of an analysis share."""
