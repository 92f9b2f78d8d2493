"""Constant expressions appear in the C++ as their values. The Python that runs this test says what those are."""

import json
import math

from project import ProjectTest

FOLDED = r"""
(2**10 - 1, -7 // 2, -7 % 3, 7 / 2, 1 << 40, -9 >> 1, 12 & 10, 12 | 3, 12 ^ 5, ~5, abs(-3), divmod(-7, 2))
(pow(3, 200, 1000003), pow(3, -1, 7), 10**-3, 2**0.5, (3 * 2**62 + 1) & 255, 9007199254740993 / 3)
(True + True, True & False, True | 4, True ^ True, -True, int(True), float(True), True == 1.0, "ab"[True:])
(0.1 + 0.2, 1 - 0.9, 3 * 1.1, -7.5 // 2, -7.5 % 2, divmod(7.5, -2), abs(-0.0), 1e308 * 10, 1e999 - 1e999)
(9007199254740993 == 9007199254740992.0, 9007199254740993 > 9007199254740992.0, 1 < 1.5 <= 2, "a" < "b", b"a" >= b"b")
(round(2.675, 2), round(2.5), round(1250, -2), round(number=1.25, ndigits=1), int(-2.7), (0.5).__hash__())
((255).bit_length(), (7).bit_count(), (258).to_bytes(2, "little"), int.from_bytes(b"\xff", signed=True), (7).real)
((2.0).is_integer(), (0.75).as_integer_ratio(), (1.5).hex(), float.fromhex("0x1.8p1"), (7).as_integer_ratio())
(int(" 1_000 "), int("ff", 16), int(b"12"), float("1e3"), float("-inf"), str(1.0), str(None), bool(""), ord("é"))
(chr(955), bin(5), oct(-8), hex(255), ascii("é"), str((1,)), repr("it's"), str(b"x"), str(b"x", "ascii"))
(math.sqrt(2), math.floor(-1.5), math.ceil(1.5), math.gcd(12, 18), math.isqrt(99), math.factorial(10), math.comb(9, 4))
(math.isnan(math.nan), math.copysign(1, -0.0), math.fmod(7, -2), math.frexp(8.0), math.ldexp(1.5, 3), math.radians(90))
(len("naïve"), "naïve"[-3], "naïve"[1:4], "naïve"[::-2], "ab" * 3, 2 * "ab", "a" + "b", "ï" in "naïve", b"abc"[1])
("Straße".upper(), "hello world".title(), "Hi".swapcase(), "ß".casefold(), "٣".isdecimal(), "a b".isidentifier())
("banana".find("an", 2), "banana".rindex("a", 0, -1), "banana".count("a"), "a.py".endswith((".c", ".py")))
(" a ".strip(), "xxa".lstrip("x"), "a=b=c".rpartition("="), "a.py".removesuffix(".py"), "aaa".replace("a", "bc", 2))
("ab".center(5, "*"), "ab".rjust(4), "-4".zfill(5), "a\tb".expandtabs(tabsize=4), "-".join("abc"), "+".join(("a", "b")))
("é".encode(), b"caf\xe9".decode(encoding="latin-1"), b"a\xff".decode(errors="ignore"), b"ab".hex(":"), b"a".upper())
(bytes.fromhex("6162"), b"ab" + b"c", 98 in b"abc", b",".join([b"a", b"b"]), ", ".join(["red", "green"]).upper())
(f"{1 / 3:8.3f}|{255:#x}|{'é'!a}|{True}|{True:d}|{None}|{1234567:,}|{'a':>{2 + 1}}", format(0.25, ".0%"))
("{0}:{name}:{0!r}:{1:>{width}}".format("x", 7, name=1.5, width=4), "{} {}".format((1, "a"), None))
("%5.2f|%-4d|%s|%r|%c|%*d|%%" % (3.14159, 7, None, "a", 65, 3, 1), "%x of 123456" % 255)
((1, "a", 2.5)[1:], (1, 2) + (3,), (1, 2) * 2, 5.0 in (4, 5), (1, 2, 1).count(1), (1, 2).index(2), (3, 12) >= (3, 8))
(min(3, 1.5, 2), max((1, 2), (1, 3)), max(("b", "a")), min([4, 2]), max(1, True), max(True, 1))
(len([1, 2, 2]), len({1, 2, 2.0, True}), len(frozenset(("a", "a"))), [10, "b"][-1], 2 in [1, 2], "c" not in {"a", "b"})
""".strip().splitlines()


class ConstantsTest(ProjectTest):
    def translated(self, source):
        self.write("a.py", source)
        self.dy2cpp("a.py")
        return (self.folder / "a.cpp").read_text(encoding="utf-8")

    def test_expressions_become_their_values(self):
        body = "".join(f"    print(repr({expression}))\n" for expression in FOLDED)
        code = self.translated("import math\ndef show() -> None:\n" + body)
        for expression in FOLDED:
            with self.subTest(expression):
                expected = json.dumps(repr(eval(expression, {"math": math})), ensure_ascii=False)
                self.assertTrue(expected in code, f"{expected} is missing")

    def test_a_constant_condition_selects_its_branch(self):
        code = self.translated("""
            VERSION = "2.10.1"

            def major() -> int:
                first, _, rest = VERSION.partition(".")
                if int(first) in {2, 3} and rest.startswith("10"):
                    return int(first) * 100
                return eval("refused if it were typed")
        """)
        self.assertIn("return 200;", code)

    def test_a_display_that_is_used_on_the_spot_makes_no_container(self):
        code = self.translated("""
            def classify(n: int, word: str) -> int:
                low, high = [n - 1, n + 1]
                if n in [1, 2] or word in {"a", "b"} or word in frozenset(["c"]):
                    return [low, high][1]
                return len([low, high])
        """)
        self.assertIn("return 2;", code)
        self.assertNotRegex(code, "dy::(list|set|frozenset|tuple)")

    def test_a_folded_list_is_written_out(self):
        code = self.translated("def words() -> list[str]:\n    return 'a,b,c'.split(',', maxsplit=1)\n")
        self.assertRegex(code, r'\{"a"(_s)?, "b,c"(_s)?\}')

    def test_failures_and_huge_results_are_left_to_run_time(self):
        left_over = {
            "1 // 0": "dy::floor_div(1, 0)",
            "3 ** 10**18": "dy::power(3, 1000000000000000000)",
            "int('twelve')": "dy::parse_int(",
            "'ab' * 10**15": ".repeat(1000000000000000)",
            "'a'.center(10**15)": ".center(",
            "'1'.zfill(10**15)": ".zfill(1000000000000000)",
            "'\\t'.expandtabs(10**15)": ".expandtabs(1000000000000000)",
            "('a' * 4000).replace('a', 'b' * 4000)": ".replace(",
            "(1).to_bytes(10**15)": "dy::int_to_bytes(",
            "f'{1.5:.999999999f}'": '".999999999f"',
            "'{:999999999999}'.format(1)": '"{:999999999999}"',
            "'%999999999999d' % 1": '"%999999999999d"',
            "'%*d' % (10**15, 1)": '"%*d"',
        }
        code = self.translated("def show() -> None:\n" + "".join(f"    print({source})\n" for source in left_over))
        for source, call in left_over.items():
            self.assertTrue(call in code, source)
