"""Products and linear algebra."""

from table import EVERY, FLAG, FLOAT64, INEXACT, NUMBER, REAL, SOLVED, SUMMED, Array, Axis, Int, OneOf, Static, calls

import numpy as np


def invertible(a):
    """Pivoting still has work to do, since the rows are reversed."""
    return (a + 8 * a.shape[-1] * np.eye(a.shape[-1]))[..., ::-1, :]


def positive_definite(a):
    return a @ a.conj().mT + np.eye(a.shape[-1])


def generic(a):
    """Without ties, which would leave signs and bases to rounding."""
    return a + np.sin(np.arange(1.0, a.size + 1) ** 2).reshape(a.shape)


SOLVABLE = ("int32", "int64", *INEXACT, *FLOAT64 * 4)
SIZES = {"n": Int(0, 5), "m": Int(0, 6)}

CALLS = [
    *calls(
        """
        np.matmul(stack, other)
        np.linalg.matmul(u, matrix), np.matmul(matrix.T, u)
        np.dot(stack, other)
        np.dot(u, v), u.dot(matrix), np.dot(2, u)
        np.dot(u, w)
        np.inner(stack, v)
        np.vdot(u, v)
        np.vecdot(stack, v), np.linalg.vecdot(matrix, matrix, axis=0)
        np.matvec(stack, v), np.vecmat(u, other)
        np.outer(u, w), np.linalg.outer(u, w)
        np.kron(stack, w)
        np.tensordot(stack, matrix, 1), np.linalg.tensordot(matrix, matrix)
        np.tensordot(stack, other, ([-1], [-2]))
        np.trace(stack, offset), matrix.trace()
        np.linalg.trace(stack), np.linalg.diagonal(stack, offset=offset), np.linalg.matrix_transpose(stack)
        np.cross(points, point), np.linalg.cross(point, points)
        np.cross(points.T, point, axisa=0, axisc=0)
        np.einsum("...ij,...jk->...ik", stack, other)
        np.einsum("i,i", u, v), np.einsum("i,j->ji", u, w)
        np.einsum("ij,kj,k->i", matrix, matrix, v)
        np.einsum("ij->j", matrix) + 0, np.einsum("ii", np.outer(u, v))
        np.linalg.multi_dot([u, matrix, matrix.T])
        """,
        ranks=(0, 0, 1, 2),
        tolerance=SUMMED,
        stack=Array(EVERY, "*s n k", finite=True),
        other=Array(EVERY, "#*s k m", finite=True),
        matrix=Array(NUMBER, "k m", finite=True),
        u=Array(NUMBER, "k", finite=True),
        v=Array(EVERY, "k", finite=True, like=True),
        w=Array(REAL, "m", finite=True),
        points=Array(REAL, "n 3", finite=True),
        point=Array(NUMBER, "3", finite=True, like=True),
        offset=Int(-2, 2),
    ),
    *calls(
        """
        np.linalg.solve(square, b)
        np.linalg.solve(square, columns)
        np.linalg.inv(square)
        np.linalg.inv(square * 0)
        np.linalg.inv(a)[..., :0]
        np.linalg.det(square)
        np.linalg.slogdet(square)
        np.linalg.matrix_power(square, power)
        np.linalg.cond(square, order)
        np.linalg.cholesky(definite, upper=flag)
        np.linalg.cholesky(-definite)
        np.linalg.pinv(a)
        np.linalg.pinv(a[..., [0, 0]], rcond=1e-4)
        np.linalg.lstsq(matrix, b)
        np.linalg.lstsq(matrix, matrix[:, :2] ** 2, rcond=None)
        np.linalg.matrix_rank(a), np.linalg.matrix_rank(a, tol=2.1)
        np.linalg.qr(a), np.linalg.qr(a, "complete"), np.linalg.qr(a, "r")
        u, s, vh = np.linalg.svd(a, full_matrices=False); (s, u * s[..., None, :] @ vh)
        np.linalg.svdvals(a), np.linalg.svd(a, compute_uv=False)
        w, v = np.linalg.eigh(definite); (w, v * w[..., None, :] @ v.conj().mT)
        np.linalg.eigvalsh(square, triangle)
        w, v = np.linalg.eig(square); np.abs(square @ v - v * w[..., None, :]).max(initial=0) < 1e-3
        np.sort(abs(np.linalg.eigvals(definite)))
        np.linalg.tensorsolve(np.kron(square, np.eye(2)).reshape(n, 2, n, 2), np.ones((n, 2)))
        np.linalg.tensorinv(square.reshape(n, 1, n), 1)
        """,
        ranks=(0, 0, 0, 1, 2),
        tolerance=SOLVED,
        **SIZES,
        square=Array(SOLVABLE, "*s n n", finite=True, prepare=invertible),
        definite=Array(SOLVABLE, "*s n n", low=-2, high=2, prepare=positive_definite),
        a=Array(INEXACT, "*s n m", finite=True, prepare=generic),
        matrix=Array(INEXACT, "n m", finite=True, prepare=generic),
        b=Array(SOLVABLE, "n", finite=True, like=True),
        columns=Array(SOLVABLE, "#*s n m", finite=True),
        power=Int(-2, 4),
        flag=FLAG,
        triangle=OneOf("L", "U"),
        order=Static("None", "1", "np.inf", "'fro'", "-2"),
    ),
    # For small real matrices, even the order agrees, and the signs too, except where eig leaves them to rounding.
    *calls(
        """
        np.linalg.svd(a, flag)
        np.linalg.svd(np.diag(whole))
        np.linalg.eigh(square)
        np.linalg.eigh(np.diag(whole))
        w, v = np.linalg.eig(square); (w, abs(v))
        w, v = np.linalg.eig(square + square.T); (w, abs(v))
        np.linalg.eigvals(np.triu(square, -1) * (square > -2))
        """,
        tolerance=SOLVED,
        n=Int(0, 9),
        m=Int(0, 12),
        a=Array(FLOAT64, "n m", finite=True, prepare=generic),
        square=Array(FLOAT64, "n n", finite=True, prepare=generic),
        whole=Array(("int64",), "n", low=-2, high=3),
        flag=FLAG,
    ),
    *calls(
        """
        np.linalg.norm(a)
        np.linalg.norm(a, vector_order, k, keepdims=keep)
        np.linalg.norm(a, order, k)
        np.linalg.norm(a, matrix_order, (-1, 0), keep)
        np.linalg.vector_norm(a, axis=(0, -1), ord=vector_order)
        np.linalg.matrix_norm(a, ord=matrix_order)
        issubclass(np.linalg.LinAlgError, ValueError), issubclass(np.exceptions.AxisError, ValueError)
        """,
        tolerance=SUMMED,
        a=Array(NUMBER, finite=True, like=True),
        k=Axis("a"),
        order=Int(0, 3),
        keep=Static("False", "True"),
        vector_order=Static("1", "2", "np.inf", "-np.inf", "0", "3", "0.5"),
        matrix_order=Static("'fro'", "'nuc'", "1", "-1", "2", "-2", "np.inf"),
    ),
]
