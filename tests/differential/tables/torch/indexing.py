from table import BOOL, FLAG, INDEX, SUMMED, Array, Axis, Int, OneOf

from ._forms import EVERY, REAL, calls

CALLS = [
    *calls(
        """
        a[i], a[i, j], a[:, j], a[..., j], a[None, i], a[...], a[()], a[:, torch.newaxis]
        a[i:], a[:j, ::2], a[i:j, 1::3]
        a[::j]
        a[torch.tensor(i)], a[True], a[i : torch.tensor(2)], a[torch.tensor([i]).squeeze()]
        a[p], a[p.int()], a[:, q], a[p, q], a[p[:, None], q], a[[0, -1]], a[p.numpy()]
        a[i, None, q], a[None, p, ..., j], a[:, q].is_contiguous() or not a.is_contiguous()
        a[rows], a[mask], a[:, mask[0]], a[rows, j], a[a > 0]
        key = [slice(None)] * a.dim(); key[-1] = slice(i, None); a[tuple(key)], a[tuple([j, None, p][: i % 4])]
        a[torch.where(a > 0)] = j; a[a.nonzero(as_tuple=True)]
        a[i] = j; a[0, j] = 1; a[:, 1:] = a[:, :-1].clone()
        a[..., j] = a[..., 0] * 2; a[i] += 1; a[:, :1] *= 2
        a[p] = j; a[mask] = 1; a[rows] *= 2; a[a > 3] = torch.tensor(2)
        a[p.unique(), 0] = a[0, 0].clone(); a[mask] = a[mask].flip(0)
        <index_put>(a, (p, q), a[p, q], flag), a.index_put_([p], a[0].clone(), accumulate=True)
        """,
        ranks=(0, 0, 1),
        tolerance=SUMMED,
        a=Array(REAL, "n m *s"),
        i=Int("-n", "n"),
        j=Int("-m", "m"),
        p=Array(INDEX, "k", "-n", "n - 1"),
        q=Array(INDEX, "k", "-m", "m - 1"),
        rows=Array(BOOL, "n"),
        mask=Array(BOOL, "n m"),
        flag=FLAG,
    ),
    *calls(
        """
        <gather>(a, -1, p), <take_along_dim>(a, p[:1], -1), a.contiguous().take_along_dim(p.contiguous()), <take>(a, p)
        a.gather(d, p)
        <scatter>(a, 1, p, b), a.scatter(1, p, 2), a.clone().scatter_(d, p, value=1)
        <scatter_add>(a, 1, p, b), a.scatter(1, p, 2, reduce="multiply"), a.scatter_add_(-1, p, b)
        <scatter_reduce>(a, 1, p, b, how, include_self=flag), a.scatter_reduce_(1, p, b, how)
        torch.unravel_index(p, (2, 3, 30)), torch.unravel_index(q, a.shape)
        <index_select>(a, d, q)
        <index_add>(a, 1, q, b, alpha=2), a.index_add_(1, q, b)
        <index_copy>(a, 1, q, b), a.index_copy_(-1, q, b)
        <index_fill>(a, 1, q, 3), a.clone().index_fill_(d, q, 2)
        """,
        tolerance=SUMMED,
        a=Array(REAL, "n+1 m+1", finite=True),
        b=Array("a", "n+1 k", finite=True),
        p=Array(INDEX, "n+1 k", 0, "m"),
        q=Array(INDEX, "k", 0, "m"),
        d=Axis("a"),
        how=OneOf("sum", "prod", "mean", "amax", "amin"),
        flag=FLAG,
    ),
    *calls(
        """
        <nonzero>(a), <argwhere>(a), a.nonzero(as_tuple=True), torch.where(mask)
        <masked_select>(a, mask), <masked_scatter>(a, mask, a.flatten().flip(0)), a.masked_scatter_(mask, a.clone())
        <repeat_interleave>(a, k), a.repeat_interleave(k, d)
        a.repeat_interleave(torch.arange(a.size(d)), dim=d), torch.repeat_interleave(torch.tensor([k, 0, 2]))
        """,
        a=Array(EVERY),
        mask=Array(BOOL, "#*s"),
        k=Int(0, 3),
        d=Axis("a"),
    ),
]
