"""The inputs and the measurements of tools/benchmark."""
