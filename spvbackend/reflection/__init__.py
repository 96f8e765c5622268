"""What a host needs to know about a finished module."""
