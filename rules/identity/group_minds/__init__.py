"""Several egos as one: minds joined in a hypermesh, and minds that share a body."""
