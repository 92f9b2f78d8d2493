"""The functions of dy/linalg.hpp. Each overload names the part of the runtime that defines it."""

from dylib.intrinsics import Any, named, overload, writes

from .._complex import complex128
from .._ndarray import ndarray
from .._scalars import float64

__header__ = "dy/array.hpp"


@named("numpy.linalg.LinAlgError")
class LinAlgError(ValueError):
    pass


@overload
@writes("dy::linalg::solve($a, $b, $x)", raises="any", header="dy/linalg.hpp")
def solve[N](a: ndarray[float64, N], b: Any, x: Any) -> None: ...


@overload
@writes("dy::linalg::solve($a, $b, $x)", raises="any", header="dy/complex_linalg.hpp")
def solve[N](a: ndarray[complex128, N], b: Any, x: Any) -> None: ...


@overload
@writes("dy::linalg::determinant_factors($a, $factors)", raises="any", header="dy/linalg.hpp")
def determinant_factors[N](a: ndarray[float64, N], factors: Any) -> None: ...


@overload
@writes("dy::linalg::determinant_factors($a, $factors)", raises="any", header="dy/complex_linalg.hpp")
def determinant_factors[N](a: ndarray[complex128, N], factors: Any) -> None: ...


@overload
@writes("dy::linalg::cholesky($a, $lower)", raises="any", header="dy/linalg.hpp")
def cholesky[N](a: ndarray[float64, N], lower: Any) -> None: ...


@overload
@writes("dy::linalg::cholesky($a, $lower)", raises="any", header="dy/complex_linalg.hpp")
def cholesky[N](a: ndarray[complex128, N], lower: Any) -> None: ...


@overload
@writes("dy::linalg::qr($a, $q, $r)", raises="any", header="dy/svd.hpp")
def qr[N](a: ndarray[float64, N], q: Any, r: Any) -> None: ...


@overload
@writes("dy::linalg::qr($a, $q, $r)", raises="any", header="dy/complex_linalg.hpp")
def qr[N](a: ndarray[complex128, N], q: Any, r: Any) -> None: ...


@overload
@writes("dy::linalg::svd($a, $u, $values, $vh)", raises="any", header="dy/svd.hpp")
def svd[N](a: ndarray[float64, N], u: Any, values: Any, vh: Any) -> None: ...


@overload
@writes("dy::linalg::svd($a, $u, $values, $vh)", raises="any", header="dy/complex_linalg.hpp")
def svd[N](a: ndarray[complex128, N], u: Any, values: Any, vh: Any) -> None: ...


@overload
@writes("dy::linalg::eigh($a, $values, $vectors)", raises="any", header="dy/eigenvalues.hpp")
def eigh[N](a: ndarray[float64, N], values: Any, vectors: Any) -> None: ...


@overload
@writes("dy::linalg::eigh($a, $values, $vectors)", raises="any", header="dy/complex_linalg.hpp")
def eigh[N](a: ndarray[complex128, N], values: Any, vectors: Any) -> None: ...


@overload
@writes("dy::linalg::eig($a, $values, $vectors)", raises="any", header="dy/eigenvalues.hpp")
def eig[N](a: ndarray[float64, N], values: Any, vectors: Any) -> None: ...


@overload
@writes("dy::linalg::eig($a, $values, $vectors)", raises="any", header="dy/complex_linalg.hpp")
def eig[N](a: ndarray[complex128, N], values: Any, vectors: Any) -> None: ...
