"""There is no Apple GPU either."""

from dylib.torch.cuda import is_available

__all__ = ["is_available", "is_built"]

is_built = is_available
