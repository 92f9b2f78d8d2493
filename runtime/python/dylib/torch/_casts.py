"""The methods that give a tensor another dtype or device, and the classes that stand for one dtype."""

from dylib.intrinsics import Any, displays, inline, is_constant, named, unrolled
from dylib.numpy import _scalars

from . import _conversion, _creation, _devices, _dtypes
from ._elementwise import cast
from ._tensor import Tensor

__split__ = True


class _OfOneDType:
    @classmethod
    @inline
    @displays("arguments")
    def __class_call__(cls, *arguments: Any) -> Any:
        return _creation.construct(cls._element, arguments)

    @classmethod
    @inline
    def _holds(cls, value: Any) -> bool:
        return isinstance(value, Tensor) and value._element is cls._element


@named("torch.BoolTensor")
class BoolTensor(_OfOneDType):
    _element = _scalars.bool_

    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return BoolTensor._holds(value)


@named("torch.ByteTensor")
class ByteTensor(_OfOneDType):
    _element = _scalars.uint8

    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return ByteTensor._holds(value)


@named("torch.CharTensor")
class CharTensor(_OfOneDType):
    _element = _scalars.int8

    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return CharTensor._holds(value)


@named("torch.ShortTensor")
class ShortTensor(_OfOneDType):
    _element = _scalars.int16

    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return ShortTensor._holds(value)


@named("torch.IntTensor")
class IntTensor(_OfOneDType):
    _element = _scalars.int32

    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return IntTensor._holds(value)


@named("torch.LongTensor")
class LongTensor(_OfOneDType):
    _element = _scalars.int64

    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return LongTensor._holds(value)


@named("torch.FloatTensor")
class FloatTensor(_OfOneDType):
    _element = _scalars.float32

    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return FloatTensor._holds(value)


@named("torch.DoubleTensor")
class DoubleTensor(_OfOneDType):
    _element = _scalars.float64

    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return DoubleTensor._holds(value)


_CLASSES = (BoolTensor, ByteTensor, CharTensor, ShortTensor, IntTensor, LongTensor, FloatTensor, DoubleTensor)


@inline
def _type(tensor: Any, dtype: Any = None, non_blocking: bool = False) -> Any:
    for cls in unrolled(_CLASSES):
        if dtype is None and tensor._element is cls._element:
            return "torch." + cls.__name__
        if dtype is cls or (isinstance(dtype, str) and is_constant(dtype) and dtype == "torch." + cls.__name__):
            return cast(tensor, cls._element)
    return cast(tensor, _dtypes.element_for(dtype, None))


class Casts:
    to = _conversion.to
    type = _type
    numpy = _conversion.to_numpy
    tolist = _conversion.to_list

    @inline
    def type_as(self, other: Any) -> Any:
        return cast(self, other._element)

    @inline
    def cpu(self) -> Any:
        return self

    @inline
    def cuda(self, *arguments: Any, **options: Any) -> Any:
        return _devices.refuse_device("cuda")

    @inline
    def bool(self) -> Any:
        return cast(self, _scalars.bool_)

    @inline
    def byte(self) -> Any:
        return cast(self, _scalars.uint8)

    @inline
    def char(self) -> Any:
        return cast(self, _scalars.int8)

    @inline
    def short(self) -> Any:
        return cast(self, _scalars.int16)

    @inline
    def int(self) -> Any:
        return cast(self, _scalars.int32)

    @inline
    def long(self) -> Any:
        return cast(self, _scalars.int64)

    @inline
    def float(self) -> Any:
        return cast(self, _scalars.float32)

    @inline
    def double(self) -> Any:
        return cast(self, _scalars.float64)

    @inline
    def half(self) -> Any:
        return _dtypes.refuse_element("float16")

    @inline
    def bfloat16(self) -> Any:
        return _dtypes.refuse_element("bfloat16")

    @inline
    def cfloat(self) -> Any:
        return _conversion.to(self, _dtypes.complex64)

    @inline
    def cdouble(self) -> Any:
        return _conversion.to(self, _dtypes.complex128)
