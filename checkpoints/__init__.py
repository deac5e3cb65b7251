"""The checkpoint saver, and reading a thread's transitions."""
