"""Legal IR to SPIR-V instructions."""
