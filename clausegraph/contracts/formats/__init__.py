"""One module for each file format. Each gives a `Document`, and is imported only when its format is read."""
