"""Questions about IR that change nothing in it."""
