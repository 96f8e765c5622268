"""The passes of both targets. Each is a module or a package with the pass's name."""
