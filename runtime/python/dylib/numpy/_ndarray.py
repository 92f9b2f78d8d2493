"""The array class. Its dtype and rank are part of its type."""

from dylib.intrinsics import (
    Any,
    Static,
    displays,
    inline,
    named,
    native,
    pure,
    record,
    static_error,
    static_failure,
    type_argument,
    unrolled,
)

from . import (
    _array_files,
    _conversion,
    _core,
    _creation,
    _indexing,
    _iteration,
    _printing,
    _products,
    _selecting,
    _shapes,
    _sorting,
)
from ._axes import spread, to_index
from ._methods import Methods
from ._operators import ArrayOperators
from ._promotion import scalar_class

__header__ = "dy/array.hpp"
__split__ = True


@named("numpy.flagsobj")
@record
class _Flags:
    c_contiguous: bool
    f_contiguous: bool
    _writeable: bool

    @property
    @inline
    def writeable(self) -> bool:
        return self._writeable

    @writeable.setter
    @inline
    def writeable(self, flag: bool) -> None:
        self["W"] = flag

    @property
    def contiguous(self) -> bool:
        return self.c_contiguous

    @inline
    def __getitem__(self, name: str) -> bool:
        if name in ("C", "C_CONTIGUOUS", "CONTIGUOUS"):
            return self.c_contiguous
        if name in ("F", "F_CONTIGUOUS", "FORTRAN"):
            return self.f_contiguous
        return self.writeable if name in ("W", "WRITEABLE") else static_error("this array flag is not supported")

    @inline
    def __setitem__(self, name: str, flag: bool) -> None:
        static_error("an array's flags cannot be changed", help="pass a copy to code that must not change the array")


@native("dy::array", name="numpy.ndarray", static=True)
class ndarray[Element, Rank](Methods, ArrayOperators):
    __hash__ = None
    __getitem__ = _indexing.get_item
    __setitem__ = _indexing.set_item
    __repr__ = _printing.array_repr
    __str__ = _printing.array_str

    argpartition = _sorting.argpartition
    dot = _products.dot
    put = _selecting.put
    tofile = _array_files.to_file
    tolist = _conversion._to_list

    @inline
    def __new__(cls, shape: Any, dtype: Any = None) -> Any:
        return _creation.empty(shape, dtype)

    @property
    @inline
    def _element(self) -> Any:
        return type_argument(self, 0)

    @property
    @inline
    def ndim(self) -> int:
        return type_argument(self, 1)

    @property
    @inline
    def shape(self) -> Any:
        sizes = ()
        for axis in unrolled(range(self.ndim)):
            sizes += (_core.extent(self, axis),)
        return sizes

    @shape.setter
    def shape(self, value: Any) -> None:
        static_error("an array's shape cannot be changed in place", help="write a = a.reshape(...)")

    @property
    def base(self) -> Any:
        return static_error("an array does not know its base", help="use np.shares_memory(a, b)")

    @property
    def strides(self) -> Any:
        steps = ()
        for axis in unrolled(range(self.ndim)):
            steps += (_core.stride(self, axis) * self.itemsize,)
        return steps

    @property
    @pure("$self.size()", content="size($self)")
    def size(self) -> int: ...

    @property
    @inline
    def T(self) -> Any:
        return _core.transposed(self)

    @property
    @inline
    def mT(self) -> Any:
        return _shapes.matrix_transpose(self)

    @property
    @inline
    def flags(self) -> _Flags:
        return _Flags(_core.is_c_contiguous(self), _core.is_f_contiguous(self), _core.is_writable(self))

    @property
    @inline
    def flat(self) -> Any:
        return _iteration.FlatIterator(self)

    @flat.setter
    def flat(self, value: Any) -> None:
        self.flat[:] = value

    @inline
    def _or_scalar(self) -> Any:
        return self[()] if self.ndim == 0 else self

    @inline
    def _scalar(self) -> Any:
        if self.ndim > 0:
            static_failure(TypeError, "only 0-dimensional arrays can be converted to Python scalars")
        return self[()]

    @inline
    def __len__(self) -> int:
        if self.ndim == 0:
            static_failure(TypeError, "len() of unsized object")
        return _core.extent(self, 0)

    @inline
    def __has__(self, index: int) -> bool:
        return index < self.__len__()

    @inline
    def __item__(self, index: int) -> Any:
        return _core.element_at(self, index) if self.ndim == 1 else self[index]

    def __contains__(self, value: Any) -> bool:
        return bool((self == value).any())

    def __bool__(self) -> bool:
        if self.size == 0:
            raise ValueError("The truth value of an empty array is ambiguous.")
        if self.size > 1:
            raise ValueError(
                "The truth value of an array with more than one element is ambiguous. Use a.any() or a.all()"
            )
        return bool(self[(0,) * self.ndim])

    def __int__(self) -> int:
        return int(self._scalar())

    def __float__(self) -> float:
        return float(self._scalar())

    def __complex__(self) -> complex:
        return complex(self._scalar())

    def __index__(self) -> int:
        return self._scalar().__index__()

    def __format__(self, spec: str) -> str:
        if self.ndim == 0:
            return format(self[()], spec)
        if spec:
            raise TypeError("unsupported format string passed to numpy.ndarray.__format__")
        return str(self)

    def __copy__(self) -> Any:
        return _core.clone(self)

    def __deepcopy__(self, memo: Any) -> Any:
        return _core.clone(self)

    def item(self, *index: Any) -> Any:
        if len(index) == 0:
            if self.size != 1:
                raise ValueError("can only convert an array of size 1 to a Python scalar")
            return self[(0,) * self.ndim].item()
        key = spread(index)
        return self[key].item() if isinstance(key, tuple) else self.flat[key].item()

    @inline
    def copy(self, order: str = "C") -> Any:
        return _conversion.copy(self, order)

    @inline
    def fill(self, value: Any) -> None:
        self[...] = value

    @inline
    def view(self, dtype: Any = None) -> Any:
        return _core.reinterpret(self, scalar_class(dtype, self._element))

    @inline
    def transpose(self, *axes: Any) -> Any:
        return self.T if len(axes) == 0 else _shapes.transpose(self, spread(axes))

    def sort(self, axis: Any = -1, kind: Any = None, *, stable: Any = None, descending: Static[bool] = False) -> None:
        _core.copy_into(self, _sorting.sort(self, to_index(axis), descending=descending))

    def partition(self, kth: Any, axis: Any = -1, kind: str = "introselect") -> None:
        _core.copy_into(self, _sorting.partition(self, kth, axis))

    @inline
    @displays("choices")
    def choose(self, choices: Any, *, mode: str = "raise") -> Any:
        return _selecting.choose(self, choices, mode=mode)
