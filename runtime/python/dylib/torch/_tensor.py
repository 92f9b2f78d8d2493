"""The tensor class. Its dtype is part of its type, and so is its rank where that is known."""

from dylib.intrinsics import (
    Any,
    Index,
    displays,
    inline,
    is_constant,
    native,
    pure,
    reads,
    static_failure,
    tuple_as,
    type_argument,
    unrolled,
    writes,
)
from dylib.numpy import _core
from dylib.numpy._conversion import asarray
from dylib.numpy._scalars import bool_, float32, uint8

from . import _autograd, _conversion, _creation, _devices, _indexing, _printing, _views
from ._casts import Casts
from ._dtypes import DType
from ._elementwise import assign, require_tensor
from ._methods import Methods
from ._operators import Operators
from ._ranks import ANY_RANK
from ._size import Size

__header__ = "dy/array.hpp"
__split__ = True


@pure("$x.ndim()", value="rank($x)")
def _ndim(x: Any) -> int: ...


@pure(
    "dy::torch::size($x.as_operand(), $dim)", raises="tensor dimension", header="dy/torch.hpp", content="size($x, $dim)"
)
def _size(x: Any, dim: Index) -> int: ...


@pure("dy::torch::stride($x.as_operand(), $dim)", raises="tensor dimension", header="dy/torch.hpp")
def _stride(x: Any, dim: Index) -> int: ...


@pure("dy::torch::sizes($x.as_operand())", header="dy/torch.hpp", shape="shape($x)")
def _sizes(x: Any) -> tuple[int, ...]: ...


@pure("dy::torch::strides($x.as_operand())", header="dy/torch.hpp")
def _strides(x: Any) -> tuple[int, ...]: ...


@reads("dy::torch::requires_grad($x)", header="dy/torch.hpp")
def _requires_grad(x: Any) -> bool: ...


@writes("dy::torch::set_requires_grad($x, $flag)", raises="any", header="dy/torch.hpp")
def _set_requires_grad(x: Any, flag: bool) -> None: ...


@native("dy::array", name="torch.Tensor", static=True, widening=True)
class Tensor[Element, Rank](Methods, Casts, Operators):
    __array_priority__ = 1000
    __getitem__ = _indexing.get_item
    __setitem__ = _indexing.set_item
    __item__ = _indexing.row
    __repr__ = _printing.tensor_repr

    device = _devices.Device("cpu")
    layout = _devices.strided
    is_cpu = True
    is_cuda = is_mps = is_meta = is_sparse = is_nested = is_quantized = False

    @inline
    @displays("arguments")
    def __new__(cls, *arguments: Any) -> Any:
        return _creation.construct(float32, arguments)

    @property
    @inline
    def _element(self) -> Any:
        return type_argument(self, 0)

    @property
    @inline
    def _rank(self) -> int:
        return type_argument(self, 1)

    @property
    @inline
    def dtype(self) -> DType:
        return DType(self._element)

    @inline
    def dim(self) -> int:
        return _ndim(self) if self._rank == ANY_RANK else self._rank

    ndimension = dim
    ndim = property(dim)

    @inline
    def size(self, dim: Any = None) -> Any:
        if dim is None:
            return self.shape
        if isinstance(dim, int) and is_constant(dim) and -self._rank <= dim < self._rank:
            return _core.extent(self, dim % self._rank)
        return _size(self, dim)

    @property
    @inline
    def shape(self) -> Any:
        if self._rank == ANY_RANK:
            return tuple_as(Size, _sizes(self))
        sizes = ()
        for dim in unrolled(range(self._rank)):
            sizes += (_core.extent(self, dim),)
        return tuple_as(Size, sizes)

    @inline
    def stride(self, dim: Any = None) -> Any:
        return _strides(self) if dim is None else _stride(self, dim)

    @pure("$self.size()", content="size($self)")
    def numel(self) -> int: ...

    nelement = numel

    @inline
    def element_size(self) -> int:
        return self._element._size

    itemsize = property(element_size)

    @property
    @inline
    def nbytes(self) -> int:
        return self.numel() * self.element_size()

    @pure("reinterpret_cast<std::int64_t>($self.data())")
    def data_ptr(self) -> int: ...

    @inline
    def is_floating_point(self) -> bool:
        return self._element._kind == "f"

    @inline
    def is_complex(self) -> bool:
        return self._element._kind == "c"

    @inline
    def is_signed(self) -> bool:
        return self.dtype.is_signed

    T = property(_views.reversed_dims)
    mT = property(_views.matrix_transpose)
    mH = property(_views.adjoint)
    real = property(_views.real)
    imag = property(_views.imag)

    @property
    @inline
    def data(self) -> Any:
        return _views.detach(self)

    @data.setter
    def data(self, value: Any) -> None:
        if require_tensor(value).dtype != self.dtype or value.shape != self.shape:
            _core.stop("assigning to .data cannot change a tensor's shape or dtype")
        assign(self, value)

    @pure("dy::torch::is_parameter($self)", header="dy/torch.hpp")
    def _is_parameter(self) -> bool: ...

    @property
    @inline
    def requires_grad(self) -> bool:
        return _requires_grad(self)

    @requires_grad.setter
    @inline
    def requires_grad(self, flag: bool) -> None:
        self.requires_grad_(flag)

    @inline
    def requires_grad_(self, requires_grad: bool = True) -> Any:
        if is_constant(requires_grad) and requires_grad:
            _autograd.refuse_autograd("requires_grad=True")
        _set_requires_grad(self, requires_grad)
        return self

    @inline
    def detach_(self) -> Any:
        return self.requires_grad_(False)

    grad = None

    @reads("dy::torch::item($self)", raises="tensor", header="dy/torch.hpp")
    def _scalar(self) -> Element: ...

    @inline
    def item(self) -> Any:
        return self._scalar().item()

    @inline
    def __number__(self) -> Any:
        if self._rank != 0 and self.numel() != 1:
            raise ValueError("only one element tensors can be converted to Python scalars")
        return self.item()

    @inline
    def __bool__(self) -> bool:
        return bool(self._scalar())

    is_nonzero = __bool__

    @inline
    def __int__(self) -> int:
        return int(self.__number__())

    @inline
    def __float__(self) -> float:
        return float(self.__number__())

    @inline
    def __complex__(self) -> complex:
        return complex(self.__number__())

    @inline
    def __index__(self) -> int:
        if self._element._kind in "fc":
            static_failure(TypeError, "only integer tensors of a single element can be converted to an index")
        if self._rank != 0 and self.numel() != 1:
            raise TypeError("only integer tensors of a single element can be converted to an index")
        return int(self.item())

    @inline
    def __hash__(self) -> int:
        return id(self)

    @inline
    def __len__(self) -> int:
        if self._rank == 0:
            static_failure(TypeError, "len() of a 0-d tensor")
        if self.dim() == 0:
            raise TypeError("len() of a 0-d tensor")
        return _core.extent(self, 0)

    @inline
    def __has__(self, index: int) -> bool:
        return index < self.__len__()

    @inline
    def __reversed__(self) -> Any:
        return self.flip(0)

    def __contains__(self, value: Any) -> bool:
        return (self == value).any().item()

    def __format__(self, spec: str) -> str:
        if self.dim() == 0 and not self._is_parameter():
            return format(self.item(), spec)
        if spec:
            raise TypeError("unsupported format string passed to Tensor.__format__")
        return repr(self)

    @inline
    def __array__(self, dtype: Any = None) -> Any:
        return asarray(_conversion.to_numpy(self), dtype)

    @inline
    def __array_wrap__(self, result: Any) -> Any:
        array = asarray(result)
        return _conversion.as_torch(array.astype(uint8) if array._element is bool_ else array)

    def __copy__(self) -> Any:
        return _views.detach(self)

    @reads("$Result(dy::torch::deep_copy($self))", header="dy/torch.hpp", shape="like($self)")
    def _deep_copy(self) -> "Tensor": ...

    def __deepcopy__(self, memo: Any) -> Any:
        return self._deep_copy()
