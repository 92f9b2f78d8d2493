"""Polynomials as series in a basis, lowest degree first."""

# ruff: noqa: F401
from .chebyshev import Chebyshev
from .hermite import Hermite
from .hermite_e import HermiteE
from .laguerre import Laguerre
from .legendre import Legendre
from .polynomial import Polynomial
