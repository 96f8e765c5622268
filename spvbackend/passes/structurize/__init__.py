"""Structured control flow for Vulkan, from any control flow graph."""
