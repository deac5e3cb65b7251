"""One module a subject. Each lists its click commands in `commands`, and imports heavy code inside them."""
