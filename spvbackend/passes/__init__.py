"""IR to IR. No pass imports another; `spvbackend.pipeline` puts them in order."""
