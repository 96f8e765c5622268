"""The passes of OpenCL, which has physical addressing."""
