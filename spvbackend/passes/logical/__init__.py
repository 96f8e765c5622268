"""The passes of Vulkan, which has logical addressing and structured control flow."""
