"""Describing dtypes. Everything here is known at translation time."""

from dylib.intrinsics import Any, Static, inline, named, pure, record, static_error, static_failure, unrolled

from ._ndarray import ndarray
from ._promotion import element_type, is_same_kind_cast, is_scalar, promote, real_part_type, scalar_class, strong
from ._scalars import bool_, float32, float64, generic

__header__ = "dy/array.hpp"
__split__ = True


@named("numpy.dtype")
@record
class DType:
    type: Any

    @property
    @inline
    def name(self) -> str:
        return self.type.__name__

    @property
    @inline
    def kind(self) -> str:
        return self.type._kind

    @property
    @inline
    def char(self) -> str:
        return self.type._code

    @property
    @inline
    def itemsize(self) -> int:
        return self.type._size

    @property
    @inline
    def str(self) -> Any:
        return f"{'|' if self.itemsize == 1 else '<'}{self.kind}{self.itemsize}"

    @inline
    def __eq__(self, other: Any) -> bool:
        if isinstance(other, DType):
            return self.type is other.type
        if isinstance(other, str):
            return other in self.type._names
        return self.type is (float64 if other is None else strong(other))

    @inline
    def __ne__(self, other: Any) -> bool:
        return not self.__eq__(other)

    def __hash__(self) -> int:
        return hash(self.name)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"dtype('{self.name}')"


@inline
def dtype(dtype: Any) -> DType:
    return DType(scalar_class(dtype))


@inline
def _class_of(value: Any) -> Any:
    return element_type(value) if isinstance(value, ndarray) or is_scalar(value) else scalar_class(value)


@inline
def result_type(*arrays_and_dtypes: Any) -> DType:
    result = bool_
    for weak in unrolled((False, True)):
        for value in unrolled(arrays_and_dtypes):
            if (is_scalar(value) and not isinstance(value, generic)) == weak:
                result = promote(result, _class_of(value))
    return DType(result)


@inline
def promote_types(type1: Any, type2: Any, /) -> DType:
    return DType(promote(scalar_class(type1), scalar_class(type2)))


def can_cast(from_: Static[Any], to: Static[Any], casting: Static[str] = "safe") -> bool:
    source, target = strong(_class_of(from_)), scalar_class(to)
    if casting == "safe":
        return promote(source, target) is target
    if casting == "same_kind":
        return is_same_kind_cast(source, target)
    return casting == "unsafe" or source is target


def issubdtype(arg1: Static[Any], arg2: Static[Any]) -> bool:
    is_category = not isinstance(arg2, (str, DType)) and issubclass(strong(arg2), generic)
    return issubclass(scalar_class(arg1), strong(arg2) if is_category else scalar_class(arg2))


@pure("std::numeric_limits<$T>::min()")
def _smallest[T](dtype: type[T]) -> T: ...


@pure("std::numeric_limits<$T>::max()")
def _largest[T](dtype: type[T]) -> T: ...


@pure("std::numeric_limits<$T>::epsilon()")
def _epsilon[T](dtype: type[T]) -> T: ...


@record
class _Limits:
    dtype: Any

    @property
    @inline
    def bits(self) -> int:
        return 8 * self.dtype.itemsize

    def _table(self, *lines: str) -> str:
        return "\n".join([f"Machine parameters for {self.dtype}", "-" * 63, *lines, "-" * 63, ""])


@named("numpy.iinfo")
@record
class _IntegerLimits(_Limits):
    dtype: Any

    @property
    @inline
    def min(self) -> int:
        return int(_smallest(self.dtype.type))

    @property
    @inline
    def max(self) -> int:
        if self.dtype.name == "uint64":
            static_error("the largest uint64 does not fit in an int", help="write ~np.uint64(0)")
        return int(_largest(self.dtype.type))

    def __repr__(self) -> str:
        return f"iinfo(min={self.min}, max={_largest(self.dtype.type)}, dtype={self.dtype})"

    def __str__(self) -> str:
        return self._table(f"min = {self.min}", f"max = {_largest(self.dtype.type)}")


@named("numpy.finfo")
@record
class _FloatLimits(_Limits):
    dtype: Any

    @property
    @inline
    def eps(self) -> Any:
        return _epsilon(self.dtype.type)

    @property
    @inline
    def epsneg(self) -> Any:
        return self.eps / 2

    @property
    @inline
    def max(self) -> Any:
        return _largest(self.dtype.type)

    @property
    @inline
    def min(self) -> Any:
        return -self.max

    @property
    @inline
    def tiny(self) -> Any:
        return _smallest(self.dtype.type)

    smallest_normal = tiny

    @property
    @inline
    def precision(self) -> int:
        return 6 if self.dtype.type is float32 else 15

    @property
    @inline
    def resolution(self) -> Any:
        return self.dtype.type(1e-6 if self.dtype.type is float32 else 1e-15)

    @property
    @inline
    def smallest_subnormal(self) -> Any:
        return self.tiny * self.eps

    @property
    @inline
    def nexp(self) -> int:
        return 8 if self.dtype.type is float32 else 11

    @property
    @inline
    def nmant(self) -> int:
        return self.bits - self.nexp - 1

    @property
    @inline
    def maxexp(self) -> int:
        return 2 ** (self.nexp - 1)

    @property
    @inline
    def minexp(self) -> int:
        return 2 - self.maxexp

    def __str__(self) -> str:
        return self._table(
            f"precision = {self.precision}   resolution = {self.resolution!s}",
            f"machep = {-self.nmant}   eps =        {self.eps!s}",
            f"negep =  {-self.nmant - 1}   epsneg =     {self.epsneg!s}",
            f"minexp = {self.minexp}   tiny =       {self.tiny!s}",
            f"maxexp = {self.maxexp}   max =        {self.max!s}",
            f"nexp =   {self.nexp}   min =        -max",
            f"smallest_normal = {self.tiny!s}   smallest_subnormal = {self.smallest_subnormal!s}",
        )

    def __repr__(self) -> str:
        return f"finfo(resolution={self.resolution!s}, min={self.min!s}, max={self.max!s}, dtype={self.dtype})"


@inline
def iinfo(int_type: Any) -> _IntegerLimits:
    element = strong(_class_of(int_type))
    if element._kind not in "iu":
        static_failure(ValueError, f"Invalid integer data type '{element._kind}'.")
    return _IntegerLimits(DType(element))


@inline
def finfo(dtype: Any) -> _FloatLimits:
    element = real_part_type(strong(_class_of(dtype)))
    if element._kind != "f":
        static_failure(ValueError, f"data type {element.__name__} is not inexact")
    return _FloatLimits(DType(element))
