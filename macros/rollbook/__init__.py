"""Rollbook turns rule data into a reference site that rolls its own tables."""
