"""NumPy's scalar classes. Their values are plain C++ numbers."""

from dylib.intrinsics import Any, inline, named, native, pure, static_error, static_failure

from ._conversion import asarray
from ._elementwise import cast_element, stored
from ._methods import Methods
from ._ndarray import ndarray
from ._promotion import is_scalar, kind_of

__split__ = True


@pure("dy::nd::scalar_text($value)", header="dy/array.hpp")
def _text(value: Any) -> str: ...


@pure(
    "dy::np::to_int($value)",
    raises="overflow",
    header="dy/array.hpp",
    value="$value + 0",
    shortcuts={"fits($value + 0)": "static_cast<std::int64_t>($value)"},
)
def _to_int(value: Any) -> int: ...


@pure("$value", value="$value")
def _same_value[T](value: Any, cls: type[T]) -> T: ...


@inline
def _construct(cls: Any, value: Any) -> Any:
    if isinstance(value, generic):
        return cast_element(cls, value)
    if is_scalar(value) or isinstance(value, str):
        return stored(cls, value)
    if isinstance(value, (ndarray, list, tuple, range)):
        return asarray(value, cls)._or_scalar()
    return static_error(f"cannot make a {cls.__name__} from '{type(value).__name__}'")


@named("numpy.generic")
class generic(Methods):
    """A subclass says what it is with `_kind`, `_level` (bool, int, float, complex), `_size` in bytes, `_fits_single`
    (whether float32 holds all its values), `_code` and `_names` (how a string may spell its dtype)."""

    ndim = 0
    size = 1
    shape = ()

    @inline
    def __new__(cls, value: Any = 0) -> Any:
        return _construct(cls, value)

    @classmethod
    @inline
    def _cast(cls, value: Any) -> Any:
        return cast_element(cls, value)

    @property
    @inline
    def _element(self) -> Any:
        return type(self)

    @inline
    def item(self) -> Any:
        if kind_of(self) == "b":
            return self.__bool__()
        if kind_of(self) in "iu":
            return self.__int__()
        return self.__float__() if kind_of(self) == "f" else self.__complex__()

    tolist = item

    @property
    @inline
    def T(self) -> Any:
        return self

    @inline
    def copy(self) -> Any:
        return self

    @property
    @inline
    def flat(self) -> Any:
        return asarray(self).flat

    @inline
    def transpose(self, *axes: Any) -> Any:
        return asarray(self).transpose(*axes)[()]

    @inline
    def view(self, dtype: Any = None) -> Any:
        return asarray(self).view(dtype)[()]

    def sort(self, axis: Any = -1, kind: Any = None) -> None:
        asarray(self).sort(axis)

    @inline
    def __bool__(self) -> bool:
        return _same_value(cast_element(bool_, self), bool)

    @inline
    def __int__(self) -> int:
        if isinstance(self, int64):
            return _same_value(self, int)
        return _to_int(self) if kind_of(self) in "biu" else int(self.__float__())

    @inline
    def __float__(self) -> float:
        return _same_value(cast_element(float64, self), float)

    @inline
    def __complex__(self) -> complex:
        return complex(self.real.__float__(), self.imag.__float__())

    @inline
    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, (int, slice)):
            static_failure(IndexError, "invalid index to scalar variable")
        return asarray(self)[key]

    @inline
    def __hash__(self) -> int:
        return hash(self.item())

    @inline
    def __str__(self) -> str:
        return _text(self)

    def __repr__(self) -> str:
        return f"np.{type(self).__name__}({_text(self).strip('()')})"

    @inline
    def __format__(self, spec: str) -> str:
        return format(self.item(), spec)

    # A scalar times a list repeats the list.
    @inline
    def __mul__(self, other: Any) -> Any:
        return NotImplemented if isinstance(other, (list, tuple)) else Methods.__mul__(self, other)

    @inline
    def __rmul__(self, other: Any) -> Any:
        return NotImplemented if isinstance(other, (list, tuple)) else Methods.__rmul__(self, other)


@named("numpy.number")
class number(generic):
    @inline
    def __round__(self, ndigits: Any = None) -> Any:
        return round(self.item()) if ndigits is None else self.round(ndigits)


@named("numpy.integer")
class integer(number):
    _level = 1
    denominator = 1

    @inline
    def __index__(self) -> int:
        return self.__int__()

    def is_integer(self) -> bool:
        return True

    def bit_count(self) -> int:
        return self.__int__().bit_count()


@named("numpy.signedinteger")
class signedinteger(integer):
    _kind = "i"


@named("numpy.unsignedinteger")
class unsignedinteger(integer):
    _kind = "u"


@named("numpy.inexact")
class inexact(number):
    pass


@named("numpy.floating")
class floating(inexact):
    _kind = "f"
    _level = 2

    def is_integer(self) -> bool:
        return self.__float__().is_integer()


@native("bool", name="numpy.bool")
class bool_(generic):
    _kind = "b"
    _level = 0
    _size = 1
    _fits_single = True
    _code = "?"
    _names = ("bool", "bool_", "?", "b1", "|b1")

    def __repr__(self) -> str:
        return "np.True_" if self else "np.False_"


@native("std::int8_t", name="numpy.int8")
class int8(signedinteger):
    _size = 1
    _fits_single = True
    _code = "b"
    _names = ("int8", "b", "i1", "|i1", "byte")


@native("std::int16_t", name="numpy.int16")
class int16(signedinteger):
    _size = 2
    _fits_single = True
    _code = "h"
    _names = ("int16", "h", "i2", "<i2", "short")


@native("std::int32_t", name="numpy.int32")
class int32(signedinteger):
    _size = 4
    _fits_single = False
    _code = "i"
    _names = ("int32", "i", "i4", "<i4", "intc")


@native("std::int64_t", name="numpy.int64")
class int64(signedinteger):
    _size = 8
    _fits_single = False
    _code = "l"
    _names = ("int64", "l", "i8", "<i8", "int", "intp", "long")


@native("std::uint8_t", name="numpy.uint8")
class uint8(unsignedinteger):
    _size = 1
    _fits_single = True
    _code = "B"
    _names = ("uint8", "B", "u1", "|u1", "ubyte")


@native("std::uint16_t", name="numpy.uint16")
class uint16(unsignedinteger):
    _size = 2
    _fits_single = True
    _code = "H"
    _names = ("uint16", "H", "u2", "<u2", "ushort")


@native("std::uint32_t", name="numpy.uint32")
class uint32(unsignedinteger):
    _size = 4
    _fits_single = False
    _code = "I"
    _names = ("uint32", "I", "u4", "<u4", "uintc")


@native("std::uint64_t", name="numpy.uint64")
class uint64(unsignedinteger):
    _size = 8
    _fits_single = False
    _code = "L"
    _names = ("uint64", "L", "u8", "<u8", "uint", "uintp")


@native("float", name="numpy.float32")
class float32(floating):
    _size = 4
    _fits_single = True
    _code = "f"
    _names = ("float32", "f", "f4", "<f4", "single")


@native("double", name="numpy.float64")
class float64(floating, float):
    _size = 8
    _fits_single = False
    _code = "d"
    _names = ("float64", "d", "f8", "<f8", "float", "double")
