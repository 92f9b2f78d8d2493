"""Random streams. Each call ends with one more draw, which shows that it used as many bits as NumPy does."""

from table import EVERY, FLAG, FLOAT64, INDEX, SUMMED, Array, Axis, Float, Int, OneOf, Static, calls

import numpy as np


def covariance(a):
    a = a + np.sin(np.arange(1.0, a.size + 1) ** 2).reshape(a.shape)
    return a @ a.T


OPERANDS = {
    "seed": Int(0, 2**32 - 1),
    "n": Int(0, 9),
    "d": Int(1, 6),
    "trials": OneOf(0, 1, 5, 12, 40, 300, 10_000),
    "x": OneOf(0.05, 0.5, 1.0, 1.5, 4.0, 30.0, 500.0, 0.0, -1.0),
    "y": Float(0.1, 3),
    "p": Float(0, 1),
    "v": Array(FLOAT64, "d", low=0.1, high=3, like=True),
    "weights": Array(FLOAT64, "d", low=0.1, high=1, prepare=lambda a: a / a.sum()),
    "counts": Array(INDEX, "d", low=1, high=50),
    "cov": Array(FLOAT64, "d d", finite=True, prepare=covariance),
    "a": Array(EVERY, "d *s"),
    "k": Axis("a"),
    "flag": FLAG,
    "size": Static("None", "20", "20", "(n, 3)"),
    "dtype": Static("np.int64", "np.int32", "np.uint8", "np.int16", "np.uint64"),
    "real": Static("np.float32", "np.float64"),
}

SHARED = """
    random(size)
    uniform(x, y + 600, size)
    uniform(0, v)
    normal(y, x, size)
    normal(v, y, (n, len(v)))
    standard_normal(300)
    lognormal(0, y, size)
    exponential(x, size)
    standard_exponential(300)
    gamma(x, y, size)
    standard_gamma(x, size)
    beta(x, y, size)
    chisquare(x, size)
    noncentral_chisquare(y, x, size)
    f(x, y, size)
    noncentral_f(y, 3, x, size)
    standard_t(x, size)
    standard_cauchy(size)
    laplace(y, x, size)
    logistic(y, x, size)
    gumbel(y, x, size)
    rayleigh(x, size)
    weibull(x, size)
    pareto(y, size)
    power(x, size)
    wald(x, y, size)
    vonmises(y, x, size)
    triangular(0, y, x, size)
    geometric(p, size)
    poisson(x, size)
    binomial(trials, p, size)
    negative_binomial(x, p / 2 + 0.1, size)
    hypergeometric(trials, 25, 3 * n, size)
    logseries(p, size)
    zipf(1.2 + x, size)
    dirichlet(np.multiply(v, 1 if flag else 0.03), size)
    multinomial(trials, weights, size)
    multivariate_normal(v, cov, size)
    multivariate_normal(v, np.diag(counts % 3), size)
    bytes(n + 1)
    permutation(n)
    permutation(a)
    shuffle(a)
    choice(trials, size)
    choice(v, n, flag)
    choice(counts, n, flag, weights)
"""
LEGACY = """
    rand(n, 2)
    randn(n)
    randint(trials, size=size)
    randint(n, 100, size, dtype)
    randint(0, counts)
    random_sample(size)
"""
GENERATOR = """
    random(size, real)
    standard_normal(2000, np.float32)
    standard_exponential(2000, np.float32)
    standard_normal(out=cov)
    integers(trials, size=size)
    integers(n, 100, size, dtype, flag)
    integers(-counts, 2**40)
    choice(a, n, axis=-1)
    choice(20_000, 500 * n, False)
    permutation(a, k)
    permuted(a, axis=k)
    shuffle(a, k)
    multivariate_normal(v, cov, size, method='eigh')
    multivariate_normal(v, cov, method='cholesky')
    spawn(2)[1].random()
"""


def streams(methods, start, source):
    code = "\n".join(f"{start}; ({source}.{call.strip()}, {source}.random())" for call in methods.strip().splitlines())
    return calls(code, ranks=(0, 1), tolerance=SUMMED, **OPERANDS)


CALLS = [
    *streams(SHARED + GENERATOR.lstrip(), "rng = np.random.default_rng(seed)", "rng"),
    *streams(SHARED + LEGACY.lstrip() + "ranf()\nsample(n)", "np.random.seed(seed)", "np.random"),
    *calls(
        """
        rng = np.random.RandomState(seed); saved = rng.get_state(); rng.randn(); rng.set_state(saved); rng.randn(3)
        rng = np.random.RandomState(0); rng.seed(seed); (rng.rand(), rng.randint(9), rng.random_sample())
        np.random.seed(seed); saved = np.random.get_state(); np.random.rand(); np.random.set_state(saved);
            np.random.rand()
        rng = np.random.Generator(np.random.PCG64([seed, n, 2**40])); saved = rng.bit_generator.state; rng.random();
            rng.bit_generator.state = saved; rng.random()
        root = np.random.SeedSequence(seed); root.spawn(n); child = root.spawn(1)[0];
            (child.spawn_key, child.generate_state(n), root.generate_state(2, np.uint64), repr(root), repr(child))
        items = list(range(n)); np.random.default_rng(np.random.SeedSequence([seed, 1])).shuffle(items); items
        """,
        tolerance=SUMMED,
        **OPERANDS,
    ),
]
