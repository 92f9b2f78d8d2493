"""Random numbers from named distributions.

Each uses the published method that CPython does, with the same order of operations, since a seed must give the same
numbers.
"""

from dylib.intrinsics import Any, Optional
from dylib.math import acos, cos, e, exp, floor, lgamma, log, log2, pi, sin, sqrt, tau


class Distributions:
    gauss_next: Optional[float]

    def random(self) -> float:
        raise NotImplementedError

    def uniform(self, a: Any, b: Any) -> float:
        return a + (b - a) * self.random()

    def triangular(self, low: Any = 0.0, high: Any = 1.0, mode: Any = None) -> float:
        draw = self.random()
        if mode is not None and high == low:
            return low
        peak = 0.5 if mode is None else (mode - low) / (high - low)
        if draw > peak:
            return high + (low - high) * sqrt((1.0 - draw) * (1.0 - peak))
        return low + (high - low) * sqrt(draw * peak)

    def gauss(self, mu: Any = 0.0, sigma: Any = 1.0) -> float:
        """Box and Muller's method, which gives two numbers at a time."""
        saved = self.gauss_next
        if saved is not None:
            self.gauss_next = None
            return mu + saved * sigma
        angle = self.random() * tau
        radius = sqrt(-2.0 * log(1.0 - self.random()))
        self.gauss_next = sin(angle) * radius
        return mu + cos(angle) * radius * sigma

    def normalvariate(self, mu: Any = 0.0, sigma: Any = 1.0) -> float:
        """Kinderman and Monahan's ratio of uniforms."""
        width = 4 * exp(-0.5) / sqrt(2.0)
        while True:
            across = self.random() - 0.5
            height = 1.0 - self.random()
            ratio = width * across / height
            if ratio * ratio / 4.0 <= -log(height):
                return mu + ratio * sigma

    def lognormvariate(self, mu: Any, sigma: Any) -> float:
        return exp(self.normalvariate(mu, sigma))

    def expovariate(self, lambd: Any = 1.0) -> float:
        return -log(1.0 - self.random()) / lambd

    def paretovariate(self, alpha: Any) -> float:
        return (1.0 - self.random()) ** (-1.0 / alpha)

    def weibullvariate(self, alpha: Any, beta: Any) -> float:
        return alpha * (-log(1.0 - self.random())) ** (1.0 / beta)

    def vonmisesvariate(self, mu: Any, kappa: Any) -> float:
        """Best and Fisher's method."""
        if kappa <= 1e-6:
            return tau * self.random()
        half_spread = 0.5 / kappa
        envelope = half_spread + sqrt(1.0 + half_spread * half_spread)
        while True:
            cosine = cos(pi * self.random())
            ratio = cosine / (envelope + cosine)
            draw = self.random()
            if draw < 1.0 - ratio * ratio or draw <= (1.0 - ratio) * exp(ratio):
                break
        inverse = 1.0 / envelope
        offset = acos((inverse + cosine) / (1.0 + inverse * cosine))
        return (mu + offset if self.random() > 0.5 else mu - offset) % tau

    def gammavariate(self, alpha: Any, beta: Any) -> float:
        if alpha <= 0.0 or beta <= 0.0:
            raise ValueError("gammavariate: alpha and beta must be > 0.0")
        if alpha == 1.0:
            return -log(1.0 - self.random()) * beta
        return (self._gamma_above_one(float(alpha)) if alpha > 1.0 else self._gamma_below_one(float(alpha))) * beta

    def betavariate(self, alpha: Any, beta: Any) -> float:
        first = self.gammavariate(alpha, 1.0)
        return first / (first + self.gammavariate(beta, 1.0)) if first else 0.0

    def binomialvariate(self, n: int = 1, p: Any = 0.5) -> int:
        if n < 0:
            raise ValueError("n must be non-negative")
        if p < 0.0 or p > 1.0:
            raise ValueError("p must be in the range 0.0 <= p <= 1.0")
        if p == 0.0 or p == 1.0:
            return n if p else 0
        if n == 1:
            return int(self.random() < p)
        rarer = 1.0 - p if p > 0.5 else float(p)
        count = self._few_successes(n, rarer) if n * rarer < 10.0 else self._many_successes(n, rarer)
        return n - count if p > 0.5 else count

    def _gamma_above_one(self, shape: float) -> float:
        """Cheng's rejection method."""
        spread = sqrt(2.0 * shape - 1.0)
        while True:
            first = self.random()
            if first <= 1e-7 or first >= 0.9999999:
                continue
            area = first * first * (1.0 - self.random())
            logit = log(first / (1.0 - first)) / spread
            candidate = shape * exp(logit)
            score = shape - log(4.0) + (shape + spread) * logit - candidate
            if score + (1.0 + log(4.5)) - 4.5 * area >= 0.0 or score >= log(area):
                return candidate

    def _gamma_below_one(self, shape: float) -> float:
        """Ahrens and Dieter's algorithm GS."""
        bound = (e + shape) / e
        while True:
            point = bound * self.random()
            if point <= 1.0:
                candidate = point ** (1.0 / shape)
                chance = exp(-candidate)
            else:
                candidate = -log((bound - point) / shape)
                chance = candidate ** (shape - 1.0)
            if self.random() <= chance:
                return candidate

    def _few_successes(self, trials: int, chance: float) -> int:
        """Devroye's method, which skips from each success to the next."""
        log_failure = log2(1.0 - chance)
        successes = 0
        used = 0
        while log_failure:
            used += floor(log2(self.random()) / log_failure) + 1
            if used > trials:
                break
            successes += 1
        return successes

    def _many_successes(self, trials: int, chance: float) -> int:
        """Hörmann's transformed rejection with a squeeze."""
        deviation = sqrt(trials * chance * (1.0 - chance))
        slope = 1.15 + 2.53 * deviation
        tail = -0.0873 + 0.0248 * slope + 0.01 * chance
        mode = floor((trials + 1) * chance)
        while True:
            across = self.random() - 0.5
            margin = 0.5 - abs(across)
            count = floor((2.0 * tail / margin + slope) * across + (trials * chance + 0.5))
            if count < 0 or count > trials:
                continue
            height = self.random()
            if margin >= 0.07 and height <= 0.92 - 4.2 / slope:
                return count
            height *= (2.83 + 5.1 / slope) * deviation / (tail / (margin * margin) + slope)
            log_ways = lgamma(mode + 1) + lgamma(trials - mode + 1) - lgamma(count + 1) - lgamma(trials - count + 1)
            if log(height) <= log_ways + (count - mode) * log(chance / (1.0 - chance)):
                return count
