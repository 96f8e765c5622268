"""NVVM: the IR that frontends write for NVIDIA's GPUs."""
