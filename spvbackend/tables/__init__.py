"""Written by tools/tablegen from tablegen_defs. Do not edit."""
