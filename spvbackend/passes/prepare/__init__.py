"""Removing the calls and the memory that Vulkan cannot have."""
