"""The names that a program can use without an import."""

from .dicts import Dict as dict
from .exception_classes import *
from .exceptions import BaseException, ExceptionType
from .generators import Generator
from .iterators import Enumerate as enumerate
from .iterators import Filter as filter
from .iterators import Map as map
from .iterators import Zip as zip
from .iterators import iter, next, reversed
from .lists import List as list
from .lists import sorted
from .objects import NoneType, hash, id, len
from .objects import Object as object
from .ranges import Range as range
from .reductions import all, any, max, min, sum
from .sets import FrozenSet as frozenset
from .sets import Set as set
from .tuples import Tuple as tuple
