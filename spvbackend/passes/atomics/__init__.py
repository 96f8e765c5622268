"""Atomics and fences."""
