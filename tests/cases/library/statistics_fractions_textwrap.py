"""statistics rounds once, fractions are exact, and textwrap breaks where CPython does."""

import math
import statistics
import textwrap
from fractions import Fraction


def describe(data):
    print(statistics.mean(data), statistics.fmean(data), statistics.median(data), statistics.median_low(data))
    print(statistics.variance(data), statistics.pvariance(data, 2), statistics.stdev(data), statistics.pstdev(data))
    print(statistics.mode(data), statistics.multimode(data), statistics.quantiles(data), statistics.median_grouped(data))
    print(statistics.harmonic_mean(data), statistics.geometric_mean(data), statistics.quantiles(data, n=3, method="inclusive"))
    order = list(range(len(data)))
    slope, intercept = statistics.linear_regression(order, data)
    print(slope, intercept, statistics.covariance(order, data), statistics.correlation(order, data, method="ranked"))


def fractions():
    a, b = Fraction(3, -4), Fraction(" 1.25e1 ")
    print(a + b, a - 1, 2 * a, a / b, b // a, b % a, a**-2, 4 ** Fraction(1, 2), a + 0.5, abs(a), repr(-a), divmod(b, 2))
    print(a < b, a == -0.75, a >= 0, round(b), round(a, 1), math.floor(a), math.ceil(a), int(a), float(a), hash(a))
    print(Fraction(math.pi).limit_denominator(1000), Fraction("7/21"), sum(Fraction(1, n) for n in range(1, 20)), f"{a / 7:.3f}")
    print(statistics.mean([a, b]), len({a, Fraction(-6, 8)}))
    try:
        print(a / 0)
    except ZeroDivisionError as error:
        print(error)


describe([1, 2, 2, 7])
describe([0.1, 0.2, 0.3, 1e9, 0.2])
try:
    statistics.mean([1][:0])
except statistics.StatisticsError as error:
    print(error)
fractions()
story = "A well-known sentence--with an extraordinarily long word. It ends here."
print(textwrap.wrap(story, 12), textwrap.shorten(story, width=30))
print(textwrap.fill(story, 20, subsequent_indent="  ", max_lines=3))
print(textwrap.indent(textwrap.dedent("    a\n\n      b\n"), "> "))
