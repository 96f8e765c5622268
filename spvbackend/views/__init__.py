"""Pictures of what the compiler did."""
