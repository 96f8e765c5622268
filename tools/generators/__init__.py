"""One module for each table. `generate()` returns the text of its files, by path."""
