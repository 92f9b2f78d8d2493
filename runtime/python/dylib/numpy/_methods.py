"""The attributes that arrays and NumPy scalars share. Most methods are functions that take the array first."""

from dylib.intrinsics import Any, displays, inline

from . import (
    _arithmetic,
    _conversion,
    _products,
    _reductions,
    _scans,
    _selecting,
    _shapes,
    _sorting,
    _statistics,
    _ufuncs,
)
from ._axes import spread
from ._dtypes import DType
from ._operators import Operators

__split__ = True


class Methods(Operators):
    all = _reductions.all_true
    any = _reductions.any_true
    argmax = _reductions.argmax
    argmin = _reductions.argmin
    argsort = _sorting.argsort
    astype = _conversion.astype
    clip = _arithmetic.clip
    cumprod = _scans.cumprod
    cumsum = _scans.cumsum
    diagonal = _shapes.diagonal
    max = _reductions.amax
    mean = _reductions.mean
    min = _reductions.amin
    nonzero = _selecting.nonzero
    prod = _reductions.prod
    ravel = _shapes.ravel
    repeat = _selecting.repeat
    round = _arithmetic.around
    searchsorted = _sorting.searchsorted
    squeeze = _shapes.squeeze
    std = _statistics.std
    sum = _reductions.total
    swapaxes = _shapes.swapaxes
    take = _selecting.take
    tobytes = _conversion._to_bytes
    trace = _products.trace
    var = _statistics.var

    @property
    @inline
    def dtype(self) -> DType:
        return DType(self._element)

    @property
    @inline
    def itemsize(self) -> int:
        return self._element._size

    @property
    @inline
    def nbytes(self) -> int:
        return self.size * self.itemsize

    @property
    @inline
    def real(self) -> Any:
        return _arithmetic.real(self)

    @real.setter
    def real(self, value: Any) -> None:
        self.real[...] = value

    @property
    @inline
    def imag(self) -> Any:
        return _arithmetic.imag(self)

    @imag.setter
    def imag(self, value: Any) -> None:
        self.imag[...] = value

    @inline
    def conjugate(self) -> Any:
        return _ufuncs.conjugate(self) if self._element._kind == "c" else self

    conj = conjugate

    @inline
    @displays("shape")
    def reshape(self, *shape: Any, order: str = "C") -> Any:
        return _shapes.reshape(self, spread(shape), order)

    @inline
    def flatten(self, order: str = "C") -> Any:
        return self.ravel(order).copy()

    def compress(self, condition: Any, axis: Any = None) -> Any:
        return _selecting.compress(condition, self, axis)
