"""Named devices: reading their descriptions, and holding a module against them."""
