"""Linear algebra, for matrices and stacks of them."""

# ruff: noqa: F401
from .._products import cross, matmul, outer, tensordot, vecdot
from .._shapes import matrix_transpose
from ._factors import cholesky, eig, eigh, eigvals, eigvalsh, qr, svd, svdvals
from ._norms import cond, matrix_norm, matrix_rank, norm, vector_norm
from ._runtime import LinAlgError
from ._solving import det, inv, lstsq, matrix_power, multi_dot, pinv, slogdet, solve, tensorinv, tensorsolve
from ._stacks import diagonal, trace
