"""send, throw and close, what an exception carries, and contextlib."""

from contextlib import closing, contextmanager, nullcontext, suppress


class HttpError(Exception):
    def __init__(self, code):
        super().__init__("status", code)
        self.code = code


def averager():
    total = count = 0
    try:
        while True:
            try:
                value = yield total // count if count else -1
            except ValueError:
                total = count = 0
                continue
            if value is None:
                return count
            total += value
            count += 1
    finally:
        print("averager done")


def generators():
    mean = averager()
    print(next(mean), mean.send(4), mean.send(8), mean.throw(ValueError), mean.send(3))
    try:
        next(mean)
    except StopIteration as stop:
        print("returned", stop.value)
    with closing(averager()) as other:
        next(other)
    print(list(other))


def exceptions():
    for error in (ValueError(), KeyError("k"), TypeError("a", 1, 2.5, None), OSError(2, "gone", "f.txt")):
        print(type(error).__name__, str(error), repr(error), error.args, isinstance(error, LookupError))
    print(ValueError([1, "a"]), repr(ValueError(("x",))), OSError(13, "no").errno, IndexError("at", [1, 2]).args[1][0])
    try:
        try:
            raise HttpError(404)
        except HttpError as error:
            print(error, error.code, error.args[1])
            raise RuntimeError("outer").with_traceback(None) from error
    except RuntimeError as error:
        print(repr(error.__cause__), type(error) is RuntimeError, type(error) == KeyError, type(error))
        print({KeyError: "key", RuntimeError: "runtime"}[type(error)], RuntimeError in {type(error)})


@contextmanager
def tag(name):
    print(f"<{name}>")
    try:
        yield name.upper()
    except KeyError as error:
        print("swallowed", error)
    finally:
        print(f"</{name}>")


def contexts():
    with suppress(ZeroDivisionError, IndexError), tag("a") as outer, nullcontext(5) as five:
        with tag("b"):
            print(outer, five, {"k": 1}[outer])
        print([1][five])
    print("after")


generators()
exceptions()
contexts()
