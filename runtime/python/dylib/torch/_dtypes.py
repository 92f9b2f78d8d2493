"""The dtypes, and which one a result has. Inside the library a dtype is its `element`: NumPy's scalar class."""

from dylib.intrinsics import Any, can_hold, inline, named, record, static_error, static_failure, unrolled
from dylib.numpy import _complex, _dtypes, _promotion, _scalars

from ._tensor import Tensor

__split__ = True


class _Unsupported:
    """Stands for the element of a dtype that may be named and compared, but that no tensor has."""

    _kind = "f"
    _size = 2


@named("torch.float16")
class _Float16(_Unsupported):
    pass


@named("torch.bfloat16")
class _BrainFloat16(_Unsupported):
    pass


@named("torch.dtype")
@record
class DType:
    _element: Any

    @property
    @inline
    def is_floating_point(self) -> bool:
        return self._element._kind == "f"

    @property
    @inline
    def is_complex(self) -> bool:
        return self._element._kind == "c"

    @property
    @inline
    def is_signed(self) -> bool:
        return self._element._kind not in "bu"

    @property
    @inline
    def itemsize(self) -> int:
        return self._element._size

    @inline
    def __eq__(self, other: Any) -> bool:
        return isinstance(other, DType) and self._element is other._element

    @inline
    def __ne__(self, other: Any) -> bool:
        return not self.__eq__(other)

    def __hash__(self) -> int:
        return hash(self._element.__name__)

    @inline
    def __repr__(self) -> str:
        return "torch." + self._element.__name__


bool_ = DType(_scalars.bool_)
uint8 = DType(_scalars.uint8)
int8 = DType(_scalars.int8)
int16 = DType(_scalars.int16)
int32 = DType(_scalars.int32)
int64 = DType(_scalars.int64)
float16 = DType(_Float16)
bfloat16 = DType(_BrainFloat16)
float32 = DType(_scalars.float32)
float64 = DType(_scalars.float64)
complex64 = DType(_complex.complex64)
complex128 = DType(_complex.complex128)


@inline
def refuse_element(name: str) -> Any:
    return static_error(f"tensors of {name} are not supported", help="compute in torch.float32")


@inline
def element_for(dtype: Any, default: Any) -> Any:
    """What a `dtype=` argument means."""
    if dtype is None:
        return default
    if dtype is bool or dtype is int or dtype is float or dtype is complex:
        return _promotion.strong(dtype)
    if not isinstance(dtype, DType):
        static_failure(TypeError, f"dtype must be a torch.dtype, not {type(dtype).__name__}")
    if issubclass(dtype._element, _Unsupported):
        refuse_element(dtype._element.__name__)
    return dtype._element


@inline
def element_of(value: Any) -> Any:
    """Of a tensor, a NumPy scalar, or a Python number on its own."""
    if isinstance(value, Tensor):
        return value._element
    if isinstance(value, _scalars.generic):
        return type(value)
    if isinstance(value, int):
        return _scalars.bool_ if isinstance(value, bool) else _scalars.int64
    return _scalars.float32 if isinstance(value, float) else _complex.complex64


def promote(a: Any, b: Any) -> Any:
    """Unlike in NumPy, an integer never widens a float."""
    if a._level != b._level and (a._kind not in "fc" or b._kind not in "fc"):
        return a if a._level > b._level else b
    return _promotion.promote(a, b)


def promote_members(scalars: Any, default: Any) -> Any:
    """The element that all the members of a union of scalars promote to, or `default` if it has none."""
    result = None
    for element in unrolled(_promotion.DTYPES):
        if can_hold(scalars, element):
            result = element if result is None else promote(result, element)
    return default if result is None else result


def _outranking(leader: Any, follower: Any) -> Any:
    """The follower counts only if it is of a higher kind."""
    if follower._level <= leader._level:
        return leader
    return _promotion.promote(leader, _complex.complex64) if leader._kind == "f" else follower


@inline
def common_element(x: Any, y: Any) -> Any:
    """A tensor with dimensions outranks one without, and that outranks a Python number."""
    a, b = element_of(x), element_of(y)
    if a is b:
        return a
    if not isinstance(y, Tensor):
        return _outranking(a, b) if isinstance(x, Tensor) else promote(a, b)
    if not isinstance(x, Tensor) or _outranking(a, b) is _outranking(b, a):
        return _outranking(b, a)
    if x.dim() == 0 and y.dim() > 0:
        return _outranking(b, a)
    return _outranking(a, b) if y.dim() == 0 and x.dim() > 0 else promote(a, b)


# An operation has one of the following rules, which gives the element that it computes in from that of its inputs.


@inline
def floating(element: Any) -> Any:
    return element if element._kind in "fc" else _scalars.float32


@inline
def summed(element: Any) -> Any:
    return element if element._kind in "fc" else _scalars.int64


@inline
def only_floating(element: Any) -> Any:
    if element._kind not in "fc":
        static_failure(RuntimeError, f"this operation needs a floating point tensor, not one of {element.__name__}")
    return element


@inline
def not_bool(element: Any) -> Any:
    if element._kind == "b":
        static_failure(RuntimeError, "this operation is not supported for bool tensors; use ^ or ~")
    return element


@inline
def real(element: Any) -> Any:
    if element._kind == "c":
        static_failure(RuntimeError, "this operation is not supported for complex tensors")
    return element


@inline
def real_floating(element: Any) -> Any:
    return floating(real(element))


@inline
def bitwise(element: Any) -> Any:
    if element._kind in "fc":
        static_failure(NotImplementedError, f"this operation needs integers, not {element.__name__}")
    return element


@inline
def result_type(tensor: Any, other: Any) -> DType:
    return DType(common_element(tensor, other))


@inline
def promote_types(type1: DType, type2: DType) -> DType:
    return DType(promote(element_for(type1, None), element_for(type2, None)))


@inline
def can_cast(from_: DType, to: DType) -> bool:
    return element_for(from_, None)._level <= element_for(to, None)._level


@inline
def get_default_dtype() -> DType:
    return float32


@inline
def set_default_dtype(d: DType, /) -> None:
    if d._element is not _scalars.float32:
        static_error("the default dtype cannot be changed", help="pass dtype= where tensors are made")


@named("torch.finfo")
@record
class FloatLimits:
    bits: int
    eps: float
    max: float
    min: float
    tiny: float
    smallest_normal: float
    resolution: float
    dtype: str

    @inline
    def __new__(cls, type: DType = float32) -> Any:
        if type._element._kind not in "fc":
            static_failure(TypeError, "torch.finfo() requires a floating point input type; use torch.iinfo")
        limits = _dtypes.finfo(element_for(type, None))
        most, least = float(limits.max), float(limits.tiny)
        resolution = 10.0**-limits.precision
        return object.__new__(
            cls, limits.bits, float(limits.eps), most, -most, least, least, resolution, limits.dtype.name
        )

    def __repr__(self) -> str:
        return (
            f"finfo(resolution={self.resolution:g}, min={self.min:g}, max={self.max:g}, eps={self.eps:g}, "
            f"smallest_normal={self.tiny:g}, tiny={self.tiny:g}, dtype={self.dtype})"
        )


@named("torch.iinfo")
@record
class IntegerLimits:
    bits: int
    max: int
    min: int
    dtype: str

    @inline
    def __new__(cls, type: DType) -> Any:
        if type._element._kind not in "iu":
            static_failure(TypeError, "torch.iinfo() requires an integer input type; use torch.finfo")
        limits = _dtypes.iinfo(type._element)
        return object.__new__(cls, limits.bits, limits.max, limits.min, limits.dtype.name)

    def __repr__(self) -> str:
        return f"iinfo(min={self.min:g}, max={self.max:g}, dtype={self.dtype})"
