"""The classical families of polynomials. Each gives the constants of its basis P(0) = 1, P(1), P(2), ...

times_x(k) = (up, same, down, divisor)     x P(k) = (up P(k+1) + same P(k) + down P(k-1)) / divisor
integral(k) = (same, down, divisor)        an integral of P(k) is (P(k+1) + same P(k) + down P(k-1)) / divisor
"""

from dylib.math import pi, sqrt


class Powers:
    letter = ""

    @staticmethod
    def times_x(k: int) -> tuple[float, float, float, float]:
        return 1.0, 0.0, 0.0, 1.0

    @staticmethod
    def integral(k: int) -> tuple[float, float, float]:
        return 0.0, 0.0, k + 1.0


class Chebyshev:
    letter = "T"

    @staticmethod
    def times_x(k: int) -> tuple[float, float, float, float]:
        return (1.0, 0.0, 0.0, 1.0) if k == 0 else (1.0, 0.0, 1.0, 2.0)

    @staticmethod
    def integral(k: int) -> tuple[float, float, float]:
        return 0.0, (k + 1) / (1 - k) if k > 1 else 0.0, 2.0 * (k + 1) if k > 0 else 1.0

    @staticmethod
    def total_weight() -> float:
        return pi


class Legendre:
    letter = "P"

    @staticmethod
    def times_x(k: int) -> tuple[float, float, float, float]:
        return k + 1.0, 0.0, float(k), 2.0 * k + 1

    @staticmethod
    def integral(k: int) -> tuple[float, float, float]:
        return 0.0, -1.0, 2.0 * k + 1

    @staticmethod
    def total_weight() -> float:
        return 2.0


class Hermite:
    letter = "H"

    @staticmethod
    def times_x(k: int) -> tuple[float, float, float, float]:
        return 1.0, 0.0, 2.0 * k, 2.0

    @staticmethod
    def integral(k: int) -> tuple[float, float, float]:
        return 0.0, 0.0, 2.0 * (k + 1)

    @staticmethod
    def total_weight() -> float:
        return sqrt(pi)


class HermiteE:
    letter = "He"

    @staticmethod
    def times_x(k: int) -> tuple[float, float, float, float]:
        return 1.0, 0.0, float(k), 1.0

    @staticmethod
    def integral(k: int) -> tuple[float, float, float]:
        return 0.0, 0.0, k + 1.0

    @staticmethod
    def total_weight() -> float:
        return sqrt(2 * pi)


class Laguerre:
    letter = "L"

    @staticmethod
    def times_x(k: int) -> tuple[float, float, float, float]:
        return -(k + 1.0), 2.0 * k + 1, -float(k), 1.0

    @staticmethod
    def integral(k: int) -> tuple[float, float, float]:
        return -1.0, 0.0, -1.0

    @staticmethod
    def total_weight() -> float:
        return 1.0
