"""PyTorch, for inference. docs/torch.md describes what is supported, and how the modules here fit together."""

# ruff: noqa: F401, I001
# fmt: off
from dylib.math import e, inf, nan, pi

from ._arithmetic import (
    add, addcdiv, addcmul, allclose, clamp, clamp_max, clamp_min, clamp as clip, make_complex as complex, div,
    div as divide, equal, float_power, isclose, isneginf, isposinf, lerp, logit, masked_fill, nan_to_num, polar,
    positive, power as pow, rounded as round, rsub, square, sub, sub as subtract, where,
)
from ._autograd import enable_grad, inference_mode, is_grad_enabled, no_grad, set_grad_enabled
from ._casts import BoolTensor, ByteTensor, CharTensor, ShortTensor, IntTensor, LongTensor, FloatTensor, DoubleTensor
from ._conversion import as_tensor, as_tensor as asarray, from_numpy, tensor
from ._creation import (
    arange, cartesian_prod, combinations, diag, diag_embed, diagflat, empty, empty_like, eye, full, full_like, linspace,
    logspace, meshgrid, ones, ones_like, scalar_tensor, tril, tril_indices, triu, triu_indices, vander, zeros,
    zeros_like,
)
from ._devices import (
    channels_last, channels_last_3d, contiguous_format, Device as device, Layout as layout,
    MemoryFormat as memory_format, preserve_format, strided,
)
from ._dtypes import (
    bfloat16, bool_ as bool, can_cast, complex128 as cdouble, complex64 as cfloat, complex128, complex64,
    float64 as double, DType as dtype, FloatLimits as finfo, float32 as float, float16, float32, float64,
    get_default_dtype, float16 as half, IntegerLimits as iinfo, int32 as int, int16, int32, int64, int8, int64 as long,
    promote_types, result_type, set_default_dtype, int16 as short, uint8,
)
from ._indexing import index_put
from ._joining import (
    block_diag, cat, cat as concat, cat as concatenate, chunk, column_stack, dsplit, dstack, flip, fliplr, flipud,
    hsplit, hstack, roll, rot90, split, split_with_sizes, stack, tensor_split, tile, unbind, vsplit, vstack,
    vstack as row_stack,
)
from ._pointwise import (
    absolute as abs, absolute, acos, acos as arccos, acosh, angle, asin, asin as arcsin, asinh, atan, atan as arctan,
    atan2, atan2 as arctan2, atanh, bitwise_and, bitwise_left_shift, bitwise_not, bitwise_or, bitwise_right_shift,
    bitwise_xor, ceil, copysign, cos, cosh, deg2rad, eq, erf, erfc, erfinv, exp, exp2, expm1, trunc as fix, floor,
    floor_divide, fmax, fmin, fmod, frac, gcd, ge, gt as greater, ge as greater_equal, gt, heaviside, hypot, isfinite,
    isinf, isnan, lcm, le, lt as less, le as less_equal, lgamma, log, log10, log1p, log2, logaddexp, logaddexp2,
    logical_and, logical_not, logical_or, logical_xor, lt, maximum, minimum, mul, mul as multiply, ne, neg,
    neg as negative, nextafter, ne as not_equal, rad2deg, reciprocal, relu, remainder, rsqrt, sgn, sigmoid, sign,
    signbit, sin, sinc, sinh, sqrt, tan, tanh, true_divide, trunc, xlogy,
)
from ._printing import set_printoptions
from ._products import (
    addbmm, addmm, addmv, addr, baddbmm, bmm, cross, dot, einsum, outer as ger, inner, kron, matmul, mm, mv, outer,
    tensordot, trace, vdot,
)
from ._random import (
    Generator, bernoulli, default_generator, get_rng_state, initial_seed, manual_seed, multinomial, normal, rand,
    rand_like, randint, randint_like, randn, randn_like, randperm, seed, set_rng_state,
)
from ._reductions import (
    all_true as all, amax, amin, aminmax, any_true as any, argmax, argmin, count_nonzero, cummax, cummin, cumprod,
    cumsum, logcumsumexp, logsumexp, highest as max, mean, lowest as min, nanmean, nansum, prod, total as sum,
)
from ._selecting import (
    gather, index_add, index_copy, index_fill, index_select, masked_scatter, masked_select, nonzero,
    nonzero as argwhere, repeat_interleave, scatter, scatter_add, scatter_reduce, take, take_along_dim, unravel_index,
)
from ._session import (
    autocast, compile, get_num_threads, is_complex, is_floating_point, is_tensor, load, numel, save, set_default_device,
    set_float32_matmul_precision, set_num_threads as set_num_interop_threads, set_num_threads,
    use_deterministic_algorithms,
)
from ._signals import bartlett_window, blackman_window, hamming_window, hann_window, istft, stft
from ._size import Size
from .nn._softmax import log_softmax, softmax
from ._sorting import (
    argsort, bincount, bucketize, histc, isin, kthvalue, median, mode, quantile, searchsorted, sort, topk, unique,
    unique_consecutive,
)
from ._statistics import (
    cdist, corrcoef, cosine_similarity, cov, cumulative_trapezoid, diff, dist, norm, std, std_mean, trapezoid,
    trapezoid as trapz, var, var_mean,
)
from ._tensor import Tensor
from ._views import (
    adjoint, as_strided, atleast_1d, atleast_2d, atleast_3d, broadcast_shapes, broadcast_tensors,
    expand as broadcast_to, clone, conj, detach, diagonal, flatten, imag, movedim as moveaxis, movedim, narrow, permute,
    ravel, real, reshape, select, squeeze, transpose as swapaxes, transpose as swapdims, t, transpose, unflatten,
    unsqueeze, view_as_complex, view_as_real,
)
from .linalg import (
    _cholesky_solve as cholesky_solve, _logdet as logdet, _svd_with_v as svd, cholesky, det, inv as inverse, matrix_exp,
    matrix_power, pinv as pinverse, slogdet,
)

newaxis = None
