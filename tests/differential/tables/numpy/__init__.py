"""NumPy. Where a table narrows its operands or compares less than the whole result, docs/numpy.md says why."""

from table import Library

_FAMILIES = ("polynomial", "chebyshev", "legendre", "hermite", "hermite_e", "laguerre")
_MODULES = ("", ".linalg", ".fft", ".random", ".emath", ".testing", ".exceptions", ".lib.stride_tricks", ".polynomial")
_MODULES += tuple(f".polynomial.{family}" for family in _FAMILIES)

LIBRARY = Library(
    prelude="import copy\nimport io\nimport math\n",
    modules={f"numpy{module}": f"np{module}" for module in _MODULES},
    classes=(
        "numpy.ndarray",
        "numpy.float64",
        "numpy.int64",
        "numpy.poly1d",
        "numpy.polynomial.Polynomial",
        "numpy.random.Generator",
        "numpy.random.RandomState",
        "numpy.random.SeedSequence",
    ),
    excused={},
)
