"""Printing, files and assertions."""

from table import EVERY, FLAG, FLOAT, FLOAT64, INEXACT, NUMBER, REAL, Array, Int, OneOf, Static, calls

CALLS = [
    *calls(
        """
        str(a), repr(a), f"{a}"
        str(x * scale), repr(x * scale)
        str(x.round(n)), repr(x / 3)
        str(np.tile(a.ravel()[:3], 400)), repr(np.resize(a, (40, 30)))
        value = a.ravel()[0]; (str(value), repr(value), f"{value}", f"{value:8.2f}", [value])
        value = (x * scale).ravel()[0]; (str(value), repr(value))
        np.array2string(x * scale, 40, n, flag, ", ", "x = ")
        np.array2string(a, threshold=5, edgeitems=n + 1, sign=sign)
        np.array2string(x, precision=n, floatmode="fixed")
        np.array2string(a, formatter={"float_kind": "{:.1f}".format, "int": hex, "bool": lambda v: "xo"[int(v)]})
        np.array_str(a, precision=n), np.array_repr(a, 30, suppress_small=flag)
        np.set_printoptions(n, suppress=flag, linewidth=50); text = repr(x * scale);
            np.set_printoptions(8, suppress=False, linewidth=75); text
        options = np.printoptions(formatter={"all": lambda v: f"<{v}>"}); options.__enter__(); text = repr(a);
            options.__exit__(None, None, None); (text, str(a))
        np.format_float_positional(y * scale), np.format_float_positional(y[()], n, flag, trim=trim, pad_left=3)
        np.format_float_positional(y[()], trim=trim, sign=flag, pad_right=n, min_digits=2)
        np.format_float_scientific(y * scale), np.format_float_scientific(y[()], n, flag, trim, exp_digits=3)
        """,
        a=Array(EVERY),
        x=Array(INEXACT + FLOAT),
        y=Array(FLOAT, ""),
        n=Int(0, 5),
        flag=FLAG,
        scale=OneOf(1.0, 1e-3, 1e-5, 1e3, 1e7, 1e15, 1e-20),
        sign=OneOf("-", "+", " "),
        trim=OneOf("k", ".", "0", "-"),
    ),
    *calls(
        """
        file = io.BytesIO(); np.save(file, a); file.getvalue()
        file = io.BytesIO(); np.save(file, usual); file.seek(0); np.load(file)
        file = io.BytesIO(); np.save(file, usual); np.load(io.BytesIO(file.getvalue()[: 40 * n]))
        file = io.BytesIO(); save(file, usual, b=usual.T); file.seek(0); found = np.load(file);
            (found.files, found["b"], found["arr_0"], "b" in found)
        file = io.StringIO(); np.savetxt(file, table); file.getvalue()
        file = io.StringIO(); np.savetxt(file, table, "%6.2f", ",", header="a\\nb", footer="end"); file.getvalue()
        file = io.StringIO(); np.savetxt(file, table); file.seek(0); np.loadtxt(file, ndmin=ndmin, unpack=flag)
        np.loadtxt(lines, delimiter=",", skiprows=n, usecols=(0, -1), max_rows=2)
        np.loadtxt(lines, int, "#", ",", skiprows=4, ndmin=ndmin)
        np.genfromtxt(lines, delimiter=",", skip_header=n, skip_footer=int(flag))
        np.genfromtxt(lines, int, delimiter=",", filling_values=n, usecols=1)
        np.fromstring("1 2.5  -3", sep=" "), np.fromstring("1, 2, 3", int, 2, sep=",")
        a.tofile(path); np.fromfile(path, a.dtype, n - 1, offset=a.itemsize * int(flag and a.size > 0))
        usual.tofile(path, ", "); np.fromfile(path, sep=",")
        """,
        ranks=(1, 2, 2, 3),
        a=Array(EVERY),
        usual=Array((*FLOAT, "int64"), finite=True),
        table=Array(REAL, finite=True),
        n=Int(0, 6),
        flag=FLAG,
        path=Static("'array.bin'"),
        save=Static("np.savez", "np.savez_compressed"),
        ndmin=Static("0", "1", "2"),
        lines=Static("['x,y,z', '1,,3', '# note', '4, 5.5 ,6', '', '7,8,9 # last', '10,11,12']"),
    ),
    *calls(
        """
        np.testing.assert_allclose(x, x + step, atol=1e-3)
        np.testing.assert_almost_equal(x, x + step, 3)
        np.testing.assert_array_almost_equal(x + step, x)
        np.testing.assert_array_equal(a, a[::-1])
        np.testing.assert_array_less(x, x + step)
        np.testing.assert_equal((1, "a", step), (1, "a", 0.0))
        np.testing.assert_equal({"a": [a]}, {"a": [a[::-1]]})
        """,
        a=Array(NUMBER),
        x=Array(FLOAT64),
        step=OneOf(0.0, 1e-7, 1e-3 / 2, 1.0),
    ),
]
