"""Overflow, a full stack and a failed allocation end in a named exception, never in a signal."""

import os
import unittest

from project import ProjectTest

# The comment on a line is the argument that makes the program fail there.
PROGRAM = """\
import sys


class Node:
    def __init__(self, after):
        self.after = after

    def __repr__(self):
        return f"({self.after!r})"  # repr


def descend(n):
    return descend(n + 1) + 1  # calls


def generate(n):
    yield from generate(n + 1)  # generators


def fail(how, n):
    if how == "add":
        print(sys.maxsize + n)  # add
    if how == "power":
        print(10 ** (20 * n))  # power
    if how == "calls":
        descend(n)
    if how == "generators":
        next(generate(n))
    if how == "repr":
        ring = Node(None)
        ring.after = ring
        print(repr(ring))
    if how == "list":
        print(len([0] * (n << 40)))  # list
    if how == "str":
        print(len("ab" * (n << 61)))  # str
    if how == "format":
        print(len(f"{n:{n << 40}}"))  # format
    if how == "objects":
        head = None
        while True:
            head = Node(head)  # objects
    if how == "dict":
        table = {}
        while True:
            table[len(table)] = n  # dict


for attempt in range(int(sys.argv[2])):
    try:
        fail(sys.argv[1], len(sys.argv) - 2)
    except (MemoryError, RecursionError) as error:
        print("caught", type(error).__name__)
fail(sys.argv[1], len(sys.argv) - 2)
"""

HOST = """\
#include <pthread.h>

#include <cstdio>

#include "deep.hpp"

void* call(void*) {
    try {
        deep::descend(-1);
    } catch (const dy::RecursionError&) {
        std::printf("caught, then %d\\n", static_cast<int>(deep::descend(10)));
    }
    return nullptr;
}

int main() {
    call(nullptr);
    for (const std::size_t kilobytes : {128U, 8192U}) {
        pthread_attr_t attributes;
        pthread_attr_init(&attributes);
        pthread_attr_setstacksize(&attributes, kilobytes << 10);
        pthread_t thread;
        pthread_create(&thread, &attributes, call, nullptr);
        pthread_join(thread, nullptr);
    }
}
"""


class ExhaustionTest(ProjectTest):
    def assert_each_raises(self, exception, ways, caught_first):
        self.write("a.py", PROGRAM)
        self.dy2cpp("build", "a.py")
        for how in ways:
            with self.subTest(how):
                line = PROGRAM[: PROGRAM.index(f"# {how}\n")].count("\n") + 1
                # Too little address space for the program's own large stack, too, so these end soon.
                script = 'ulimit -v 80000; ulimit -s 2000; exec ./a "$@"'
                result = self.execute("sh", "-c", script, "sh", how, str(caught_first), status=1)
                self.assertRegex(result.stderr, f'^  File "a.py", line {line}\n{exception}')
                self.assertEqual(result.stdout, f"caught {exception}\n" * caught_first)

    @unittest.skipIf("-fsanitize" in os.environ.get("CXXFLAGS", ""), "sanitizers need terabytes of address space")
    def test_the_exception_names_the_python_line(self):
        self.assert_each_raises("IntegerOverflow", ["add", "power"], caught_first=0)
        self.assert_each_raises("RecursionError", ["calls", "generators", "repr"], caught_first=1)
        self.assert_each_raises("MemoryError", ["list", "str", "format", "objects", "dict"], caught_first=2)

    def test_a_callers_threads_get_recursion_error_whatever_their_stack(self):
        self.write("deep.py", "def descend(n: int) -> int:\n    return descend(n - 1) + 1 if n else 0\n")
        self.write("host.cpp", HOST)
        self.dy2cpp("deep.py")
        self.link("host.cpp", "deep.cpp", program="host")
        self.assertEqual(self.execute("./host").stdout, "caught, then 10\n" * 3)
