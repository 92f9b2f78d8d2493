"""Special functions, under SciPy's names."""

from dylib.intrinsics import Any

from ._arithmetic import logit
from ._pointwise import erf, erfc, erfinv, exp2, expm1, log1p, sinc, xlogy
from ._pointwise import lgamma as gammaln
from ._pointwise import sigmoid as expit
from ._reductions import logsumexp
from .nn._softmax import log_softmax, softmax

__all__ = [
    "erf", "erfc", "erfinv", "exp2", "expit", "expm1", "gammaln", "log1p", "log_softmax", "logit", "logsumexp", "ndtr",
    "sinc", "softmax", "xlogy",
]  # fmt: skip


def ndtr(input: Any) -> Any:
    return (1 + erf(input * 0.5**0.5)) * 0.5
