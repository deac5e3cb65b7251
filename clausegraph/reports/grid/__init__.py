"""A portfolio as a grid of contracts by requirements."""
