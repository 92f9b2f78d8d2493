# rtol: 1e-9
import numpy as np

x = np.array([0.5, 3.25, 2.0, 1.5, 4.0])
k = np.array([3, 1, 2, 1, 0])

# A function of polynomials gives a poly1d if it was given one.
p, q = np.poly1d([1, 2, 3]), np.poly1d([1, -2])
print([np.polyder(p), np.polyint(q), np.polyadd(p, [1]), np.polysub([4], q), np.polymul(q, [1, 2])])
print(np.polydiv(p, [1, 2]), p / q, [p(q), np.polyval([0.5, 1], q), p.deriv(3), q.integ(k=1)])
print([-p, +p, 1 - q, q - 1, 2 + q, q / 2, 2 * q, q * 0.5, q * [1, 1], q**3, q**0, np.poly1d([1, 2], True)])
print(p == np.poly1d([0, 1, 2, 3]), p == q, p != q, p != p + 0, p == 1, p(2), p(x))
print([x[0] * q, x[0] + q, x[0] - q, q * x[0], k[:2] * q, q * k[:2], k[:2] + q])

coefficients, residuals, rank, singular_values, cutoff = np.polyfit(k, x, 1, full=True)
print(coefficients, residuals, rank, singular_values, cutoff)
print(np.polyfit(k, x, 2, cov=True)[1], np.polyfit(k, x, 1, w=x, cov="unscaled")[1])
print(np.polyfit(k, np.column_stack((x, x * x)), 1, cov=True)[1])

samples = np.random.RandomState(0).rand(300) ** 4
print(np.histogram(samples, "auto")[0], np.histogram(samples, "fd", (0.1, 0.7))[0], np.histogram(k, bins="auto"))
print(len(np.histogram_bin_edges(samples, "scott")), len(np.histogram_bin_edges(samples, "rice")))
print(np.histogram(x, "sqrt", density=True), np.histogram(x[:0], "sturges"), np.histogram(x * 0, "auto"))

print(np.unique_counts(k), np.unique_inverse(k).inverse_indices, np.unique_all([np.nan, 1.0, np.nan, 1.0]))
print(np.mask_indices(3, np.triu, 1))
print([np.binary_repr(n, 4) for n in (0, 5, 15, -1, -3, -8)], np.binary_repr(-5), np.binary_repr(k[0], 70))
print(np.base_repr(255, 16), np.base_repr(-7, 5, 2), np.base_repr(0), np.base_repr(0, padding=2))
try:
    np.binary_repr(-9, 4)
except ValueError as error:
    print(error)

print([np.poly1d([0.5, 1]) ** n for n in range(3)])
print(np.linalg.slogdet(np.eye(2)), np.linalg.eigh(np.eye(1)), np.linalg.eig(np.eye(1)), np.linalg.qr(np.eye(1)))
print([np.linalg.svd(np.eye(1)), np.iinfo(np.int8), np.finfo(float), np.finfo(np.float32)])
print([np.choose(1, [3, 4]), np.flip(np.array(1))])
