"""The table of operations, and the matcher of their signatures."""
