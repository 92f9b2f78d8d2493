"""The methods of Tensor that are functions of another module. One whose name ends in `_` works in place."""

from dylib.intrinsics import Any, inline, static_error

from . import (
    _arithmetic,
    _autograd,
    _creation,
    _indexing,
    _joining,
    _pointwise,
    _products,
    _random,
    _reductions,
    _selecting,
    _signals,
    _sorting,
    _statistics,
    _views,
    linalg,
)
from ._elementwise import InPlace, assign
from .nn import _softmax

__split__ = True


@inline
def _change_shape(tensor: Any, *arguments: Any) -> Any:
    return static_error("a tensor's shape cannot be changed in place", help="write x = x.unsqueeze(0), and so on")


@inline
def _use_gradient(tensor: Any, *arguments: Any, **options: Any) -> Any:
    return _autograd.refuse_autograd("a tensor's gradient")


class Methods:
    add = _arithmetic.add
    add_ = InPlace(_arithmetic.add)
    addcdiv = _arithmetic.addcdiv
    addcdiv_ = InPlace(_arithmetic.addcdiv)
    addcmul = _arithmetic.addcmul
    addcmul_ = InPlace(_arithmetic.addcmul)
    allclose = _arithmetic.allclose
    clamp = _arithmetic.clamp
    clamp_ = InPlace(_arithmetic.clamp)
    clamp_max = _arithmetic.clamp_max
    clamp_max_ = InPlace(_arithmetic.clamp_max)
    clamp_min = _arithmetic.clamp_min
    clamp_min_ = InPlace(_arithmetic.clamp_min)
    clip = _arithmetic.clamp
    clip_ = InPlace(_arithmetic.clamp)
    div = _arithmetic.div
    div_ = InPlace(_arithmetic.div)
    divide = _arithmetic.div
    equal = _arithmetic.equal
    float_power = _arithmetic.float_power
    isclose = _arithmetic.isclose
    isneginf = _arithmetic.isneginf
    isposinf = _arithmetic.isposinf
    lerp = _arithmetic.lerp
    lerp_ = InPlace(_arithmetic.lerp)
    logit = _arithmetic.logit
    masked_fill = _arithmetic.masked_fill
    masked_fill_ = InPlace(_arithmetic.masked_fill)
    nan_to_num = _arithmetic.nan_to_num
    nan_to_num_ = InPlace(_arithmetic.nan_to_num)
    positive = _arithmetic.positive
    pow = _arithmetic.power
    pow_ = InPlace(_arithmetic.power)
    round = _arithmetic.rounded
    round_ = InPlace(_arithmetic.rounded)
    square = _arithmetic.square
    square_ = InPlace(_arithmetic.square)
    sub = _arithmetic.sub
    sub_ = InPlace(_arithmetic.sub)
    subtract = _arithmetic.sub

    diag = _creation.diag
    diag_embed = _creation.diag_embed
    diagflat = _creation.diagflat
    fill_ = _creation.fill
    fill_diagonal_ = _creation.fill_diagonal
    new_empty = _creation.new_empty
    new_full = _creation.new_full
    new_ones = _creation.new_ones
    new_tensor = _creation.new_tensor
    new_zeros = _creation.new_zeros
    tril = _creation.tril
    tril_ = InPlace(_creation.tril)
    triu = _creation.triu
    triu_ = InPlace(_creation.triu)

    index_put = _indexing.index_put
    index_put_ = _indexing.index_put_

    chunk = _joining.chunk
    dsplit = _joining.dsplit
    flip = _joining.flip
    fliplr = _joining.fliplr
    flipud = _joining.flipud
    hsplit = _joining.hsplit
    repeat = _joining.repeat
    roll = _joining.roll
    rot90 = _joining.rot90
    split = _joining.split
    split_with_sizes = _joining.split_with_sizes
    tensor_split = _joining.tensor_split
    tile = _joining.tile
    unbind = _joining.unbind
    vsplit = _joining.vsplit

    abs = _pointwise.absolute
    abs_ = InPlace(_pointwise.absolute)
    absolute = _pointwise.absolute
    absolute_ = InPlace(_pointwise.absolute)
    acos = _pointwise.acos
    acos_ = InPlace(_pointwise.acos)
    arccos = _pointwise.acos
    acosh = _pointwise.acosh
    acosh_ = InPlace(_pointwise.acosh)
    angle = _pointwise.angle
    asin = _pointwise.asin
    asin_ = InPlace(_pointwise.asin)
    arcsin = _pointwise.asin
    asinh = _pointwise.asinh
    asinh_ = InPlace(_pointwise.asinh)
    atan = _pointwise.atan
    atan_ = InPlace(_pointwise.atan)
    arctan = _pointwise.atan
    atan2 = _pointwise.atan2
    atan2_ = InPlace(_pointwise.atan2)
    arctan2 = _pointwise.atan2
    atanh = _pointwise.atanh
    atanh_ = InPlace(_pointwise.atanh)
    bitwise_and = _pointwise.bitwise_and
    bitwise_and_ = InPlace(_pointwise.bitwise_and)
    bitwise_left_shift = _pointwise.bitwise_left_shift
    bitwise_not = _pointwise.bitwise_not
    bitwise_not_ = InPlace(_pointwise.bitwise_not)
    bitwise_or = _pointwise.bitwise_or
    bitwise_or_ = InPlace(_pointwise.bitwise_or)
    bitwise_right_shift = _pointwise.bitwise_right_shift
    bitwise_xor = _pointwise.bitwise_xor
    bitwise_xor_ = InPlace(_pointwise.bitwise_xor)
    ceil = _pointwise.ceil
    ceil_ = InPlace(_pointwise.ceil)
    copysign = _pointwise.copysign
    cos = _pointwise.cos
    cos_ = InPlace(_pointwise.cos)
    cosh = _pointwise.cosh
    cosh_ = InPlace(_pointwise.cosh)
    deg2rad = _pointwise.deg2rad
    eq = _pointwise.eq
    eq_ = InPlace(_pointwise.eq)
    erf = _pointwise.erf
    erf_ = InPlace(_pointwise.erf)
    erfc = _pointwise.erfc
    erfc_ = InPlace(_pointwise.erfc)
    erfinv = _pointwise.erfinv
    erfinv_ = InPlace(_pointwise.erfinv)
    exp = _pointwise.exp
    exp_ = InPlace(_pointwise.exp)
    exp2 = _pointwise.exp2
    exp2_ = InPlace(_pointwise.exp2)
    expm1 = _pointwise.expm1
    expm1_ = InPlace(_pointwise.expm1)
    fix = _pointwise.trunc
    floor = _pointwise.floor
    floor_ = InPlace(_pointwise.floor)
    floor_divide = _pointwise.floor_divide
    floor_divide_ = InPlace(_pointwise.floor_divide)
    fmax = _pointwise.fmax
    fmin = _pointwise.fmin
    fmod = _pointwise.fmod
    fmod_ = InPlace(_pointwise.fmod)
    frac = _pointwise.frac
    frac_ = InPlace(_pointwise.frac)
    gcd = _pointwise.gcd
    ge = _pointwise.ge
    ge_ = InPlace(_pointwise.ge)
    greater = _pointwise.gt
    greater_equal = _pointwise.ge
    gt = _pointwise.gt
    gt_ = InPlace(_pointwise.gt)
    heaviside = _pointwise.heaviside
    hypot = _pointwise.hypot
    isfinite = _pointwise.isfinite
    isinf = _pointwise.isinf
    isnan = _pointwise.isnan
    lcm = _pointwise.lcm
    le = _pointwise.le
    le_ = InPlace(_pointwise.le)
    less = _pointwise.lt
    less_equal = _pointwise.le
    lgamma = _pointwise.lgamma
    log = _pointwise.log
    log_ = InPlace(_pointwise.log)
    log10 = _pointwise.log10
    log10_ = InPlace(_pointwise.log10)
    log1p = _pointwise.log1p
    log1p_ = InPlace(_pointwise.log1p)
    log2 = _pointwise.log2
    log2_ = InPlace(_pointwise.log2)
    logaddexp = _pointwise.logaddexp
    logaddexp2 = _pointwise.logaddexp2
    logical_and = _pointwise.logical_and
    logical_and_ = InPlace(_pointwise.logical_and)
    logical_not = _pointwise.logical_not
    logical_not_ = InPlace(_pointwise.logical_not)
    logical_or = _pointwise.logical_or
    logical_or_ = InPlace(_pointwise.logical_or)
    logical_xor = _pointwise.logical_xor
    logical_xor_ = InPlace(_pointwise.logical_xor)
    lt = _pointwise.lt
    lt_ = InPlace(_pointwise.lt)
    maximum = _pointwise.maximum
    minimum = _pointwise.minimum
    mul = _pointwise.mul
    mul_ = InPlace(_pointwise.mul)
    multiply = _pointwise.mul
    ne = _pointwise.ne
    ne_ = InPlace(_pointwise.ne)
    neg = _pointwise.neg
    neg_ = InPlace(_pointwise.neg)
    negative = _pointwise.neg
    nextafter = _pointwise.nextafter
    not_equal = _pointwise.ne
    rad2deg = _pointwise.rad2deg
    reciprocal = _pointwise.reciprocal
    reciprocal_ = InPlace(_pointwise.reciprocal)
    relu = _pointwise.relu
    relu_ = InPlace(_pointwise.relu)
    remainder = _pointwise.remainder
    remainder_ = InPlace(_pointwise.remainder)
    rsqrt = _pointwise.rsqrt
    rsqrt_ = InPlace(_pointwise.rsqrt)
    sgn = _pointwise.sgn
    sigmoid = _pointwise.sigmoid
    sigmoid_ = InPlace(_pointwise.sigmoid)
    sign = _pointwise.sign
    sign_ = InPlace(_pointwise.sign)
    signbit = _pointwise.signbit
    sin = _pointwise.sin
    sin_ = InPlace(_pointwise.sin)
    sinc = _pointwise.sinc
    sinh = _pointwise.sinh
    sinh_ = InPlace(_pointwise.sinh)
    sqrt = _pointwise.sqrt
    sqrt_ = InPlace(_pointwise.sqrt)
    tan = _pointwise.tan
    tan_ = InPlace(_pointwise.tan)
    tanh = _pointwise.tanh
    tanh_ = InPlace(_pointwise.tanh)
    true_divide = _pointwise.true_divide
    true_divide_ = InPlace(_pointwise.true_divide)
    trunc = _pointwise.trunc
    trunc_ = InPlace(_pointwise.trunc)
    xlogy = _pointwise.xlogy

    addbmm = _products.addbmm
    addmm = _products.addmm
    addmm_ = InPlace(_products.addmm)
    addmv = _products.addmv
    addmv_ = InPlace(_products.addmv)
    addr = _products.addr
    baddbmm = _products.baddbmm
    bmm = _products.bmm
    cross = _products.cross
    dot = _products.dot
    ger = _products.outer
    inner = _products.inner
    kron = _products.kron
    matmul = _products.matmul
    mm = _products.mm
    mv = _products.mv
    outer = _products.outer
    trace = _products.trace
    vdot = _products.vdot

    bernoulli = _random.bernoulli
    bernoulli_ = _random.bernoulli_
    exponential_ = _random.exponential_
    multinomial = _random.multinomial
    normal_ = _random.normal_
    random_ = _random.random_
    uniform_ = _random.uniform_

    all = _reductions.all_true
    amax = _reductions.amax
    amin = _reductions.amin
    aminmax = _reductions.aminmax
    any = _reductions.any_true
    argmax = _reductions.argmax
    argmin = _reductions.argmin
    count_nonzero = _reductions.count_nonzero
    cummax = _reductions.cummax
    cummin = _reductions.cummin
    cumprod = _reductions.cumprod
    cumprod_ = InPlace(_reductions.cumprod)
    cumsum = _reductions.cumsum
    cumsum_ = InPlace(_reductions.cumsum)
    logcumsumexp = _reductions.logcumsumexp
    logsumexp = _reductions.logsumexp
    max = _reductions.highest
    mean = _reductions.mean
    min = _reductions.lowest
    nanmean = _reductions.nanmean
    nansum = _reductions.nansum
    prod = _reductions.prod
    sum = _reductions.total

    argwhere = _selecting.nonzero
    gather = _selecting.gather
    index_add = _selecting.index_add
    index_add_ = _selecting.index_add_
    index_copy = _selecting.index_copy
    index_copy_ = _selecting.index_copy_
    index_fill = _selecting.index_fill
    index_fill_ = _selecting.index_fill_
    index_select = _selecting.index_select
    masked_scatter = _selecting.masked_scatter
    masked_scatter_ = _selecting.masked_scatter_
    masked_select = _selecting.masked_select
    nonzero = _selecting.nonzero
    repeat_interleave = _selecting.repeat_interleave
    scatter = _selecting.scatter
    scatter_ = _selecting.scatter_
    scatter_add = _selecting.scatter_add
    scatter_add_ = _selecting.scatter_add_
    scatter_reduce = _selecting.scatter_reduce
    scatter_reduce_ = _selecting.scatter_reduce_
    take = _selecting.take
    take_along_dim = _selecting.take_along_dim

    istft = _signals.istft
    stft = _signals.stft

    log_softmax = _softmax.log_softmax
    softmax = _softmax.softmax

    argsort = _sorting.argsort
    bincount = _sorting.bincount
    histc = _sorting.histc
    kthvalue = _sorting.kthvalue
    median = _sorting.median
    mode = _sorting.mode
    quantile = _sorting.quantile
    sort = _sorting.sort
    topk = _sorting.topk
    unique = _sorting.unique
    unique_consecutive = _sorting.unique_consecutive

    corrcoef = _statistics.corrcoef
    cov = _statistics.cov
    diff = _statistics.diff
    dist = _statistics.dist
    norm = _statistics.norm
    std = _statistics.std
    var = _statistics.var

    adjoint = _views.adjoint
    as_strided = _views.as_strided
    broadcast_to = _views.expand
    clone = _views.clone
    conj = _views.conj
    contiguous = _views.contiguous
    detach = _views.detach
    diagonal = _views.diagonal
    expand = _views.expand
    expand_as = _views.expand_as
    flatten = _views.flatten
    is_contiguous = _views.is_contiguous
    moveaxis = _views.movedim
    movedim = _views.movedim
    narrow = _views.narrow
    permute = _views.permute
    ravel = _views.ravel
    reshape = _views.reshape
    reshape_as = _views.reshape_as
    select = _views.select
    squeeze = _views.squeeze
    swapaxes = _views.transpose
    swapdims = _views.transpose
    t = _views.t
    transpose = _views.transpose
    unflatten = _views.unflatten
    unfold = _views.unfold
    unsqueeze = _views.unsqueeze
    view = _views.view
    view_as = _views.view_as

    cholesky = linalg.cholesky
    cholesky_solve = linalg._cholesky_solve
    det = linalg.det
    inverse = linalg.inv
    logdet = linalg._logdet
    matrix_exp = linalg.matrix_exp
    matrix_power = linalg.matrix_power
    pinverse = linalg.pinv
    slogdet = linalg.slogdet
    svd = linalg._svd_with_v

    backward = register_hook = retain_grad = _use_gradient
    resize_ = squeeze_ = t_ = transpose_ = unsqueeze_ = _change_shape

    @inline
    def where(self, condition: Any, other: Any) -> Any:
        return _arithmetic.where(condition, self, other)

    @inline
    def zero_(self) -> Any:
        return _creation.fill(self, False)

    @inline
    def copy_(self, src: Any, non_blocking: Any = False) -> Any:
        assign(self, src)
        return self
