"""Removing what legalization, or a frontend without an optimizer, leaves behind."""
