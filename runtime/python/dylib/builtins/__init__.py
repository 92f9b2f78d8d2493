"""The names that a program can use without an import."""

from .binary import ByteArray as bytearray
from .binary import Bytes as bytes
from .complex_numbers import Complex as complex
from .console import input, print
from .descriptors import ClassMethod as classmethod
from .descriptors import Property as property
from .descriptors import StaticMethod as staticmethod
from .dicts import Dict as dict
from .exception_classes import *
from .exceptions import BaseException, ExceptionType
from .files import open
from .floating import Float as float
from .generators import Generator
from .integer import Bool as bool
from .integer import Int as int
from .iterators import Enumerate as enumerate
from .iterators import Filter as filter
from .iterators import Map as map
from .iterators import Zip as zip
from .iterators import iter, next, reversed
from .lists import List as list
from .lists import sorted
from .numbers import abs, bin, divmod, hex, oct, pow, round
from .objects import NoneType, hash, id, len
from .objects import Object as object
from .ranges import Range as range
from .reductions import all, any, max, min, sum
from .sets import FrozenSet as frozenset
from .sets import Set as set
from .slices import Slice as slice
from .text import Str as str
from .text import ascii, chr, format, ord, repr
from .tuples import Tuple as tuple
