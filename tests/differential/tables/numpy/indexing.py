"""Reading and writing through keys, selecting, and iterating."""

from table import BOOL, EVERY, FLAG, FLOAT, INDEX, INTEGER, REAL, Array, Axis, Int, Static, calls

OPERANDS = {
    "a": Array(EVERY, "n *s"),
    "table": Array(EVERY, "n m *s"),
    "row": Array("a", "#*s"),
    "mask": Array(BOOL, "n *s"),
    "rows": Array(BOOL, "n"),
    "i": Int("-n - 1", "n"),
    "j": Int("-m", "m - 1"),
    "start": Int(-7, 7),
    "stop": Int(-7, 7),
    "step": Int(-3, 3),
    "picks": Array(INTEGER + INDEX * 8, "p", low="-n", high="n - 1", like=True),
    "others": Array(INDEX, "#p", low="-m", high="m - 1"),
    "grid": Array(INDEX, "2 p", low=0, high="n"),
    "k": Axis("a"),
    "axis": Static("None", "k"),
    "mode": Static("'raise'", "'wrap'", "'clip'"),
    "flag": FLAG,
}
KEYS = ("i", "start:stop:step", "start:", "..., None", "mask", "rows", "picks", "grid", "rows, ...", "flag", "()")
TABLE_KEYS = ("i, j", ":, j", "::step, :stop", "picks, others", "rows, j", ":, others", "grid, None, j", "i, ..., 0:1")

CALLS = [
    *calls("\n".join(f"a[{key}]\na[{key}] = 1" for key in KEYS), ranks=(0, 1, 1, 2), **OPERANDS),
    *calls("\n".join(f"table[{key}]\ntable[{key}] *= 2" for key in TABLE_KEYS), ranks=(0, 0, 1), **OPERANDS),
    *calls(
        """
        a[start:stop] = row
        a[picks] = row
        a[rows] = a[::-1][rows]
        a[1:] = a[:-1]
        a[::-1] += a
        a[i] = row[None]
        a[mask] = np.arange(start)
        a[np.s_[start::step]], a[np.index_exp[:stop]]
        table[np.ix_(picks, others)]
        table.reshape(len(table), -1)[tuple(grid)]
        key = [slice(None)] * a.ndim; key[0] = slice(start, stop); a[tuple(key)]
        a.flat[i], a.flat[start:stop], a.flat[picks], list(a.flat)
        a.flat[picks] = 1; a.flat[i] = 0
        np.take(a, picks, axis, mode=mode)
        a.take(i, axis)
        np.put(a, picks, [1, 0], mode)
        a.put(i, 1)
        np.take_along_axis(a, np.argsort(mask, k, kind="stable"), k)
        np.put_along_axis(a, np.argmax(mask, k, keepdims=True), 1, k)
        np.compress(rows, a, 0), a.compress(rows[:2])
        np.extract(mask, a)
        np.place(a, mask, row)
        np.putmask(a, mask, [1, 0, 1])
        np.fill_diagonal(table, 1)
        np.nonzero(a), a.nonzero(), np.where(mask)
        np.flatnonzero(a), np.argwhere(a)
        np.unravel_index(grid, (3, 2), order="F")
        np.ravel_multi_index(grid, (4, 3), mode)
        np.select([mask, ~mask & flag], [a, 1], 0)
        np.choose(mask * 1, [a, row], mode=mode), (mask * 1).choose([0, a])
        np.delete(a, picks, axis)
        np.delete(a, slice(start, stop), 0), np.delete(a, rows, 0)
        np.insert(a, i, 1, axis)
        np.insert(a, picks, row, 0)
        np.trim_zeros(rows * 1), np.trim_zeros(rows.tolist(), "b")
        list(a), list(reversed(a))
        [(index, x) for index, x in np.ndenumerate(a)], list(np.ndindex(a.shape))
        [x.item() for x in np.nditer(a)]
        it = np.nditer(a, ["multi_index", "f_index"]); [(it.multi_index, it.index, x[()]) for x in it]
        [(x[()], y[()]) for x, y in np.nditer([a, mask], order="F" if flag else "K")]
        it = np.nditer(a, op_flags=["readwrite"]); it[0] = 1; (it.iternext(), it.finished, it.itersize)
        both = np.broadcast(a, row); (both.shape, both.size, list(both))
        """,
        ranks=(0, 1, 1, 2),
        **OPERANDS,
    ),
    *calls(
        """
        np.piecewise(x, [x < 0, x > 2], [np.negative, 1, lambda v: v * 2])
        np.apply_along_axis(lambda v, extra: v[::2] + extra, k, a, 1)
        np.apply_along_axis(np.max, k, a)
        np.apply_over_axes(np.max, a, [0, k])
        np.vectorize(lambda p, q: p if p > q else q)(x, 1.5)
        np.vectorize(lambda p, scale: p * scale, otypes=[float])(x, scale=2)
        """,
        a=Array(REAL, finite=True),
        x=Array(FLOAT, finite=True),
        k=Axis("a"),
    ),
]
