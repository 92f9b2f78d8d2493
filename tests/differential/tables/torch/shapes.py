"""Views, joining and splitting."""

from table import Array, Axis, Int, OneOf, Static

from ._forms import EVERY, REAL, calls

CALLS = [
    *calls(
        """
        a.view(-1), a.view_as(a)
        a.view(k, -1)
        <reshape>(a, (k, -1)), a.reshape(*a.shape, 1), a.reshape([1, -1]), a.reshape_as(a.clone())
        a.reshape(list(a.shape)[::-1]), a.view(a.size() + (1,)), <ravel>(a)
        <flatten>(a), a.flatten(i, j)
        a.flatten(1), a.flatten(0, -2), a.flatten(-2)
        <unflatten>(a, i, (k, -1))
        <transpose swapaxes swapdims>(a, i, j), <movedim moveaxis>(a, i, j)
        <permute>(a, list(range(a.dim()))[::-1]), a.T
        a.permute(1, -1, 0), a.movedim((0, 1), (2, 0))
        <t>(a)
        a.mT, a.mH, <adjoint>(a)
        <squeeze>(a), a.squeeze(i), a.squeeze(dim=(i,))
        <unsqueeze>(a, e), a.unsqueeze(e).stride() if a.numel() > 0 else ()
        a.expand(k, *a.shape), a.unsqueeze(-1).expand(*[-1] * a.dim(), k), <broadcast_to>(a, (2, *a.shape))
        a.expand_as(b), torch.broadcast_tensors(a, b), layout(a.expand_as(b))
        a.unsqueeze(0).expand(2, *a.shape).add_(1)
        <select>(a, i, k - 2)
        <narrow>(a, i, k - 2, 1)
        a.unfold(i, k, 2)
        <diagonal>(a, k - 2, i, j)
        <as_strided>(a.clone().flatten().repeat(4), (2, a.numel()), (1, 2))
        torch.atleast_1d(a), torch.atleast_2d(a), torch.atleast_3d(a)
        torch.cat([a.flatten(), a.new_ones(1)]).view(torch.uint8)
        a.is_contiguous(), a.contiguous(), a.contiguous() is a, layout(a.contiguous())
        a.repeat(k, *[2] * a.dim()), <tile>(a, (k,)), a.tile(2, 1, k)
        <flip>(a, [i]), <roll>(a, k - 2), a.roll(k, i)
        <fliplr>(a), <flipud>(a), <rot90>(a, k - 1), a.roll((1, k), (0, -1)), a.flip(0, 1)
        <split>(a, k, i)
        a.split([1, a.size(i) - 1], i), <split_with_sizes>(a, (k, a.size(i) - k), i)
        <chunk>(a, k, i)
        <tensor_split>(a, k, i), a.tensor_split([1, k], i)
        <vsplit>(a, k), <hsplit>(a, [1, k])
        <dsplit>(a, k)
        <unbind>(a, i)
        cat([a, b], i), cat((a, a, b), dim=i), torch.cat([torch.empty(0), a], axis=i)
        torch.cat([a + n for n in range(k + 1)], i), torch.cat([part for part in (a, b)])
        torch.stack([a, b], e), torch.stack([a] * k, dim=e)
        torch.hstack([a, b]), torch.vstack((a, b)), torch.row_stack([a, b]), torch.dstack([a, b]),
            torch.column_stack([a, b])
        torch.block_diag(a, b)
        """,
        a=Array(EVERY),
        b=Array(REAL),
        i=Axis("a"),
        j=Axis("a"),
        e=Axis("a", 1),
        k=Int(0, 4),
        cat=Static("torch.cat", "torch.concat", "torch.concatenate"),
    ),
    *calls(
        """
        a.is_contiguous(memory_format=form), layout(a.contiguous(memory_format=form)), layout(a.to(memory_format=form))
        layout(a.clone(memory_format=form)), layout(torch.zeros_like(a, memory_format=form)),
            layout(torch.empty(a.shape, memory_format=form))
        b = a.contiguous(memory_format=form); layout(b + a), layout(a + b), layout(b.relu()),
            layout(torch.cat([b, b], k))
        """,
        ranks=(2, 2, 3),
        a=Array(REAL, "n c *s"),
        form=Static("torch.channels_last", "torch.channels_last_3d", "torch.contiguous_format"),
        k=OneOf(0, 1, 2),
    ),
]
