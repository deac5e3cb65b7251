"""The state of a thread, and one file for each of its seven steps."""
