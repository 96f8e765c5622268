"""The importers: they turn a frontend's calls into operations, and never ask for the target."""
