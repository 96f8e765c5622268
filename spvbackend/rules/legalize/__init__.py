"""The rules for types that the target lacks, and for instructions that it defines otherwise."""
