"""Files of named tensors."""

# ruff: noqa: F401
from ._archive import SafetensorError, safe_open

__all__ = ["SafetensorError", "safe_open"]
