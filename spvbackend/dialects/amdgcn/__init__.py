"""AMDGCN: the IR that frontends write for AMD's GPUs."""
