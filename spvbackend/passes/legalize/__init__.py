"""The legalize-operations pass: only types and operations that SPIR-V has are left."""
