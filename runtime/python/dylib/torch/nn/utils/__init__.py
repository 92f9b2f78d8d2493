"""Utilities for modules."""
