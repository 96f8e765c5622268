"""The one SSA form that every pass reads and writes. It knows no pass."""
