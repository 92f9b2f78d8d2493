"""Both kinds of polynomials."""

from table import FLOAT64, INEXACT, SOLVED, Array, Float, Int, Static, calls

import numpy as np

PREFIXES = {
    "polynomial": "poly",
    "chebyshev": "cheb",
    "legendre": "leg",
    "hermite": "herm",
    "hermite_e": "herme",
    "laguerre": "lag",
}
CLASSES = ("Polynomial", "Chebyshev", "Legendre", "Hermite", "HermiteE", "Laguerre")
COEFFICIENTS = (*FLOAT64 * 4, "int64", "complex128")

OPERANDS = {
    "n": Int(1, 5),
    "m": Int(1, 3),
    "count": Int(7, 12),
    "p": Array(COEFFICIENTS, "n", low=-3, high=3, like=True),
    "q": Array(COEFFICIENTS, "m", low=1, high=3, like=True),
    "c": Array(FLOAT64, "n", low=1, high=3),
    "table": Array(FLOAT64, "n m", low=-3, high=3),
    "x": Array(INEXACT, low=-1, high=1, like=True),
    "xs": Array(FLOAT64, "count", low=0, high=0.1, prepare=lambda a: a + np.linspace(-1, 2, len(a))),
    "ys": Array(FLOAT64, "count *s", finite=True),
    "zeros": Array(FLOAT64, "m", low=0.5, high=1, prepare=np.cumsum),
    "k": Int(0, 3),
    "level": Float(-1, 1),
}


def in_any_family(name, families=PREFIXES):
    """One code serves every family, so a seed tries one of them."""
    return Static(*(f"np.polynomial.{module}.{name.format(PREFIXES[module])}" for module in families))


def series(name, arguments, families=PREFIXES):
    return calls(f"f({arguments})", ranks=(0, 1), tolerance=SOLVED, **OPERANDS, f=in_any_family(name, families))


ORTHOGONAL = list(PREFIXES)[1:]

CALLS = [
    *calls(
        """
        np.polyval(p, x)
        np.polyfit(xs, ys, k)
        np.polyfit(xs, ys, k, w=xs + 2, cov=True)
        np.polyfit(xs, ys, k, full=True)
        np.polyadd(p, q), np.polysub(p, q), np.polymul(p, q)
        np.polydiv(p, q)
        np.polyder(p, k), np.polyint(p, k, 1)
        np.roots(np.poly(zeros))
        np.roots(c)
        np.poly(table[:1, :1] + np.eye(2))
        f = np.poly1d(p); (f(x), f.c, f.coef, f.coeffs, f.coefficients, f.order, f[k], str(f), repr(f))
        f, g = np.poly1d(p), np.poly1d(q); ((f * g - 1).c, (2 * f + g**k).c, f(g).c, f == g, (np.float64(2) * f))
        f = np.poly1d(zeros, r=True); (f.r, f.roots, f.deriv().c, f.integ(k).c)
        str(np.poly1d(xs.repeat(2)))
        np.polynomial.chebyshev.chebpts1(k), np.polynomial.chebyshev.chebpts2(n + 1)
        """,
        ranks=(0, 1),
        tolerance=SOLVED,
        **OPERANDS,
    ),
    *series("{}val", "x, p"),
    *series("{}val", "x, table"),
    *series("{}val2d", "xs, xs / 2, table"),
    *series("{}vander", "x, k"),
    *series("{}fit", "xs, ys, k"),
    *series("{}fit", "xs, ys, [0, 2], w=xs + 2, full=True"),
    *series("{}add", "p, q"),
    *series("{}sub", "p, q"),
    *series("{}mul", "p, q"),
    *series("{}mulx", "p"),
    *series("{}div", "c, q"),
    *series("{}pow", "q, k"),
    *series("{}der", "p, k, 2"),
    *series("{}int", "c, k + 1, [1], level"),
    *series("{}line", "level, 2.5"),
    *series("{}trim", "p, 1"),
    *series("{}fromroots", "zeros"),
    *series("{}roots", "c"),
    *series("{}gauss", "count", ORTHOGONAL),
    *series("{}2poly", "c", ORTHOGONAL),
    *series("poly2{}", "c", ORTHOGONAL),
    *calls(
        """
        f = kind(p, [0, 3]); (f(x), f.degree(), f.mapparms(), f.domain, f.window, str(f), repr(f), len(f), list(f))
        f = kind.fit(xs, ys, k); (f.coef, f.domain, f.convert().coef, f.linspace(3))
        f, g = kind(c), kind(q); ((f * g - 1).coef, (2 * f + g**k).coef, (f // g).coef, (f % g).coef, f(g).coef, f == g)
        f = kind(c, [1, 4]); (f.deriv(k).coef, f.integ(1, [2], level).coef, (f / 2).coef, (-f).copy().coef)
        f = kind.fromroots(zeros, [0, 4]); (f.coef, f.roots(), f.convert(kind=np.polynomial.Polynomial).coef)
        f = kind(c); (f.trim(2).coef, f.truncate(k).coef, f.cutdeg(k).coef, kind.basis(k).coef, kind.identity().coef)
        str(kind(xs * 10.0 ** (3 * n - 8)))
        """,
        ranks=(0, 1),
        tolerance=SOLVED,
        **OPERANDS,
        kind=Static(
            *(f"np.polynomial.{name}" for name in CLASSES),
            *(f"np.polynomial.{module}.{name}" for module, name in zip(PREFIXES, CLASSES, strict=True)),
        ),
    ),
]
