"""print, %, str.format and format, with patterns and arguments known only at run time."""

import io
import string
import sys


class Point:
    def __init__(self, x, y):
        self.x = x
        self.y = y

    def __repr__(self):
        return f"Point({self.x}, {self.y})"

    def __format__(self, spec):
        return f"<{self.x:{spec}} {self.y:{spec}}>"


def attempt(action):
    try:
        print(action())
    except (TypeError, ValueError, LookupError) as error:
        print(type(error).__name__, error)


def main():
    point = Point(1, 2.5)
    for pattern in ["%s %r %a", "%5.1f|%-4s|%.3s", "%#06x %c %s", "%*s %s", "%s %s", "%s %s %s %s", "%d %d %d", "%y"]:
        attempt(lambda: pattern % (7, "é", point))
    print("%(n)03d %(name)s%%" % {"n": 5, "name": "x"}, "%s" % [1], "%d%s" % tuple([1, 2]), "%.2e" % 1234.5, "%s" % None)
    print(b"%s=%d %r" % (b"k", True, "v"), bytearray(b"%c") % 65)
    for pattern in ["{} {} {}", "{2:.1f} {1!r:>6} {0:{w}.{0}f}", "{2.x} {d[k]} {l[1]}", "{3}", "{} {0}", "{nope}", "{{{"]:
        attempt(lambda: pattern.format(3, "s", point, w=8, d={"k": 1.5}, l=[4, 5]))
    print("{a}-{b}".format_map({"a": 1, "b": 2}), "{1}{0}".format(*["x", "y"]), "{}".format(None), "none".format())
    for spec in ["", "010,d", "^+9.2f", "#_b", "e", ".3"]:
        attempt(lambda: format(12345, spec))
        attempt(lambda: format(-1234.5, spec))
    print(1, 2.0, True, None, "s", b"b", [1], point, int, type(point).__name__)
    print("%s" % type(point), "{}".format(float), string.Template("$a${b}$$ $c").safe_substitute({"a": 1}, b=2.5))
    print(*[1, 2, 3], sep=", ", end=".\n")
    print(*(1, "a"), sep=None, end=None, flush=True)
    print()
    print("to", "stdout", file=sys.stdout)
    sys.stdout.write("written\n")
    buffer = io.StringIO()
    print(1, point, sep="|", file=buffer)
    print(repr(buffer.getvalue()), str(), str(object=1.0), repr("it's"), repr(None))


main()
