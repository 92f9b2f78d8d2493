# rtol: 1e-12
"""Both generators give NumPy's streams for every distribution."""
import numpy as np


def show(*values):
    for value in values:
        print(repr(value))


def shared(rng):
    show(rng.uniform([0, 10], 20), rng.normal(), rng.standard_normal(20000).sum(), rng.exponential(2, 20000).sum())
    show(rng.gamma([0.3, 1, 4.5], 2, (500, 3)).sum(0), rng.beta([0.5, 2], 0.7, (500, 2)).sum(0), rng.chisquare(3, 2))
    show(rng.lognormal(size=2), rng.standard_t(4, 2), rng.f(3, 5, 2), rng.standard_cauchy(2), rng.laplace(size=2))
    show(rng.logistic(size=2), rng.gumbel(size=2), rng.rayleigh(2, 2), rng.weibull(1.5, 2), rng.pareto(3, 2))
    show(rng.triangular(0, 1, 4, 2), rng.dirichlet([1, 2, 3]), rng.multinomial(20, [0.2, 0.3, 0.5], 2), rng.poisson(3))
    show(rng.poisson([0, 4, 80], (2000, 3)).sum(0), rng.geometric([0.05, 0.6], (500, 2)).sum(0), rng.negative_binomial(3, 0.4, 3))
    show(rng.binomial([0, 10, 100, 5000], [0.5, 0.3, 0.6, 0.2], (2000, 4)).sum(0))
    weights = [0.1, 0.2, 0.3, 0.4]
    show(rng.choice(9), rng.choice([1.5, 2.5], (2, 2)), rng.choice(4, 5, p=weights), rng.choice(4, 3, False, weights))
    show(rng.choice(50, 5, replace=False), rng.choice(20000, 1000, replace=False)[:3], rng.permutation(np.eye(3)))
    words = ["a", "b", "c", "d"]
    rng.shuffle(words)
    show(words)


modern, legacy = np.random.default_rng([2**40, 5]), np.random.RandomState(1)
shared(modern)
shared(legacy)
show(modern.integers(0, 200, 5, np.uint8), modern.integers(2, size=5, dtype=bool), modern.integers(-(2**50), 5, endpoint=True))
show(modern.integers([1, 10], [5, 1000]), modern.random(3, np.float32), modern.permuted(np.arange(6).reshape(2, 3), axis=1))
show(legacy.randint(1000, size=3, dtype=np.int16), legacy.randint(2**40), legacy.rand())
