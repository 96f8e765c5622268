"""Transformations that `prepare` and `clean-up` share. None is a pass of its own."""
