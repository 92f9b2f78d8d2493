"""Reductions, scans, statistics and order."""

from table import FLAG, FLOAT, INDEX, SUMMED, Array, Axis, Float, Int, OneOf, Static

from ._forms import NUMBER, ORDERED, REAL, calls, with_in_place

ALONG = {"d": Axis("a"), "e": Axis("a"), "flag": FLAG, "keep": Static("False", "True", "flag")}

CALLS = [
    *calls(
        """
        <sum>(a), a.sum(d, keep), a.sum(axis=d, keepdims=True), a.sum(dtype=torch.float64)
        a.sum((d, e), keep), a.sum([d, e][: 1 + flag])
        <mean>(a), a.mean(d, keep), a.mean(dim=[d])
        <prod>(a.flatten()[:6]), (a % 2).prod(d, keep)
        <any>(a), <all>(a), a.any(d, keep), a.all(dim=(d,)), <count_nonzero>(a), a.count_nonzero(d)
        <nansum>(a, d, keep), <nanmean>(a), a.nanmean(d, keep)
        <amax>(a, d, keep), <amin>(a, (d, e))
        <max>(a), <min>(a), <aminmax>(a)
        a.max(d, keep), a.min(dim=d), a.aminmax(dim=d, keepdim=keep)
        <argmax>(a), a.argmin(keepdim=True)
        a.argmax(d, keep), <argmin>(a, dim=d)
        <cummax>(a, d), <cummin>(a, d)
        <sort>(a, dim=d, descending=flag, stable=True), <argsort>(a, stable=True), a.sort().values
        <topk>(a, k, d, flag).values, a.gather(d, a.topk(k, d).indices)
        <kthvalue>(a, k, d, keep).values
        <median>(a.double()), a.median(d, keep).values
        <diff>(a, k, d), a.diff(dim=d, prepend=a, append=a)
        """,
        tolerance=SUMMED,
        a=Array(ORDERED),
        k=Int(0, 3),
        **ALONG,
    ),
    *with_in_place("cumsum cumprod", "a, d", tolerance=SUMMED, a=Array(NUMBER, low=-1, high=2), d=Axis("a")),
    *calls(
        """
        <var>(a), <std>(a), a.var(False), a.std(d, flag, keep), a.var(dim=d, correction=k, keepdim=keep)
        torch.var_mean(a, d, keepdim=keep), torch.std_mean(a), a.std((d, e), unbiased=False)
        <logsumexp>(a, d, keep), torch.special.logsumexp(a, (d,))
        <logcumsumexp>(a, d)
        <softmax>(a, d), <log_softmax>(a, d), torch.special.softmax(a, d), torch.special.log_softmax(a, d)
        <norm>(a), a.norm(dim=d, keepdim=keep), a.norm(1, d), <dist>(a, b)
        a.norm(p, d, keep), torch.linalg.vector_norm(a, p, d)
        torch.cosine_similarity(a, b, d)
        <quantile>(a, x, d, keep, interpolation=how), a.quantile(torch.tensor([0.25, x], dtype=a.dtype))
        torch.trapezoid(a, dx=x, dim=d), torch.trapz(a, b, dim=d), torch.cumulative_trapezoid(a, dim=d)
        <histc>(a, k + 1), a.histc(4, -2, 2)
        """,
        tolerance=SUMMED,
        a=Array(FLOAT, finite=True),
        b=Array("a", finite=True),
        k=Int(0, 2),
        x=Float(0, 1),
        p=OneOf(0.0, 1.0, 2.0, 3.0, 0.5),
        how=OneOf("linear", "lower", "higher", "nearest", "midpoint"),
        **ALONG,
    ),
    *calls(
        """
        torch.cdist(a, b), torch.cdist(a[None], b[None], p=1.0), torch.cdist(a, b, torch.inf)
        <cov>(a), <corrcoef>(a + torch.arange(a.size(1)) * 20)
        """,
        tolerance=SUMMED,
        a=Array(FLOAT, "n k+2", finite=True),
        b=Array("a", "m%9 k+2", finite=True),
    ),
    *calls(
        """
        <unique>(a), a.unique(return_inverse=True, return_counts=True)
        (a % 2).unique(return_counts=True, dim=d) if a.numel() > 0 else ()
        <unique_consecutive>(a), a.unique_consecutive(return_inverse=True, return_counts=True)
        <mode>(a, d, keep).values, a.median(d).indices
        torch.isin(a, b), torch.isin(a, 2, invert=flag), torch.isin(1, b)
        torch.searchsorted(b.sort().values, a, right=flag), torch.bucketize(a, b.sort().values),
            torch.searchsorted(b.sort().values, 2)
        torch.searchsorted(a.sort().values, a, side="right", out_int32=True)
        <bincount>(p), p.bincount(b, 9) if len(p) > 0 else ()
        """,
        tolerance=SUMMED,
        a=Array(REAL, finite=True),
        b=Array("a", "n", finite=True),
        p=Array(INDEX, "n", 0, 6),
        **ALONG,
    ),
]
