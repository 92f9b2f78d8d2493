"""Making tensors, converting them, asking about them, and printing them."""

from table import BOOL, FLAG, FLOAT, ROUNDED, SUMMED, Array, Float, Int, OneOf, Static

from ._forms import EVERY, INTEGER, ORDERED, REAL, calls, with_in_place

_NAMES = "bool uint8 int8 int16 short int32 int int64 long float32 float float64 double"
DTYPE = Static(*(f"torch.{name}" for name in _NAMES.split()))
MAYBE_DTYPE = Static("None", "None", "torch.float64", "torch.int32", "torch.complex64", "torch.complex128")
_KINDS = ("Bool", "Byte", "Char", "Short", "Int", "Long", "Float", "Double")

CALLS = [
    *calls(
        """
        torch.zeros(n, m, dtype=dtype), torch.ones((n,), dtype=dtype), torch.empty([n, 0], dtype=dtype)
        torch.zeros(size=(n, 2), device="cpu"), torch.ones([n, m][: n % 3]), torch.zeros(()), torch.eye(n, m),
            torch.eye(n)
        torch.full((n, m), x), torch.full([n], m, dtype=dtype), torch.full((), True), torch.scalar_tensor(m)
        torch.arange(n), torch.arange(n, m), torch.arange(start=1, end=9, step=m, dtype=dtype)
        torch.arange(x), torch.arange(-1, x, 0.3), torch.arange(0, n, 2, dtype=torch.float),
            torch.arange(torch.tensor(m))
        torch.linspace(x, 3, n), torch.linspace(0, 1, steps=m, dtype=torch.double), torch.logspace(x, 2, n, base=2.0)
        torch.triu_indices(n, m, k), torch.tril_indices(n, m, k)
        torch.tensor([[n, 2], [m, x]]), torch.tensor(n), torch.tensor([n > m], dtype=dtype), torch.tensor([]),
            torch.tensor(1j)
        torch.tensor([[i * x] * 2 for i in range(n + 2)]), torch.tensor(range(n + 2)), torch.as_tensor((n, m))
        torch.tensor([torch.tensor(n), torch.tensor(x, dtype=torch.double)]), torch.tensor([np.float64(x), 1.0])
        torch.Tensor([n, m]), torch.Tensor(n, 0), torch.Tensor(), kind([n > m, True]), kind(n, m).shape
        torch.Size([n, m]), str(torch.Size([n, m])[1:] + (2,)), str((2,) + torch.Size([n])), torch.Size([n, m]).numel()
        torch.broadcast_shapes((n + 1, 1), (m,), (2, 1, 1)), torch.broadcast_shapes([3, m][: k % 3], (3,))
        """,
        tolerance=ROUNDED,
        n=Int(-1, 5),
        m=Int(0, 5),
        k=Int(-3, 3),
        x=Float(0, 4),
        dtype=MAYBE_DTYPE,
        kind=Static(*(f"torch.{kind}Tensor" for kind in _KINDS)),
    ),
    *calls(
        """
        torch.hann_window(n, flag), torch.hamming_window(n, flag), torch.blackman_window(n, flag),
            torch.bartlett_window(n, flag, dtype=torch.float64)
        """,
        tolerance=SUMMED,
        n=Int(-1, 9),
        flag=FLAG,
    ),
    *calls(
        """
        dtype, dtype.is_floating_point, dtype.is_signed, dtype.itemsize, dtype == torch.float,
            isinstance(dtype, torch.dtype)
        torch.promote_types(dtype, other), torch.can_cast(dtype, other), torch.get_default_dtype()
        torch.half, torch.float16, torch.bfloat16, torch.cfloat, torch.cdouble, torch.e, torch.pi, torch.inf, torch.nan
        f = torch.finfo(torch.float32); f.min, f.max, f.eps, f.tiny, f.resolution, f.bits, repr(f),
            torch.finfo(torch.double).eps
        torch.set_default_device("cpu"), torch.set_default_dtype(torch.float32), torch.set_num_threads(1),
            torch.set_float32_matmul_precision("highest"), torch.use_deterministic_algorithms(False)
        torch.no_grad()(abs)(-1), torch.inference_mode()(abs)(-2), torch.autocast("cpu", enabled=False)(abs)(-3)
        f = torch.iinfo(torch.int16); f.min, f.max, f.bits, repr(f), torch.iinfo(torch.int64).max
        torch.device("cpu"), str(torch.device("cpu")), torch.device("cpu").type, torch.strided, torch.channels_last,
            isinstance(torch.strided, torch.layout), isinstance(torch.preserve_format, torch.memory_format)
        """,
        dtype=DTYPE,
        other=DTYPE,
    ),
    *calls(
        """
        torch.zeros_like(a), torch.ones_like(a, dtype=dtype), torch.full_like(a, k), layout(torch.empty_like(a))
        a.new_zeros(k, 2), a.new_ones((k,)), a.new_full((2,), k), a.new_empty(k, 0), a.new_tensor([k, 1])
        torch.tensor(a.numpy()), torch.as_tensor(a), torch.asarray(a.numpy()), torch.from_numpy(a.numpy()),
            np.asarray(a)
        a.to(dtype), a.to("cpu", dtype), a.to(b), a.to(device=a.device, copy=True), a.type(dtype), a.type_as(b), a.cpu()
        a.bool(), a.byte(), a.char(), a.short(), a.int(), a.long(), a.float(), a.double(), a.cfloat(), a.cdouble()
        np.negative(a.float()), np.maximum(2, a), np.greater(a, b)
        a.type(), a.type(torch.DoubleTensor), a.type("torch.LongTensor"), isinstance(a, torch.FloatTensor)
        a.dim(), a.ndim, a.ndimension(), str(a.shape), a.size(), <numel>(a), a.nelement(), a.dtype, a.shape == b.shape
        a.element_size(), a.itemsize, a.nbytes, <is_floating_point>(a), <is_complex>(a), a.is_signed(),
            torch.is_tensor(a)
        a.is_cpu, a.is_cuda, a.is_mps, a.is_meta, a.is_sparse, a.is_nested, a.is_quantized, a.layout, a.requires_grad,
            a.grad
        a.size(k - 2), a.numel() > 0 and a.stride(k - 2), <detach>(a), a.data, a.requires_grad_(False).detach_() is a
        a.data_ptr() == a.detach().data_ptr(), copy.copy(a), copy.deepcopy(a), <clone>(a), k in a
        a.item(), bool(a), a.is_nonzero()
        float(a), int(a)
        a.tolist(), a.numel() > 0 and torch.tensor(a.tolist()), a is a.cpu(), a is b, a is [b, a][k % 2]
        len(a), [row for row in a], reversed(a)
        torch.testing.assert_close(a, a.clone()),
            torch.testing.assert_close((a, 1.0), (a + (k > 2), 1.0), check_dtype=False)
        a.fill_(k), b.zero_()
        a.copy_(b); c = b.clone(); c.data = c + 1; c
        """,
        a=Array(ORDERED, low=0, high=6),
        b=Array(REAL, "#*s", 0, 6),
        k=Int(0, 4),
        dtype=DTYPE,
    ),
    *calls("[1, 2, 3][a], list(range(a))", ranks=(0, 1), a=Array(INTEGER, low=0, high=3)),
    *calls(
        """
        repr(a), str(b), f"{a}"
        repr(a * 10.0**k), repr(a.round() * 10.0**k), repr(a * 1j + 0.5)
        repr(a.flatten().repeat(40, 9)), repr(b.flatten().repeat(200)), repr(a.max(-1))
        f"{a.sum():.2f}", f"{a:{'.2f' if flag else ''}}"
        torch.set_printoptions(k % 6, 9, 1 + k % 2, 40, sci_mode=flag); text = repr(a);
            torch.set_printoptions(profile=profile); text += repr(a); torch.set_printoptions(profile="default"); text
        """,
        a=Array(FLOAT),
        b=Array(EVERY),
        k=Int(-6, 9),
        flag=FLAG,
        profile=OneOf("short", "full"),
    ),
    *with_in_place("tril triu", "a, k", a=Array(REAL + BOOL, "*s n m"), k=Int(-3, 3), ranks=(0, 1)),
    *calls(
        """
        <diag>(a, k), torch.diag(b, k), <diagflat>(a, k), <diag_embed>(b, k), a.diag_embed(k, 0, 2)
        torch.meshgrid([b] * (k % 2 + 1), indexing=order), torch.meshgrid(*[c, b][k % 2 :], indexing="ij")
        torch.combinations(b[:5], k % 3 + 1, order == "xy"), torch.vander(b[:3].round(), 3),
            torch.vander(c[:2], 2, True)
        a.fill_diagonal_(k)
        torch.meshgrid(b, c, indexing=order), torch.meshgrid([b, c, b], indexing="ij"), torch.cartesian_prod(b, c)
        """,
        a=Array(REAL, "n m"),
        b=Array("a", "n"),
        c=Array("a", "m"),
        k=Int(-2, 2),
        order=OneOf("ij", "xy"),
    ),
]
