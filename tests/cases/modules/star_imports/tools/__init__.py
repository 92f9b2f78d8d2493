from .one import *

__all__ = ("text", "first", "second")
