from table import FLAG, FLOAT, SUMMED, Array, Float, Int, Static

from ._forms import calls

CALLS = [
    *calls(
        """
        torch.manual_seed(seed); torch.rand(n, dtype=dtype), torch.rand(2, n), torch.initial_seed()
        torch.manual_seed(seed); torch.randn(n, dtype=dtype), torch.randn((3,)), torch.randn(2, n)
        torch.manual_seed(seed); torch.randint(n, (5,)), torch.randint(-3, n, [2, 2], dtype=torch.int32),
            torch.randint(2**n, size=(3,))
        torch.manual_seed(seed); torch.randperm(n), torch.normal(1.0, x, (n,))
        torch.manual_seed(seed); torch.rand_like(a), torch.randn_like(a), torch.randint_like(a, n)
        torch.manual_seed(seed); a.uniform_(-x, 2).clone(), a.normal_(1, x).clone(), a.exponential_(x).clone(),
            a.random_(2, n)
        torch.manual_seed(seed); <bernoulli>(a), a.clone().bernoulli_(a), torch.normal(a, x), torch.normal(x, a),
            torch.normal(a, a)
        torch.manual_seed(seed); <multinomial>(a, n % 4, flag), torch.rand(1)
        g = torch.Generator().manual_seed(seed); torch.rand(n, generator=g), torch.randperm(5, generator=g),
            g.initial_seed()
        g = torch.Generator(); state = g.get_state(); torch.rand(n, generator=g),
            torch.rand(2, generator=g.set_state(state))
        torch.default_generator.manual_seed(seed); state = torch.get_rng_state(); torch.rand(n);
            torch.set_rng_state(state); torch.rand(2)
        torch.manual_seed(seed); d = torch.distributions.Categorical(probs=a); s = d.sample();
            s, d.sample((2,)), d.log_prob(s), d.entropy(), d.mode, torch.distributions.Categorical(logits=a).probs
        torch.manual_seed(seed); d = torch.distributions.Bernoulli(a); s = d.sample();
            s, d.log_prob(s), d.entropy(), d.mean, d.variance, torch.distributions.Bernoulli(logits=x).sample((n,))
        torch.manual_seed(seed); d = torch.distributions.Normal(a, x); s = d.sample();
            s, d.rsample((2,)), d.log_prob(s), d.entropy(), d.cdf(s), d.icdf(a), d.mean, d.stddev, d.variance
        torch.manual_seed(seed); d = torch.distributions.Uniform(a, x + 1); s = d.sample(); s, d.log_prob(s), d.mean
        torch.seed() == torch.initial_seed(), torch.Generator().seed() >= 0
        """,
        tolerance=SUMMED,
        a=Array(FLOAT, low=0.01, high=0.99),
        seed=Int(0, 2**40),
        n=Int(0, 40),
        x=Float(0, 2),
        flag=FLAG,
        dtype=Static("None", "torch.float64", "torch.complex64"),
    ),
]
