__all__ = ["mode", "calls", "count_call", "_hidden"]
mode = "settings"
calls = 0
_hidden = "listed"


def count_call():
    global calls
    calls += 1


def max(*values):
    return "not listed"
