"""Containers and initialisation."""

from table import FLAG, FLOAT, SOLVED, Array, Float, Int, OneOf, calls

CALLS = [
    *calls(
        """
        m = nn.Sequential(OrderedDict([("a", nn.Linear(3, 3)), ("b", nn.Tanh()), ("c", nn.Linear(3, n))]));
            m(x), m.a(x), m[:2](x), m[-1](x), len(m), state(m[1:])
        m = nn.Sequential(*[nn.Linear(3, 3) for _ in range(n)]); m.append(nn.ReLU()).insert(i, nn.Tanh());
            m.add_module("last", nn.Sigmoid()); m(x), m[i](x), state(m), [name for name, _ in m.named_modules()]
        m = nn.ModuleList([nn.Tanh(), nn.Tanh(), nn.Linear(3, 3)]); m += [nn.ReLU()] * n; m[0] = nn.Linear(3, 2);
            m.pop(i); [layer(x) for layer in m], state(m), len(list(m.children()))
        m = nn.ModuleDict({"b": nn.Linear(3, n), "a": nn.ReLU()}); m[f"k{i}"] = nn.Tanh();
            m["b"](x), m.a(x), list(m), "a" in m, [layer(x) for layer in m.values()], state(m)
        m = nn.ParameterList([x, nn.Parameter(x[0] + 1)]); state(m), state(copy.deepcopy(m)), m[i % 2] * 2
        m = nn.ParameterDict({"b": x, "a": x + 1}); m["c"] = nn.Parameter(x[0]); state(m), m.a + m["b"], list(m.keys())
        """,
        tolerance=SOLVED,
        n=Int(1, 3),
        i=Int(-1, 1),
        x=Array(("float32",), "2 3", finite=True),
    ),
    *calls(
        """
        init.uniform_(w, -f, 1).clone(), init.normal_(w, 1, f).clone(), init.constant_(w, f).clone(),
            init.ones_(w).clone(), init.zeros_(w), init.eye_(w[0]), init.calculate_gain(kind, f)
        init.xavier_uniform_(w, f).clone(), init.xavier_normal_(w).clone(),
            init.kaiming_uniform_(w, f, mode, kind).clone(), init.kaiming_normal_(w, mode=mode)
        init.trunc_normal_(w, 0.0, f).clone(), init.trunc_normal_(w, f, 2.0, 0.5, 1.0)
        init.orthogonal_(w.contiguous(), f), init.dirac_(w.contiguous(), 1 + flag)
        """,
        tolerance=SOLVED,
        a=Int(1, 6),
        b=Int(1, 4),
        w=Array(FLOAT, "a b 3", finite=True, prepare=lambda drawn: drawn.copy()),
        f=Float(0.5, 2),
        flag=FLAG,
        kind=OneOf("relu", "leaky_relu", "tanh", "conv2d", "selu"),
        mode=OneOf("fan_in", "fan_out"),
    ),
]
