"""NumPy. docs/numpy.md describes what is supported, and how the modules here fit together."""

# ruff: noqa: F401, I001
# fmt: off
from dylib.math import e, inf, nan, pi

from ._arithmetic import (
    allclose, angle, around, array_equal, array_equiv, clip, copyto, frexp, imag, isclose, iscomplex, iscomplexobj,
    isneginf, isposinf, isreal, isrealobj, ldexp, modf, nan_to_num, quotient_and_remainder as divmod, real,
    real_if_close, sinc, where,
)
from ._array_files import fromfile, load, save, savez, savez_compressed
from ._bits import base_repr, binary_repr, packbits, unpackbits
from ._calculus import diff, ediff1d, gradient, interp, trapezoid, unwrap
from ._complex import complex128, complex64, complexfloating
from ._conversion import (
    array, asarray, ascontiguousarray, asfortranarray, astype, copy, frombuffer, fromiter, isscalar, iterable, ndim,
    shape, size,
)
from ._creation import (
    arange, diag, diagflat, empty, empty_like, eye, full, full_like, geomspace, identity, linspace, logspace, ones,
    ones_like, tri, tril, triu, vander, zeros, zeros_like,
)
from ._dtypes import can_cast, dtype, finfo, iinfo, issubdtype, promote_types, result_type
from ._einsum import einsum
from ._errstate import errstate, seterr
from ._float_text import format_float_positional, format_float_scientific
from ._grids import (
    c_, diag_indices, diag_indices_from, fromfunction, index_exp, indices, ix_, mask_indices, meshgrid, mgrid, ogrid,
    r_, s_, tril_indices, tril_indices_from, triu_indices, triu_indices_from,
)
from ._histograms import bincount, histogram, histogram2d, histogram_bin_edges, histogramdd
from ._ignoring_nan import (
    nanargmax, nanargmin, nancumprod, nancumsum, nanmax, nanmean, nanmedian, nanmin, nanpercentile, nanprod,
    nanquantile, nanstd, nansum, nanvar,
)
from ._iteration import apply_along_axis, apply_over_axes, ndenumerate, ndindex, vectorize
from ._joining import (
    append, array_split, block, column_stack, concatenate, dsplit, dstack, hsplit, hstack, split, stack, tile, unstack,
    vsplit, vstack,
)
from ._ndarray import ndarray
from ._nditer import broadcast, nditer
from ._padding import pad
from ._poly1d import poly1d
from ._polynomials import poly, polyadd, polyder, polydiv, polyfit, polyint, polymul, polysub, polyval, roots
from ._printing import array2string, array_repr, array_str, printoptions, set_printoptions
from ._products import cross, dot, inner, kron, matmul, matvec, outer, tensordot, trace, vdot, vecdot, vecmat
from ._quantiles import median, percentile, quantile
from ._reductions import (
    all_true as all, amax, amin, any_true as any, argmax, argmin, count_nonzero, mean, prod, ptp, total as sum,
)
from ._scalars import (
    bool_, float32, float64, floating, generic, inexact, int16, int32, int64, int8, integer, number, signedinteger,
    uint16, uint32, uint64, uint8, unsignedinteger,
)
from ._scans import cumprod, cumsum, cumulative_prod, cumulative_sum
from ._selecting import (
    argwhere, choose, compress, delete, extract, fill_diagonal, flatnonzero, insert, nonzero, piecewise, place, put,
    put_along_axis, putmask, ravel_multi_index, repeat, roll, select, take, take_along_axis, trim_zeros, unravel_index,
)
from ._sets import (
    intersect1d, isin, setdiff1d, setxor1d, union1d, unique, unique_all, unique_counts, unique_inverse, unique_values,
)
from ._shapes import (
    atleast_1d, atleast_2d, atleast_3d, broadcast_arrays, broadcast_shapes, broadcast_to, diagonal, expand_dims, flip,
    fliplr, flipud, isfortran, matrix_transpose, may_share_memory, moveaxis, ravel, reshape, resize, rollaxis, rot90,
    shares_memory, squeeze, swapaxes, transpose,
)
from ._signals import bartlett, blackman, convolve, correlate, hamming, hanning, i0, kaiser
from ._sorting import argpartition, argsort, digitize, lexsort, partition, searchsorted, sort, sort_complex
from ._statistics import average, corrcoef, cov, std, var
from ._text_files import fromstring, genfromtxt, loadtxt, savetxt
from ._ufuncs import (
    absolute, add, arccos, arccosh, arcsin, arcsinh, arctan, arctan2, arctanh, bitwise_and, bitwise_count, bitwise_or,
    bitwise_xor, cbrt, ceil, conjugate, copysign, cos, cosh, degrees, divide, equal, exp, exp2, expm1, fabs,
    float_power, floor, floor_divide, fmax, fmin, fmod, gcd, greater, greater_equal, heaviside, hypot, invert, isfinite,
    isinf, isnan, lcm, left_shift, less, less_equal, log, log10, log1p, log2, logaddexp, logaddexp2, logical_and,
    logical_not, logical_or, logical_xor, maximum, minimum, multiply, negative, nextafter, not_equal, positive, power,
    radians, reciprocal, remainder, right_shift, rint, sign, signbit, sin, sinh, spacing, sqrt, square, subtract, tan,
    tanh, trunc,
)

euler_gamma = 0.5772156649015329
newaxis = None
True_ = bool_(True)
False_ = bool_(False)

# Other names for the same things
bool = bool_
byte = int8
short = int16
intc = int32
int_ = intp = long = int64
ubyte = uint8
ushort = uint16
uintc = uint32
uint = uintp = ulong = uint64
single = float32
double = float64
csingle = complex64
cdouble = complex128
abs = absolute
acos = arccos
acosh = arccosh
asin = arcsin
asinh = arcsinh
atan = arctan
atan2 = arctan2
atanh = arctanh
asanyarray = asarray
bitwise_not = bitwise_invert = invert
bitwise_left_shift = left_shift
bitwise_right_shift = right_shift
concat = concatenate
conj = conjugate
deg2rad = radians
rad2deg = degrees
fix = trunc
max = amax
min = amin
mod = remainder
permute_dims = transpose
pow = power
round = around
true_divide = divide
