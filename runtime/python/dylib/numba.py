"""Numba's decorators change nothing, since all code is compiled anyway. `prange` matters only to `--threads`."""

from dylib.intrinsics import Any, inline, record, static_error, unrolled, writes

__all__ = [
    "boolean",
    "complex64",
    "complex128",
    "float32",
    "float64",
    "int8",
    "int16",
    "int32",
    "int64",
    "intp",
    "jit",
    "njit",
    "prange",
    "uint8",
    "uint16",
    "uint32",
    "uint64",
    "void",
]


@record
class _Signature:
    pass


@record
class _Type:
    """It serves only to write a signature, such as `float64(float64[:], int64)`."""

    @inline
    def __getitem__(self, layout: Any) -> Any:
        return self

    @inline
    def __call__(self, *parameters: Any) -> _Signature:
        for parameter in unrolled(parameters):
            if not isinstance(parameter, _Type):
                static_error(
                    "a Numba type is supported only in a signature", help="convert with np.float64 or its like"
                )
        return _Signature()


boolean = void = _Type()
int8 = int16 = int32 = int64 = intp = uint8 = uint16 = uint32 = uint64 = _Type()
float32 = float64 = complex64 = complex128 = _Type()


@inline
def _unchanged(function: Any) -> Any:
    return function


@inline
def jit(signature_or_function: Any = None, **options: Any) -> Any:
    return signature_or_function if callable(signature_or_function) else _unchanged


@writes("dy::none", shares_loop="True")
def _request_threads() -> None:
    """Called just before a loop over `prange(...)`. It is a mark for the optimiser, which always removes it."""


njit = jit
prange = range
