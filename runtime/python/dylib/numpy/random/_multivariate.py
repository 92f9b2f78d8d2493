"""Distributions of vectors. Each function fills an array of shape `batch` with them."""

from dylib.intrinsics import Any, Static, static_error, static_failure

from .._arithmetic import allclose
from .._conversion import asarray
from .._core import stop
from .._creation import zeros
from .._scalars import float64, int64
from .._ufuncs import sqrt
from ..linalg import cholesky, eigh, svd
from . import _continuous, _discrete
from ._continuous import require
from ._sampler import draw
from ._source import Source

__split__ = True

# Up to this size, the signs of singular vectors and eigenvectors are LAPACK's.
_LARGEST_COVARIANCE = 25


def dirichlet(source: Source, alpha: Any, batch: Any) -> Any:
    shapes = asarray(alpha, float64)
    require(bool((shapes > 0 if source.is_legacy else shapes >= 0).all()), "alpha < 0")
    if len(shapes) > 0 and shapes.max() < 0.1 and not source.is_legacy:
        return _break_sticks(source, shapes, batch)
    parts = draw(_continuous.gamma, source, float64, batch + shapes.shape, shapes)
    return parts * (1 / parts.cumsum(-1)[..., -1:])


def _break_sticks(source: Source, shapes: Any, batch: Any) -> Any:
    """For shapes so small that their gamma numbers could all be zero."""
    if not shapes.all():
        stop("dirichlet with an alpha of zero, and every other below 0.1")
    result, tails = zeros(batch + shapes.shape), shapes[::-1].cumsum()[::-1]
    for parts in result.reshape(-1, len(shapes)):
        rest = 1.0
        for index in range(len(shapes) - 1):
            share = _continuous.beta(source, float(shapes[index]), float(tails[index + 1]))
            parts[index] = rest * share
            rest *= 1.0 - share
        parts[-1] = rest
    return result


def multinomial(source: Source, n: Any, pvals: Any, batch: Any) -> Any:
    weights = asarray(pvals, float64)
    if weights.ndim != 1 or asarray(n).ndim != 0:
        static_error("multinomial is supported for one number of trials and one vector of probabilities")
    require(int(n) >= 0, "n < 0")
    require(bool(((weights >= 0) & (weights <= 1)).all()), "pvals < 0, pvals > 1 or pvals contains NaNs")
    require(bool(weights[:-1].sum() <= 1 + 1e-12), "sum(pvals[:-1]) > 1.0")
    result = zeros((*batch, len(weights)), int64)
    for counts in result.reshape(-1, len(weights)):
        trials, mass = int(n), 1.0
        for index, weight in enumerate(weights[:-1]):
            counts[index] = _discrete.binomial(source, float(trials), 1.0 if weight >= mass else float(weight) / mass)
            trials -= int(counts[index])
            mass -= float(weight)
            if trials == 0:
                break
        counts[-1] = trials
    return result


def _square_root(source: Source, cov: Any, method: Static[str], is_checked: bool, tol: float) -> Any:
    """A matrix whose product with its transpose is `cov`."""
    if method == "cholesky":
        return cholesky(cov)
    if method not in ("svd", "eigh"):
        static_error("the method must be 'svd', 'eigh' or 'cholesky', and a constant")
    if len(cov) > _LARGEST_COVARIANCE:
        stop("multivariate_normal in more than 25 dimensions needs method='cholesky' to give NumPy's samples")
    if method == "eigh":
        values, vectors = eigh(cov)
        require(not is_checked or not (values < -tol).any(), "covariance is not symmetric positive-semidefinite.")
        return vectors * sqrt(abs(values))
    left, values, right = svd(cov)
    if is_checked and not allclose((right.T * values) @ right, cov, tol, tol):
        raise ValueError("covariance is not symmetric positive-semidefinite.")
    return (right.T if source.is_legacy else left) * sqrt(values)


def normal(source: Source, mean: Any, cov: Any, batch: Any, check: Static[str], tol: Any, method: Static[str]) -> Any:
    centre, spread = asarray(mean, float64), asarray(cov, float64)
    if centre.ndim != 1 or spread.ndim != 2:
        static_failure(ValueError, "mean must be 1 dimensional, and cov 2 dimensional")
    require(spread.shape == (len(centre), len(centre)), "cov must be square, and have the length of mean")
    require(check in ("warn", "raise", "ignore"), "check_valid must equal 'warn', 'raise', or 'ignore'")
    samples = draw(Source.normal, source, float64, batch + centre.shape)
    return centre + samples @ _square_root(source, spread, method, check == "raise", float(tol)).T
