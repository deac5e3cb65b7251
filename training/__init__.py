"""Labelled sentences, and the program that turns them into a built-in pack's weights."""
