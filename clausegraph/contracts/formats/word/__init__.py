"""Word files, read from their XML as Word shows them with every tracked change accepted."""
