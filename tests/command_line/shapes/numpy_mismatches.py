"""Each public function fails under NumPy, at the marked line, for all but the smallest n and m."""

from dataclasses import dataclass

import numpy as np

GAINS = np.ones(4)


def assignment_into_a_slice(n: int, m: int) -> None:
    a = np.zeros((n, 5))
    a[:, 1:4] = np.ones((n, 3))
    a[:, 1:3] = np.ones((n, 3))  # error


def update_in_place(n: int, m: int) -> None:
    a = np.zeros((n, 1))
    a += np.ones((n, 3))  # error


def out_argument(n: int, m: int) -> None:
    np.add(np.ones((n, 2)), 1.0, out=np.empty((n, 3)))  # error


def dot_product(n: int, m: int) -> None:
    np.dot(np.ones(n), np.ones(n + 1))  # error


def stacked_product(n: int, m: int) -> None:
    np.ones((2, n, m)) @ np.ones((3, m, n))  # error


def einsum(n: int, m: int) -> None:
    gram = np.einsum("ij,kj->ik", np.ones((3, n)), np.ones((4, n)))
    np.einsum("ij,jk", gram, gram)  # error


def tensordot(n: int, m: int) -> None:
    np.tensordot(np.ones((n, 3, 4)), np.ones((4, 3, m)), axes=2)  # error


def reshape_with_an_open_size(n: int, m: int) -> None:
    pairs = np.arange(4 * n).reshape(-1, 2)
    np.append(pairs, 0).reshape(-1, 2)  # error


def stack(n: int, m: int) -> None:
    np.stack([np.ones(n), np.ones(n), np.ones(n + 2)])  # error


def join_of_a_list(n: int, m: int) -> None:
    rows = [np.ones((n, 2))]
    rows.append(np.ones((m, 3)))
    np.vstack(rows)  # error


def rows_gathered_in_a_loop(n: int, m: int) -> None:
    rows = []
    for i in range(n):
        rows.append(np.array([i, 1.0, 2.0]))
    np.vstack(rows) @ GAINS  # error


def inverse(n: int, m: int) -> None:
    np.linalg.inv(np.ones((n, n + 1)))  # error


def right_side(n: int, m: int) -> None:
    np.linalg.solve(np.eye(3), np.ones(4))  # error


def factors(n: int, m: int) -> None:
    u, s, _ = np.linalg.svd(np.ones((5, 3)))
    u @ np.diag(s)  # error


def cross(n: int, m: int) -> None:
    np.cross(np.ones((n, 4)), np.ones(3))  # error


def mask(n: int, m: int) -> None:
    np.ones((n, 3))[GAINS[:3] > 0, GAINS > 0]  # error


def masked_rows_keep_their_width(n: int, m: int) -> None:
    points = np.ones((n, 3))
    points[points[:, 0] > 0] * GAINS  # error


def index_arrays(n: int, m: int) -> None:
    np.eye(5)[np.arange(2), np.arange(3)]  # error


def scattered_values(n: int, m: int) -> None:
    a = np.zeros(9)
    a[[0, 1, 2]] = GAINS  # error


def where(n: int, m: int) -> None:
    np.where(np.ones((n, 3)) > 0, GAINS, 0.0)  # error


def unpacking(n: int, m: int) -> None:
    _x, _y = np.ones((n, 3)).T  # error


def kept_axes(n: int, m: int) -> None:
    a = np.ones((3, 5))
    a / a.sum(axis=1, keepdims=True)
    a.T / a.sum(axis=1, keepdims=True)  # error


def symbolic_bounds(n: int, m: int) -> None:
    if n < 2:
        return
    a = np.ones(3 * n)
    a[:n] + a[n : 2 * n] + a[-n:] + a[::3]
    a[:n] + a[n : 2 * n + 1]  # error


def differences(n: int, m: int) -> None:
    assert n > 2
    x = np.linspace(0, 1, n)
    np.diff(x) * x[1:]
    np.diff(x) * x  # error


def outer_product(n: int, m: int) -> None:
    np.outer(GAINS, np.ones(3)) @ GAINS  # error


def grids(n: int, m: int) -> None:
    x, _ = np.meshgrid(np.arange(3), np.arange(4))
    x + np.zeros((3, 4))  # error


def random_draws(n: int, m: int) -> None:
    rng = np.random.default_rng(0)
    rng.normal(size=(n, 3)) @ rng.random((4, m))  # error


def legacy_random_draws(n: int, m: int) -> None:
    np.random.randn(n, 3) + np.random.rand(n, 4)  # error


def sorting_and_scans(n: int, m: int) -> None:
    a = np.ones((n, 3))
    np.cumsum(np.sort(a, axis=1), axis=0).argmax(axis=0) + GAINS  # error


def statistics(n: int, m: int) -> None:
    a = np.ones((n, 3))
    (np.median(a, axis=0) + a.std(axis=0) + np.linalg.norm(a, axis=0)) * GAINS  # error


def tiles(n: int, m: int) -> None:
    np.tile(GAINS, 2) + np.tile(GAINS, 3)  # error


def nested_lists(n: int, m: int) -> None:
    rows = [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]
    np.array(rows) @ np.array([float(i) for i in range(2)])  # error


def squeezing(n: int, m: int) -> None:
    np.ones((n, 2)).squeeze(1)  # error


def stretching(n: int, m: int) -> None:
    np.broadcast_to(GAINS, (n, 3))  # error


def after_a_loop(n: int, m: int) -> None:
    x = np.ones(3)
    while x.sum() < 100 * n:
        x = np.eye(3) @ x * 2
    x + GAINS  # error


def inside_a_loop(n: int, m: int) -> None:
    for i in range(n):
        for j in range(m):
            if i == j:
                np.ones(i + 2) @ np.ones(j + 3)  # error


def under_another_handler(n: int, m: int) -> None:
    try:
        GAINS + np.ones(3)  # error
    except KeyError:
        pass
    finally:
        print(n)


def in_a_context(n: int, m: int) -> None:
    with np.errstate(divide="ignore"):
        GAINS / np.zeros(3)  # error


class _Layer:
    def __init__(self, inputs, outputs):
        self.weights = np.zeros((inputs, outputs))
        self.bias = np.zeros(outputs)

    def __call__(self, x):
        return np.tanh(x @ self.weights + self.bias)  # error


def layers_in_a_list(n: int, m: int) -> None:
    layers = [_Layer(a, b) for a, b in [(m, 8), (8, 4), (5, 2)]]
    x = np.ones((n, m))
    for layer in layers:
        x = layer(x)


@dataclass
class _Filter:
    state: np.ndarray
    observe: np.ndarray
    noise: np.ndarray | None = None

    def residual(self, seen):
        if self.noise is None:
            self.noise = np.zeros(len(self.observe))
        return seen - self.noise - self.observe @ self.state  # error


def fields(n: int, m: int) -> None:
    tracker = _Filter(np.zeros(4), np.eye(2, 4))
    tracker.residual(np.ones(2))
    for seen in np.ones((n, 3)):
        tracker.residual(seen)


def closures(n: int, m: int) -> None:
    basis = np.ones((3, m))

    def project(x):
        return x @ basis  # error

    project(GAINS)


def weights_in_a_dict(n: int, m: int) -> None:
    weights = {"hidden": np.ones((m, 8)), "output": np.ones((6, 2))}
    np.ones((n, m)) @ weights["hidden"] @ weights["output"]  # error
