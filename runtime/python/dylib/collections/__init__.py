"""Specialised containers."""

from dylib.typing import namedtuple

from .chain_map import ChainMap
from .counter import Counter
from .deques import Deque as deque
from .dictionaries import OrderedDict, defaultdict

__all__ = ["ChainMap", "Counter", "OrderedDict", "abc", "defaultdict", "deque", "namedtuple"]
