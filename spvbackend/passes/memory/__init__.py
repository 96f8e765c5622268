"""Memory on Vulkan, where a pointer is only ever a path into one variable."""
