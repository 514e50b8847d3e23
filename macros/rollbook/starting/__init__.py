"""Starts a new project."""
