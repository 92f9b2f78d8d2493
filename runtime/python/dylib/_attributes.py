"""The attributes that each class has in Python beyond those of `object`, whether or not we have them.

scripts/record_attributes.py writes this file, and src/types/missing_attributes.cpp reads it.
"""

# fmt: off
ATTRIBUTES = {
    "object": (
        "__class__ __delattr__ __dir__ __doc__ __eq__ __format__ __ge__ __getattribute__ __getstate__ __gt__ __hash__ "
        "__init__ __init_subclass__ __le__ __lt__ __ne__ __new__ __reduce__ __reduce_ex__ __repr__ __setattr__ "
        "__sizeof__ __str__ __subclasshook__"
    ),
    "NoneType": (
        "__bool__"
    ),
    "bool int": (
        "__abs__ __add__ __and__ __bool__ __ceil__ __divmod__ __float__ __floor__ __floordiv__ __getnewargs__ "
        "__index__ __int__ __invert__ __lshift__ __mod__ __mul__ __neg__ __or__ __pos__ __pow__ __radd__ __rand__ "
        "__rdivmod__ __rfloordiv__ __rlshift__ __rmod__ __rmul__ __ror__ __round__ __rpow__ __rrshift__ __rshift__ "
        "__rsub__ __rtruediv__ __rxor__ __sub__ __truediv__ __trunc__ __xor__ as_integer_ratio bit_count bit_length "
        "conjugate denominator from_bytes imag is_integer numerator real to_bytes"
    ),
    "float": (
        "__abs__ __add__ __bool__ __ceil__ __divmod__ __float__ __floor__ __floordiv__ __getformat__ __getnewargs__ "
        "__int__ __mod__ __mul__ __neg__ __pos__ __pow__ __radd__ __rdivmod__ __rfloordiv__ __rmod__ __rmul__ "
        "__round__ __rpow__ __rsub__ __rtruediv__ __sub__ __truediv__ __trunc__ as_integer_ratio conjugate fromhex "
        "hex imag is_integer real"
    ),
    "complex": (
        "__abs__ __add__ __bool__ __complex__ __getnewargs__ __mul__ __neg__ __pos__ __pow__ __radd__ __rmul__ "
        "__rpow__ __rsub__ __rtruediv__ __sub__ __truediv__ conjugate imag real"
    ),
    "str": (
        "__add__ __contains__ __getitem__ __getnewargs__ __iter__ __len__ __mod__ __mul__ __rmod__ __rmul__ "
        "capitalize casefold center count encode endswith expandtabs find format format_map index isalnum isalpha "
        "isascii isdecimal isdigit isidentifier islower isnumeric isprintable isspace istitle isupper join ljust "
        "lower lstrip maketrans partition removeprefix removesuffix replace rfind rindex rjust rpartition rsplit "
        "rstrip split splitlines startswith strip swapcase title translate upper zfill"
    ),
    "bytes": (
        "__add__ __buffer__ __bytes__ __contains__ __getitem__ __getnewargs__ __iter__ __len__ __mod__ __mul__ "
        "__rmod__ __rmul__ capitalize center count decode endswith expandtabs find fromhex hex index isalnum isalpha "
        "isascii isdigit islower isspace istitle isupper join ljust lower lstrip maketrans partition removeprefix "
        "removesuffix replace rfind rindex rjust rpartition rsplit rstrip split splitlines startswith strip swapcase "
        "title translate upper zfill"
    ),
    "bytearray": (
        "__add__ __alloc__ __buffer__ __contains__ __delitem__ __getitem__ __iadd__ __imul__ __iter__ __len__ __mod__ "
        "__mul__ __release_buffer__ __rmod__ __rmul__ __setitem__ append capitalize center clear copy count decode "
        "endswith expandtabs extend find fromhex hex index insert isalnum isalpha isascii isdigit islower isspace "
        "istitle isupper join ljust lower lstrip maketrans partition pop remove removeprefix removesuffix replace "
        "reverse rfind rindex rjust rpartition rsplit rstrip split splitlines startswith strip swapcase title "
        "translate upper zfill"
    ),
    "tuple": (
        "__add__ __class_getitem__ __contains__ __getitem__ __getnewargs__ __iter__ __len__ __mul__ __rmul__ count "
        "index"
    ),
    "list": (
        "__add__ __class_getitem__ __contains__ __delitem__ __getitem__ __iadd__ __imul__ __iter__ __len__ __mul__ "
        "__reversed__ __rmul__ __setitem__ append clear copy count extend index insert pop remove reverse sort"
    ),
    "dict": (
        "__class_getitem__ __contains__ __delitem__ __getitem__ __ior__ __iter__ __len__ __or__ __reversed__ __ror__ "
        "__setitem__ clear copy fromkeys get items keys pop popitem setdefault update values"
    ),
    "set": (
        "__and__ __class_getitem__ __contains__ __iand__ __ior__ __isub__ __iter__ __ixor__ __len__ __or__ __rand__ "
        "__ror__ __rsub__ __rxor__ __sub__ __xor__ add clear copy difference difference_update discard intersection "
        "intersection_update isdisjoint issubset issuperset pop remove symmetric_difference "
        "symmetric_difference_update union update"
    ),
    "frozenset": (
        "__and__ __class_getitem__ __contains__ __iter__ __len__ __or__ __rand__ __ror__ __rsub__ __rxor__ __sub__ "
        "__xor__ copy difference intersection isdisjoint issubset issuperset symmetric_difference union"
    ),
    "range": (
        "__bool__ __contains__ __getitem__ __iter__ __len__ __reversed__ count index start step stop"
    ),
    "slice": (
        "indices start step stop"
    ),
    "dict_keys dict_items": (
        "__and__ __contains__ __iter__ __len__ __or__ __rand__ __reversed__ __ror__ __rsub__ __rxor__ __sub__ __xor__ "
        "isdisjoint mapping"
    ),
    "dict_values": (
        "__iter__ __len__ __reversed__ mapping"
    ),
    "generator": (
        "__del__ __iter__ __name__ __next__ __qualname__ close gi_code gi_frame gi_running gi_suspended gi_yieldfrom "
        "send throw"
    ),
    "type": (
        "__annotations__ __base__ __bases__ __basicsize__ __call__ __dict__ __dictoffset__ __flags__ "
        "__instancecheck__ __itemsize__ __module__ __mro__ __name__ __or__ __prepare__ __qualname__ __ror__ "
        "__subclasscheck__ __subclasses__ __text_signature__ __type_params__ __weakref__ __weakrefoffset__ method mro"
    ),
    "function": (
        "__annotations__ __builtins__ __call__ __closure__ __code__ __defaults__ __dict__ __get__ __globals__ "
        "__kwdefaults__ __module__ __name__ __qualname__ __type_params__"
    ),
    "method": (
        "__call__ __func__ __self__"
    ),
    "property": (
        "__delete__ __get__ __isabstractmethod__ __set__ __set_name__ deleter fdel fget fset getter setter"
    ),
    "functools.partial": (
        "__call__ __class_getitem__ __dict__ __module__ __setstate__ __vectorcalloffset__ args func keywords"
    ),
    "_io.TextIOWrapper": (
        "_CHUNK_SIZE __del__ __dict__ __enter__ __exit__ __iter__ __module__ __next__ _checkClosed _checkReadable "
        "_checkSeekable _checkWritable _finalizing buffer close closed detach encoding errors fileno flush isatty "
        "line_buffering mode name newlines read readable readline readlines reconfigure seek seekable tell truncate "
        "writable write write_through writelines"
    ),
    "_io.BufferedRandom": (
        "__del__ __dict__ __enter__ __exit__ __iter__ __module__ __next__ _checkClosed _checkReadable _checkSeekable "
        "_checkWritable _dealloc_warn _finalizing close closed detach fileno flush isatty mode name peek raw read "
        "read1 readable readinto readinto1 readline readlines seek seekable tell truncate writable write writelines"
    ),
    "_io.StringIO": (
        "__del__ __dict__ __enter__ __exit__ __iter__ __module__ __next__ __setstate__ _checkClosed _checkReadable "
        "_checkSeekable _checkWritable close closed detach encoding errors fileno flush getvalue isatty "
        "line_buffering newlines read readable readline readlines seek seekable tell truncate writable write "
        "writelines"
    ),
    "_io.BytesIO": (
        "__del__ __dict__ __enter__ __exit__ __iter__ __module__ __next__ __setstate__ _checkClosed _checkReadable "
        "_checkSeekable _checkWritable close closed detach fileno flush getbuffer getvalue isatty read read1 readable "
        "readinto readinto1 readline readlines seek seekable tell truncate writable write writelines"
    ),
    "re.Pattern": (
        "__class_getitem__ __copy__ __deepcopy__ __module__ findall finditer flags fullmatch groupindex groups match "
        "pattern scanner search split sub subn"
    ),
    "re.Match": (
        "__class_getitem__ __copy__ __deepcopy__ __getitem__ __module__ end endpos expand group groupdict groups "
        "lastgroup lastindex pos re regs span start string"
    ),
    "collections.deque": (
        "__add__ __class_getitem__ __contains__ __copy__ __delitem__ __getitem__ __iadd__ __imul__ __iter__ __len__ "
        "__module__ __mul__ __reversed__ __rmul__ __setitem__ append appendleft clear copy count extend extendleft "
        "index insert maxlen pop popleft remove reverse rotate"
    ),
    "collections.Counter": (
        "__add__ __and__ __class_getitem__ __contains__ __delitem__ __dict__ __getitem__ __iadd__ __iand__ __ior__ "
        "__isub__ __iter__ __len__ __missing__ __module__ __neg__ __or__ __pos__ __reversed__ __ror__ __setitem__ "
        "__sub__ __weakref__ _keep_positive clear copy elements fromkeys get items keys most_common pop popitem "
        "setdefault subtract total update values"
    ),
    "collections.OrderedDict": (
        "__class_getitem__ __contains__ __delitem__ __dict__ __getitem__ __ior__ __iter__ __len__ __or__ __reversed__ "
        "__ror__ __setitem__ clear copy fromkeys get items keys move_to_end pop popitem setdefault update values"
    ),
    "collections.ChainMap": (
        "_MutableMapping__marker __abstractmethods__ __bool__ __class_getitem__ __contains__ __copy__ __delitem__ "
        "__dict__ __getitem__ __ior__ __iter__ __len__ __missing__ __module__ __or__ __reversed__ __ror__ __setitem__ "
        "__slots__ __weakref__ _abc_impl clear copy fromkeys get items keys maps new_child parents pop popitem "
        "setdefault update values"
    ),
    "collections.defaultdict": (
        "__class_getitem__ __contains__ __copy__ __delitem__ __getitem__ __ior__ __iter__ __len__ __missing__ "
        "__module__ __or__ __reversed__ __ror__ __setitem__ clear copy default_factory fromkeys get items keys pop "
        "popitem setdefault update values"
    ),
    "fractions.Fraction": (
        "__abs__ __abstractmethods__ __add__ __bool__ __ceil__ __complex__ __copy__ __deepcopy__ __divmod__ __float__ "
        "__floor__ __floordiv__ __int__ __mod__ __module__ __mul__ __neg__ __pos__ __pow__ __radd__ __rdivmod__ "
        "__rfloordiv__ __rmod__ __rmul__ __round__ __rpow__ __rsub__ __rtruediv__ __slots__ __sub__ __truediv__ "
        "__trunc__ _abc_impl _add _denominator _div _divmod _floordiv _from_coprime_ints _mod _mul _numerator "
        "_operator_fallbacks _richcmp _sub as_integer_ratio conjugate denominator from_decimal from_float imag "
        "is_integer limit_denominator numerator real"
    ),
    "random.Random": (
        "VERSION __dict__ __module__ __setstate__ __weakref__ _randbelow _randbelow_with_getrandbits "
        "_randbelow_without_getrandbits betavariate binomialvariate choice choices expovariate gammavariate gauss "
        "gauss_next getrandbits getstate lognormvariate normalvariate paretovariate randbytes randint random "
        "randrange sample seed setstate shuffle triangular uniform vonmisesvariate weibullvariate"
    ),
    "numpy.ndarray": (
        "T __abs__ __add__ __and__ __array__ __array_finalize__ __array_function__ __array_interface__ "
        "__array_namespace__ __array_priority__ __array_struct__ __array_ufunc__ __array_wrap__ __bool__ __buffer__ "
        "__class_getitem__ __complex__ __contains__ __copy__ __deepcopy__ __delitem__ __divmod__ __dlpack__ "
        "__dlpack_device__ __float__ __floordiv__ __getitem__ __iadd__ __iand__ __ifloordiv__ __ilshift__ __imatmul__ "
        "__imod__ __imul__ __index__ __int__ __invert__ __ior__ __ipow__ __irshift__ __isub__ __iter__ __itruediv__ "
        "__ixor__ __len__ __lshift__ __matmul__ __mod__ __mul__ __neg__ __or__ __pos__ __pow__ __radd__ __rand__ "
        "__rdivmod__ __rfloordiv__ __rlshift__ __rmatmul__ __rmod__ __rmul__ __ror__ __rpow__ __rrshift__ __rshift__ "
        "__rsub__ __rtruediv__ __rxor__ __setitem__ __setstate__ __sub__ __truediv__ __xor__ _set_dtype _set_shape "
        "all any argmax argmin argpartition argsort astype base byteswap choose clip compress conj conjugate copy "
        "ctypes cumprod cumsum data device diagonal dot dtype dump dumps fill flags flat flatten getfield imag item "
        "itemsize mT max mean min nbytes ndim nonzero partition prod put ravel real repeat reshape resize round "
        "searchsorted setfield setflags shape size sort squeeze std strides sum swapaxes take to_device tobytes "
        "tofile tolist trace transpose var view"
    ),
    "numpy.lib.npyio.NpzFile": (
        "_MAX_REPR_ARRAY_COUNT __abstractmethods__ __class_getitem__ __contains__ __del__ __dict__ __enter__ __exit__ "
        "__getitem__ __iter__ __len__ __module__ __reversed__ __slots__ __weakref__ _abc_impl _files _module_source "
        "allow_pickle close f fid files get items keys max_header_size pickle_kwargs values zip"
    ),
    "numpy.bool": (
        "T __abs__ __add__ __and__ __array__ __array_interface__ __array_namespace__ __array_priority__ "
        "__array_struct__ __array_wrap__ __bool__ __buffer__ __class_getitem__ __copy__ __deepcopy__ __divmod__ "
        "__float__ __floordiv__ __getitem__ __int__ __invert__ __lshift__ __mod__ __mul__ __neg__ __or__ __pos__ "
        "__pow__ __radd__ __rand__ __rdivmod__ __rfloordiv__ __rlshift__ __rmod__ __rmul__ __ror__ __rpow__ "
        "__rrshift__ __rshift__ __rsub__ __rtruediv__ __rxor__ __setstate__ __sub__ __truediv__ __xor__ all any "
        "argmax argmin argsort astype base byteswap choose clip compress conj conjugate copy cumprod cumsum data "
        "device diagonal dtype dump dumps fill flags flat flatten getfield imag item itemsize max mean min nbytes "
        "ndim nonzero prod put ravel real repeat reshape resize round searchsorted setfield setflags shape size sort "
        "squeeze std strides sum swapaxes take to_device tobytes tofile tolist trace transpose var view"
    ),
    "numpy.int8 numpy.int16 numpy.int32 numpy.int64 numpy.uint8 numpy.uint16 numpy.uint32 numpy.uint64": (
        "T __abs__ __add__ __and__ __array__ __array_interface__ __array_namespace__ __array_priority__ "
        "__array_struct__ __array_wrap__ __bool__ __buffer__ __class_getitem__ __copy__ __deepcopy__ __divmod__ "
        "__float__ __floordiv__ __getitem__ __index__ __int__ __invert__ __lshift__ __mod__ __mul__ __neg__ __or__ "
        "__pos__ __pow__ __radd__ __rand__ __rdivmod__ __rfloordiv__ __rlshift__ __rmod__ __rmul__ __ror__ __round__ "
        "__rpow__ __rrshift__ __rshift__ __rsub__ __rtruediv__ __rxor__ __setstate__ __sub__ __truediv__ __xor__ all "
        "any argmax argmin argsort astype base bit_count byteswap choose clip compress conj conjugate copy cumprod "
        "cumsum data denominator device diagonal dtype dump dumps fill flags flat flatten getfield imag is_integer "
        "item itemsize max mean min nbytes ndim nonzero numerator prod put ravel real repeat reshape resize round "
        "searchsorted setfield setflags shape size sort squeeze std strides sum swapaxes take to_device tobytes "
        "tofile tolist trace transpose var view"
    ),
    "numpy.float32": (
        "T __abs__ __add__ __and__ __array__ __array_interface__ __array_namespace__ __array_priority__ "
        "__array_struct__ __array_wrap__ __bool__ __buffer__ __class_getitem__ __copy__ __deepcopy__ __divmod__ "
        "__float__ __floordiv__ __getitem__ __int__ __invert__ __lshift__ __mod__ __mul__ __neg__ __or__ __pos__ "
        "__pow__ __radd__ __rand__ __rdivmod__ __rfloordiv__ __rlshift__ __rmod__ __rmul__ __ror__ __round__ __rpow__ "
        "__rrshift__ __rshift__ __rsub__ __rtruediv__ __rxor__ __setstate__ __sub__ __truediv__ __xor__ all any "
        "argmax argmin argsort as_integer_ratio astype base byteswap choose clip compress conj conjugate copy cumprod "
        "cumsum data device diagonal dtype dump dumps fill flags flat flatten getfield imag is_integer item itemsize "
        "max mean min nbytes ndim nonzero prod put ravel real repeat reshape resize round searchsorted setfield "
        "setflags shape size sort squeeze std strides sum swapaxes take to_device tobytes tofile tolist trace "
        "transpose var view"
    ),
    "numpy.float64": (
        "T __abs__ __add__ __and__ __array__ __array_interface__ __array_namespace__ __array_priority__ "
        "__array_struct__ __array_wrap__ __bool__ __buffer__ __ceil__ __class_getitem__ __copy__ __deepcopy__ "
        "__divmod__ __float__ __floor__ __floordiv__ __getformat__ __getitem__ __getnewargs__ __int__ __invert__ "
        "__lshift__ __mod__ __mul__ __neg__ __or__ __pos__ __pow__ __radd__ __rand__ __rdivmod__ __rfloordiv__ "
        "__rlshift__ __rmod__ __rmul__ __ror__ __round__ __rpow__ __rrshift__ __rshift__ __rsub__ __rtruediv__ "
        "__rxor__ __setstate__ __sub__ __truediv__ __trunc__ __xor__ all any argmax argmin argsort as_integer_ratio "
        "astype base byteswap choose clip compress conj conjugate copy cumprod cumsum data device diagonal dtype dump "
        "dumps fill flags flat flatten fromhex getfield hex imag is_integer item itemsize max mean min nbytes ndim "
        "nonzero prod put ravel real repeat reshape resize round searchsorted setfield setflags shape size sort "
        "squeeze std strides sum swapaxes take to_device tobytes tofile tolist trace transpose var view"
    ),
    "numpy.complex64": (
        "T __abs__ __add__ __and__ __array__ __array_interface__ __array_namespace__ __array_priority__ "
        "__array_struct__ __array_wrap__ __bool__ __buffer__ __class_getitem__ __complex__ __copy__ __deepcopy__ "
        "__divmod__ __float__ __floordiv__ __getitem__ __int__ __invert__ __lshift__ __mod__ __mul__ __neg__ __or__ "
        "__pos__ __pow__ __radd__ __rand__ __rdivmod__ __rfloordiv__ __rlshift__ __rmod__ __rmul__ __ror__ __rpow__ "
        "__rrshift__ __rshift__ __rsub__ __rtruediv__ __rxor__ __setstate__ __sub__ __truediv__ __xor__ all any "
        "argmax argmin argsort astype base byteswap choose clip compress conj conjugate copy cumprod cumsum data "
        "device diagonal dtype dump dumps fill flags flat flatten getfield imag item itemsize max mean min nbytes "
        "ndim nonzero prod put ravel real repeat reshape resize round searchsorted setfield setflags shape size sort "
        "squeeze std strides sum swapaxes take to_device tobytes tofile tolist trace transpose var view"
    ),
    "numpy.complex128": (
        "T __abs__ __add__ __and__ __array__ __array_interface__ __array_namespace__ __array_priority__ "
        "__array_struct__ __array_wrap__ __bool__ __buffer__ __class_getitem__ __complex__ __copy__ __deepcopy__ "
        "__divmod__ __float__ __floordiv__ __getitem__ __getnewargs__ __int__ __invert__ __lshift__ __mod__ __mul__ "
        "__neg__ __or__ __pos__ __pow__ __radd__ __rand__ __rdivmod__ __rfloordiv__ __rlshift__ __rmod__ __rmul__ "
        "__ror__ __rpow__ __rrshift__ __rshift__ __rsub__ __rtruediv__ __rxor__ __setstate__ __sub__ __truediv__ "
        "__xor__ all any argmax argmin argsort astype base byteswap choose clip compress conj conjugate copy cumprod "
        "cumsum data device diagonal dtype dump dumps fill flags flat flatten getfield imag item itemsize max mean "
        "min nbytes ndim nonzero prod put ravel real repeat reshape resize round searchsorted setfield setflags shape "
        "size sort squeeze std strides sum swapaxes take to_device tobytes tofile tolist trace transpose var view"
    ),
    "torch.Tensor": (
        "H T __abs__ __add__ __and__ __annotations__ __array__ __array_priority__ __array_wrap__ __bool__ __complex__ "
        "__contains__ __deepcopy__ __delitem__ __dict__ __div__ __dlpack__ __dlpack_c_exchange_api__ "
        "__dlpack_device__ __float__ __floordiv__ __getitem__ __iadd__ __iand__ __idiv__ __ifloordiv__ __ilshift__ "
        "__imod__ __imul__ __index__ __int__ __invert__ __ior__ __ipow__ __irshift__ __isub__ __iter__ __itruediv__ "
        "__ixor__ __len__ __long__ __lshift__ __matmul__ __mod__ __module__ __mul__ __neg__ __nonzero__ __or__ "
        "__pos__ __pow__ __radd__ __rand__ __rdiv__ __reversed__ __rfloordiv__ __rlshift__ __rmatmul__ __rmod__ "
        "__rmul__ __ror__ __rpow__ __rrshift__ __rshift__ __rsub__ __rtruediv__ __rxor__ __setitem__ __setstate__ "
        "__sub__ __torch_dispatch__ __torch_function__ __truediv__ __weakref__ __xor__ _addmm_activation "
        "_autocast_to_full_precision _autocast_to_reduced_precision _backward_hooks _base _cdata "
        "_clear_non_serializable_cached_data _coalesced_ _conj _conj_physical _dimI _dimV _dtensor__new__ "
        "_fix_weakref _grad _grad_fn _has_symbolic_sizes_strides _indices _is_all_true _is_any_true _is_view "
        "_is_zerotensor _lazy_clone _make_subclass _make_wrapper_subclass _neg_view _nested_tensor_size "
        "_nested_tensor_storage_offsets _nested_tensor_strides _nnz _philox_normal_ _philox_uniform_ "
        "_post_accumulate_grad_hooks _python_dispatch _reduce_ex_internal _rev_view_func_unsafe "
        "_sparse_mask_projection _to_dense _to_sparse _to_sparse_bsc _to_sparse_bsr _to_sparse_csc _to_sparse_csr "
        "_typed_storage _use_count _values _version _view_func _view_func_unsafe abs abs_ absolute absolute_ acos "
        "acos_ acosh acosh_ add add_ addbmm addbmm_ addcdiv addcdiv_ addcmul addcmul_ addmm addmm_ addmv addmv_ addr "
        "addr_ adjoint all allclose amax amin aminmax angle any apply_ arccos arccos_ arccosh arccosh_ arcsin arcsin_ "
        "arcsinh arcsinh_ arctan arctan2 arctan2_ arctan_ arctanh arctanh_ argmax argmin argsort argwhere as_strided "
        "as_strided_ as_strided_scatter as_subclass asin asin_ asinh asinh_ atan atan2 atan2_ atan_ atanh atanh_ "
        "backward baddbmm baddbmm_ bernoulli bernoulli_ bfloat16 bincount bitwise_and bitwise_and_ bitwise_left_shift "
        "bitwise_left_shift_ bitwise_not bitwise_not_ bitwise_or bitwise_or_ bitwise_right_shift bitwise_right_shift_ "
        "bitwise_xor bitwise_xor_ bmm bool broadcast_to byte cauchy_ ccol_indices cdouble ceil ceil_ cfloat chalf "
        "char cholesky cholesky_inverse cholesky_solve chunk clamp clamp_ clamp_max clamp_max_ clamp_min clamp_min_ "
        "clip clip_ clone coalesce col_indices conj conj_physical conj_physical_ const_data_ptr contiguous copy_ "
        "copysign copysign_ corrcoef cos cos_ cosh cosh_ count_nonzero cov cpu cross crow_indices cuda cummax cummin "
        "cumprod cumprod_ cumsum cumsum_ data data_ptr deg2rad deg2rad_ dense_dim dequantize det detach detach_ "
        "device diag diag_embed diagflat diagonal diagonal_scatter diff digamma digamma_ dim dim_order dist div div_ "
        "divide divide_ dot double dsplit dtype eig element_size eq eq_ equal erf erf_ erfc erfc_ erfinv erfinv_ exp "
        "exp2 exp2_ exp_ expand expand_as expm1 expm1_ exponential_ fill_ fill_diagonal_ fix fix_ flatten flip fliplr "
        "flipud float float_power float_power_ floor floor_ floor_divide floor_divide_ fmax fmin fmod fmod_ frac "
        "frac_ frexp gather gcd gcd_ ge ge_ geometric_ geqrf ger get_device grad grad_dtype grad_fn greater greater_ "
        "greater_equal greater_equal_ gt gt_ half hardshrink hash_tensor heaviside heaviside_ histc histogram hsplit "
        "hypot hypot_ i0 i0_ igamma igamma_ igammac igammac_ imag index index_add index_add_ index_copy index_copy_ "
        "index_fill index_fill_ index_put index_put_ index_reduce index_reduce_ index_select indices inner int "
        "int_repr inverse ipu is_coalesced is_complex is_conj is_contiguous is_cpu is_cuda is_distributed "
        "is_floating_point is_inference is_ipu is_leaf is_maia is_meta is_mkldnn is_mps is_mtia is_neg is_nested "
        "is_nonzero is_pinned is_quantized is_same_size is_set_to is_shared is_signed is_sparse is_sparse_csr "
        "is_vulkan is_xla is_xpu isclose isfinite isinf isnan isneginf isposinf isreal istft item itemsize kron "
        "kthvalue layout lcm lcm_ ldexp ldexp_ le le_ lerp lerp_ less less_ less_equal less_equal_ lgamma lgamma_ log "
        "log10 log10_ log1p log1p_ log2 log2_ log_ log_normal_ log_softmax logaddexp logaddexp2 logcumsumexp logdet "
        "logical_and logical_and_ logical_not logical_not_ logical_or logical_or_ logical_xor logical_xor_ logit "
        "logit_ logsumexp long lstsq lt lt_ lu lu_solve mH mT map2_ map_ masked_fill masked_fill_ masked_scatter "
        "masked_scatter_ masked_select matmul matrix_exp matrix_power max maximum mean median min minimum mm mode "
        "module_load moveaxis movedim msort mtia mul mul_ multinomial multiply multiply_ mv mvlgamma mvlgamma_ name "
        "nan_to_num nan_to_num_ nanmean nanmedian nanquantile nansum narrow narrow_copy nbytes ndim ndimension ne ne_ "
        "neg neg_ negative negative_ nelement new new_empty new_empty_strided new_full new_ones new_tensor new_zeros "
        "nextafter nextafter_ nonzero nonzero_static norm normal_ not_equal not_equal_ numel numpy orgqr ormqr outer "
        "output_nr permute pin_memory pinverse polygamma polygamma_ positive pow pow_ prelu prod put put_ "
        "q_per_channel_axis q_per_channel_scales q_per_channel_zero_points q_scale q_zero_point qr qscheme quantile "
        "rad2deg rad2deg_ random_ ravel real reciprocal reciprocal_ record_stream register_hook "
        "register_post_accumulate_grad_hook reinforce relu relu_ remainder remainder_ renorm renorm_ repeat "
        "repeat_interleave requires_grad requires_grad_ reshape reshape_as resize resize_ resize_as resize_as_ "
        "resize_as_sparse_ resolve_conj resolve_neg retain_grad retains_grad roll rot90 round round_ row_indices "
        "rsqrt rsqrt_ scatter scatter_ scatter_add scatter_add_ scatter_reduce scatter_reduce_ select select_scatter "
        "set_ sgn sgn_ shape share_memory_ short sigmoid sigmoid_ sign sign_ signbit sin sin_ sinc sinc_ sinh sinh_ "
        "size slice_inverse slice_scatter slogdet smm softmax solve sort sparse_dim sparse_mask sparse_resize_ "
        "sparse_resize_and_clear_ split split_with_sizes sqrt sqrt_ square square_ squeeze squeeze_ sspaddmm std stft "
        "storage storage_offset storage_type stride sub sub_ subtract subtract_ sum sum_to_size svd swapaxes "
        "swapaxes_ swapdims swapdims_ symeig t t_ take take_along_dim tan tan_ tanh tanh_ tensor_split tile to "
        "to_dense to_mkldnn to_padded_tensor to_sparse to_sparse_bsc to_sparse_bsr to_sparse_coo to_sparse_csc "
        "to_sparse_csr tolist topk trace transpose transpose_ triangular_solve tril tril_ triu triu_ true_divide "
        "true_divide_ trunc trunc_ type type_as unbind unflatten unfold uniform_ unique unique_consecutive "
        "unsafe_chunk unsafe_split unsafe_split_with_sizes unsqueeze unsqueeze_ untyped_storage values var vdot view "
        "view_as volatile vsplit where xlogy xlogy_ xpu zero_"
    ),
    "torch.Size": (
        "__add__ __class_getitem__ __contains__ __getitem__ __getnewargs__ __iter__ __len__ __mul__ __radd__ __rmul__ "
        "count index numel"
    ),
    "numpy.dtype": (
        "__bool__ __class_getitem__ __getitem__ __len__ __mul__ __rmul__ __setstate__ alignment base byteorder char "
        "descr fields flags hasobject isalignedstruct isbuiltin isnative itemsize kind metadata name names ndim "
        "newbyteorder num shape str subdtype type"
    ),
    "numpy.random.Generator": (
        "__setstate__ _bit_generator _poisson_lam_max beta binomial bit_generator bytes chisquare choice dirichlet "
        "exponential f gamma geometric gumbel hypergeometric integers laplace logistic lognormal logseries "
        "multinomial multivariate_hypergeometric multivariate_normal negative_binomial noncentral_chisquare "
        "noncentral_f normal pareto permutation permuted poisson power random rayleigh shuffle spawn standard_cauchy "
        "standard_exponential standard_gamma standard_normal standard_t triangular uniform vonmises wald weibull zipf"
    ),
    "numpy.random.RandomState": (
        "__pyx_vtable__ __setstate__ _bit_generator _poisson_lam_max beta binomial bytes chisquare choice dirichlet "
        "exponential f gamma geometric get_state gumbel hypergeometric laplace logistic lognormal logseries "
        "multinomial multivariate_normal negative_binomial noncentral_chisquare noncentral_f normal pareto "
        "permutation poisson power rand randint randn random random_integers random_sample rayleigh seed set_state "
        "shuffle standard_cauchy standard_exponential standard_gamma standard_normal standard_t tomaxint triangular "
        "uniform vonmises wald weibull zipf"
    ),
    "torch.Generator": (
        "__module__ __setstate__ _cdata clone_state device get_offset get_state graphsafe_get_state "
        "graphsafe_set_state initial_seed manual_seed seed set_offset set_state"
    ),
    "torch.nn.modules.module.Module": (
        "T_destination __annotations__ __call__ __dict__ __getattr__ __module__ __setstate__ __weakref__ _apply "
        "_backward_hooks _backward_pre_hooks _buffers _call_impl _compiled_call_impl _forward_hooks "
        "_forward_hooks_always_called _forward_hooks_with_kwargs _forward_pre_hooks _forward_pre_hooks_with_kwargs "
        "_get_backward_hooks _get_backward_pre_hooks _get_name _is_full_backward_hook _load_from_state_dict "
        "_load_state_dict_post_hooks _load_state_dict_pre_hooks _maybe_warn_non_full_backward_hook _modules "
        "_named_members _non_persistent_buffers_set _parameters _register_load_state_dict_pre_hook "
        "_register_state_dict_hook _replicate_for_data_parallel _save_to_state_dict _slow_forward _state_dict_hooks "
        "_state_dict_pre_hooks _version _wrapped_call_impl add_module apply bfloat16 buffers call_super_init children "
        "compile cpu cuda double dump_patches eval extra_repr float forward get_buffer get_extra_state get_parameter "
        "get_submodule half ipu load_state_dict modules mtia named_buffers named_children named_modules "
        "named_parameters parameters register_backward_hook register_buffer register_forward_hook "
        "register_forward_pre_hook register_full_backward_hook register_full_backward_pre_hook "
        "register_load_state_dict_post_hook register_load_state_dict_pre_hook register_module register_parameter "
        "register_state_dict_post_hook register_state_dict_pre_hook requires_grad_ set_extra_state set_submodule "
        "share_memory state_dict to to_empty train training type xpu zero_grad"
    ),
}
