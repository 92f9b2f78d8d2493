"""A handler and a finally clause see whatever the body had assigned when it failed."""


def stages(fail_at):
    state = None
    try:
        for step in range(4):
            if step == fail_at:
                raise ValueError(step)
            state = [state, "x"] if step == 2 else step * 1.5 if step else "start"
        late = "done"
    except ValueError as error:
        print("handler", state, error.args)
    finally:
        print("finally", state)
    try:
        return late
    except UnboundLocalError as error:
        return str(error)


def nested(values):
    total = 0
    for value in values:
        try:
            try:
                total += 10 / value
                if total > 12:
                    break
                continue
            except ZeroDivisionError:
                total = "zero"
                raise KeyError(value) from None
            finally:
                print("inner", total)
        except KeyError:
            total = -1
        finally:
            print("outer", total)
    else:
        return "finished"
    return total


def forgotten(flag):
    name = 1
    if flag:
        del name
    try:
        print(name)
    except NameError as error:
        print(type(error).__name__)
    try:
        1 // 0
    except ZeroDivisionError as caught:
        pass
    try:
        print(caught)
    except NameError:
        print("the handler's name is gone")


def cleanup():
    try:
        yield 1
        yield 2
    finally:
        print("closed")


def counted(function):
    def wrapper(*args):
        wrapper.calls += 1
        return function(*args)

    wrapper.calls = 0
    return wrapper


@counted
def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


def attribute(owner, name):
    return getattr(owner, name)


def main():
    for fail_at in range(5):
        print(stages(fail_at))
    print(nested([5, 0, 1, 2]), nested([10]))
    forgotten(False)
    forgotten(True)
    for first in cleanup():
        print(first)
        break
    print("after the loop")
    print(fibonacci(10), fibonacci.calls, attribute(3 + 4j, "imag"))
    modulus = 1_000_000_007
    big = 2**62 + len("a")
    print(2**63 - 1, -(2**63), (1 << 63) - 1)
    print(big * big % modulus, (big * 31 + big) & 0xFFFF, big**5 % modulus, (big + big - 7) % 1000, (big << 9) % 97)


if __name__ == "__main__":
    main()
