"""Activations and dropout. A layer calls its function, so one of the two is enough to test the arithmetic."""

from table import FLAG, FLOAT, SUMMED, Array, Axis, Float, Int, OneOf, calls

CALLS = [
    *calls(
        """
        F.relu(x), F.sigmoid(x), F.tanh(x), F.softsign(x), F.tanhshrink(x), F.logsigmoid(x), F.relu_(x)
        F.relu6(x), F.selu(x), F.silu(x), F.mish(x), F.hardsigmoid(x), F.hardswish(x, flag)
        F.leaky_relu(x, a), F.elu(x, a), F.celu(x, a), F.hardtanh(x, -a, 1.5), F.threshold(x, a, 7.0, flag)
        F.gelu(x, approximate=form), F.softplus(x, a, 2.0), F.hardshrink(x, a), F.softshrink(x, a)
        F.glu(x, k)
        m = nn.Sequential(nn.ReLU(flag), nn.LogSigmoid(), nn.Tanh(), nn.Softsign(), nn.Sigmoid(), nn.Tanhshrink());
            m(x), repr(m)
        m = [nn.ReLU6(flag), nn.SELU(flag), nn.SiLU(flag), nn.Mish(flag), nn.Hardsigmoid(flag), nn.Hardswish(flag),
            nn.LeakyReLU(a, flag), nn.ELU(a, flag), nn.CELU(a), nn.Hardtanh(-a, a), nn.Threshold(a, 2, flag),
            nn.Softplus(a), nn.GELU(form), nn.Hardshrink(a), nn.Softshrink(a)]; [(f(x.clone()), repr(f)) for f in m]
        """,
        tolerance=SUMMED,
        x=Array(FLOAT, finite=True),
        a=Float(0.1, 2),
        k=Axis("x"),
        flag=FLAG,
        form=OneOf("none", "tanh"),
    ),
    *calls(
        """
        with_strides(F.softmax(x, k)), F.log_softmax(x, dim=k), F.softmin(x, k), x.softmax(k, torch.float64)
        m = [nn.Softmax(k), nn.Softmin(k), nn.LogSoftmax(k), nn.Softmax()]; [(f(x), repr(f)) for f in m]
        F.relu(x), F.relu6(x), F.leaky_relu(x), F.elu(x), F.hardtanh(x), F.hardshrink(x), F.softplus(x)
        """,
        tolerance=SUMMED,
        x=Array(FLOAT),
        k=Axis("x"),
    ),
    *calls(
        """
        m = nn.PReLU(c, 0.1); m(x), state(m), F.prelu(x, w), nn.GLU(1)(torch.cat([x, -x], 1)), repr(nn.GLU())
        F.gumbel_softmax(x, 0.5, flag)
        F.dropout(x, p, flag), F.dropout1d(x, p), F.dropout2d(x[None], p, flag), F.dropout3d(x[None], p, True, True)
        m = [nn.Dropout(p), nn.Dropout1d(p), nn.Dropout2d(p), nn.Dropout3d(p)];
            [(f.train(flag)(x), repr(f)) for f in m]
        """,
        tolerance=SUMMED,
        c=Int(1, 4),
        n=Int(1, 3),
        x=Array(("float32",), "n c 5", finite=True),
        w=Array("x", "c", finite=True),
        p=OneOf(0.0, 0.25, 0.5, 1.0, 1.5),
        flag=FLAG,
    ),
]
