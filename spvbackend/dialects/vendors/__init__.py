"""What NVVM and AMDGCN, the dialects of CUDA and HIP, have in common."""
