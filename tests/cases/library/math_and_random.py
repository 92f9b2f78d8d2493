"""math, cmath and random give CPython's bits."""

import cmath
import math
import random
import string
import sys
import time


def attempt(function, x):
    try:
        return function(x)
    except (ValueError, OverflowError) as error:
        return str(error)


def real_functions():
    for x in (0.3, -2.5, 800.0):
        print([attempt(f, x) for f in (math.sqrt, math.exp, math.log, math.acos, math.gamma, math.lgamma)])
        print(math.floor(x), math.ceil(x), math.trunc(x), math.frexp(x), math.modf(x), math.fmod(x, 2), math.ulp(x))
        print(math.hypot(x, 4), math.hypot(*[x, 1.0, 2.0]), math.dist((x, 1), (2, 3)), math.dist([x], [1.0]))
        print(math.degrees(x), math.radians(x), math.isclose(x, 0.3), math.nextafter(x, 0), math.atan2(x, 2))
    print(math.log(8, 2), math.pow(2, 3), math.floor(7), math.ldexp(1, 4), math.copysign(1, -0.0), math.inf, math.nan)
    print(math.gcd(12, 18), math.gcd(), math.lcm(*[4, 6, 10]), math.isqrt(99), math.comb(60, 30), math.perm(5), math.factorial(20))
    print(math.fsum(0.1 for _ in range(10)), math.prod([2, 3]), math.prod([1.5], start=2), math.sumprod([1, 2], [0.1, 0.2]))


def complex_functions():
    z = 1 - 2j
    print(cmath.sqrt(-4), cmath.exp(z), cmath.log(z, 2), cmath.tan(z), cmath.asin(z), cmath.polar(z), cmath.rect(2, cmath.pi))
    print(cmath.phase(-1), cmath.isclose(z, z + 1e-12), cmath.isnan(cmath.nanj), cmath.isinf(z), cmath.isfinite(z))


def streams():
    random.seed(42)
    deck = list(range(8))
    random.shuffle(deck)
    print(deck, random.random(), random.randint(1, 6), random.randrange(10), random.randrange(50, 0, -7), random.choice("abc"))
    print(random.sample(deck, 3), random.sample(range(1000), 7), random.sample("ab", 3, counts=[2, 2]), random.randbytes(6))
    print(random.choices("xyz", k=3), random.choices(deck, deck, k=3), random.choices("ab", cum_weights=[1, 5]))
    own = random.Random("seed")
    state = own.getstate()
    for shape in (0.4, 1.0, 3.5):
        print(own.uniform(1, 2), own.triangular(), own.gauss(), own.normalvariate(1, 2), own.lognormvariate(0, 1))
        print(own.gammavariate(shape, 2), own.betavariate(shape, 2), own.vonmisesvariate(0, shape), own.expovariate(shape))
        print(own.paretovariate(shape), own.weibullvariate(1, shape), own.binomialvariate(20), own.binomialvariate(500, shape / 4))
    own.setstate(state)
    print(own.getrandbits(50), random.Random(1.5).random())


real_functions()
complex_functions()
streams()
start = time.perf_counter()
time.sleep(0)
print(time.perf_counter() >= start, time.time() > 0, string.capwords(" a  bc"), string.printable[58:66])
sys.setrecursionlimit(5000)
print(sys.getrecursionlimit(), sys.maxsize, sys.float_info.epsilon, sys.version_info >= (3, 8), len(sys.argv))
