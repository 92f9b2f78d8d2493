// Invalid Python, above all what tree-sitter's grammar accepts.
#include "parsing.hpp"

namespace dy2cpp::syntax {
namespace {

using namespace std::string_view_literals;

struct Example {
    std::string_view source;
    std::string_view part_of_message;
    int line = 1;
};

void check_all(std::initializer_list<Example> examples) {
    for (const Example& example : examples) {
        CAPTURE(example.source.substr(0, 100));
        Diagnostics diagnostics;
        const auto module = parse("test.py", example.source, false, diagnostics);
        REQUIRE(diagnostics.size() == 1);
        const Diagnostic& error = diagnostics.front();
        CAPTURE(error.message);
        CHECK(error.message.find(example.part_of_message) != std::string::npos);
        CHECK(error.range.line() == example.line);
        CHECK(module->body.empty());
    }
}

TEST_CASE("indentation and line ends") {
    check_all({
        {"a\n  b", "no block starts", 2},
        {"if a:\n    b\n  c", "matches no enclosing", 3},
        {"if a:\nb", "expected an indented block", 2},
        {"if a:\n\tb\n        c", "mixes tabs", 3},
        {"x = 1 +\n2", "after '+'"},
        {"x =\ny = 2", "after '='"},
        {"if a\nand b: pass", "expected ':'"},
        {"\"\na\"", "not closed"},
        {"f\"{x}\n\"", "not closed"},
        {"x = (1,\ny = 2", "never closed"},
        {"x = [1,\n2)", "does not match", 2},
        {"@a *\n@b\ndef f(): pass", "invalid syntax"},
        {R"(x = 1 \ 2)", "backslash"},
    });
}

TEST_CASE("clauses") {
    check_all({
        {"a\nelse:\n  y = 2", "does not follow", 2},
        {"if a: b\nelse if c: d", "after 'else'", 2},
        {"try: a\nb", "'except' or 'finally'", 2},
        {"@a\nb", "after the decorator", 2},
        {"match a:\n  b", "only 'case'", 2},
        {"try: a\nexcept: b\nexcept E: c", "must come last", 2},
        {"try: a\nexcept* E: b\nexcept F: c", "both", 3},
    });
}

TEST_CASE("keywords as names") {
    check_all({
        {"in = 1", "keyword 'in'"},
        {"x = pass", "keyword 'pass'"},
        {"a.None", "invalid syntax"},
        {"f(from=1)", "keyword 'from'"},
        {"None = 1", "cannot assign"},
    });
}

TEST_CASE("Python 2 and other languages") {
    check_all({
        {"print x", "Python 2"},
        {R"(exec "a")", "Python 2"},
        {"`a`", "Python 2"},
        {"a <> b", "Python 2"},
        {"0777", "Python 2"},
        {"10L", "Python 2"},
        {R"(ur"")", "Python 2"},
        {R"(raise E, "a")", "Python 2"},
        {"try: a\nexcept A, e: b", "Python 2", 2},
        {"def f((a, b)): pass", "Python 2"},
        {"a && b", "no operator"},
        {"%timeit f()", "notebook"},
        {R"({"cells": [], "nbformat": 4})", "notebook"},
    });
}

TEST_CASE("literals") {
    check_all({
        {"1_", "not a valid number"},
        {"0b2", "not a valid number"},
        {R"(bf"")", "between these"},
        {R"("a" b"b")", "joined"},
        {R"(b"é")", "ASCII"},
        {R"("\x4")", "2 hexadecimal"},
        {R"("\U00110000")", "beyond"},
        {R"("\N{NOPE}")", "NOPE"},
        {R"(f"{x!z}")", "conversion"},
        {R"(f"{lambda x: 1}")", "parentheses"},
        {R"(f"{}")", "no expression"},
        {R"(f"}")", "closes no field"},
        {R"(f"{a:{b:{c:{d}}}}")", "too deeply"},
        {R"(f"{x for x in y}")", "parentheses"},
    });
}

TEST_CASE("arguments and parameters") {
    check_all({
        {"f(a=1, b)", "cannot follow a keyword"},
        {"f(**a, *b)", "cannot follow '**'"},
        {"f(a=1, a=2)", "twice"},
        {"f(,)", "before this comma"},
        {"f(x for x in a, 1)", "comma cannot follow"},
        {"f(a\n  b)", "expected a comma"},
        {"def f(a=1, b): pass", "without a default"},
        {"def f(a, a): pass", "two parameters"},
        {"def f(*): pass", "bare '*'"},
        {"def f(**a, b): pass", "nothing can follow"},
        {"def f(/, a): pass", "'/' must"},
        {"def f(*a.b): pass", "invalid syntax"},
        {"def f(*a, *b): pass", "only one '*'"},
        {"def f(*a=1): pass", "cannot have a default"},
        {"def f[T, T](): pass", "two parameters"},
    });
}

TEST_CASE("targets") {
    check_all({
        {"a, b += 1", "single name"},
        {"a = b += 1", "chained"},
        {"a += b = 1", "chained"},
        {"a, b: int", "single name"},
        {"x = a: b", "chained"},
        {"*a = b", "cannot unpack"},
        {"*a, *b = c", "only one target"},
        {"del f()", "cannot delete"},
        {"with a as 1: pass", "cannot assign"},
        {"1 = x", "cannot assign"},
        {"f() = 1", "cannot assign"},
        {"if x = 1: pass", "cannot assign"},
        {"__debug__ = 1", "constant"},
    });
}

TEST_CASE("misplaced forms") {
    check_all({
        {"x := 1", "':=' needs"},
        {"x = a as b", "'as' cannot"},
        {"a * * b", "cannot unpack"},
        {"x = *a", "cannot unpack"},
        {"(*a)", "cannot unpack"},
        {"[*a for a in b]", "cannot unpack"},
        {"[*a or b]", "needs parentheses"},
        {"[x for x in a, b]", "comma cannot follow"},
        {"def f(): [yield]", "needs parentheses"},
        {"a or lambda: b", "needs parentheses"},
        {"async def f(): await -a", "'await' cannot"},
        {"{,}", "before this comma"},
        {"a if b if c else d else e", "needs parentheses"},
        {"x = 1 y = 2", "between these"},
        {"a\nx = 1 return x\nb", "invalid syntax", 2},
    });
}

TEST_CASE("statements") {
    check_all({
        {"assert a, b, c", "at most one"},
        {"import a,", "after this comma"},
        {"from a import b.c", "dotted"},
        {"raise from a", "before 'from'"},
        {"type 1 = 2", "between these"},
        {"with a,: pass", "after this comma"},
    });
}

TEST_CASE("patterns") {
    check_all({
        {"match a:\n case x | 1: pass", "matches anything", 2},
        {"match a:\n case [x, x]: pass", "twice", 2},
        {"match a:\n case [x] | [y]: pass", "same names", 2},
        {"match a:\n case *x, *y: pass", "only one name", 2},
        {"match a:\n case {1: _, True: _}: pass", "twice", 2},
        {"match a:\n case {x: 1}: pass", "literal or a dotted", 2},
        {"match a:\n case {**_}: pass", "wildcard", 2},
        {"match a:\n case A(x=1, x=2): pass", "twice", 2},
        {"match a:\n case A(x=1, y): pass", "cannot follow", 2},
        {"match a:\n case 1 + 1: pass", "complex", 2},
        {"match a:\n case x=1: pass", "not a valid pattern", 2},
        {"match a:\n case f'': pass", "f-string", 2},
        {"match a:\n case x: pass\n case 1: pass", "matches anything", 2},
    });
}

TEST_CASE("context") {
    check_all({
        {"return", "outside a function"},
        {"class A: yield", "outside a function"},
        {"def f(): await a", "outside an async"},
        {"def f(): [a async for a in b]", "outside an async"},
        {"def f(): [(yield) for a in b]", "comprehension"},
        {"async def f(): yield from a", "async function"},
        {"async def f():\n yield\n return 1", "cannot return a value", 3},
        {"while a:\n def f(): break", "outside a loop", 2},
        {"for a in b: pass\nelse: continue", "outside a loop", 2},
        {"while a:\n try: b\n except* E: break", "cannot leave", 3},
        {"def f(): from a import *", "top level"},
        {"a\nfrom __future__ import annotations", "before all other", 2},
        {"from __future__ import braces", "not a supported"},
        {"def f():\n type A = (yield)", "type alias", 2},
    });
}

TEST_CASE("names") {
    check_all({
        {"nonlocal a", "outside a function"},
        {"def f(): nonlocal a", "no enclosing"},
        {"def f():\n a = 1\n global a", "assigned before", 3},
        {"def f():\n a\n global a", "used before", 3},
        {"def f(a): global a", "is a parameter"},
        {"def f():\n global a\n a: int", "annotated", 3},
        {"def f[T]():\n nonlocal T", "type parameter", 2},
        {"[a := 1 for a in b]", "loop variable"},
        {"[a for a in (b := c)]", "iterable"},
        {"class A: [b := 1 for a in c]", "class body"},
        {"class A:\n type B = lambda: 1", "no lambda", 2},
    });
}

TEST_CASE("characters and encodings") {
    check_all({
        {"a\u200B+ b", "U+200B"},
        {"a \u2060", "U+2060"},
        {"a\n\uFEFFb", "U+FEFF", 2},
        {"a\v+ b", "U+000B"},
        {"a\u00A0+ b", "NO-BREAK SPACE"},
        {"a $ b", "'$'"},
        {"a\n'\377'", "not valid UTF-8", 2},
        {"a \134\000"sv, "NUL"},
        {"\377\376a\000"sv, "UTF-16"},
        {"# coding: klingon", "not supported"},
        {"# coding: ascii\n'\351'", "cannot be decoded"},
    });
}

TEST_CASE("limits") {
    std::string nested_ifs;
    for (int depth = 0; depth <= 100; ++depth) nested_ifs += repeated(" ", depth) + "if a:\n";
    check_all({
        {repeated("1", 4301), "4300 digits"},
        {repeated("(", 70'000), "200 deep"},
        {repeated("-", 70'000), "too long"},
        {repeated("lambda a, b: ", 20'000), "too long"},
        {repeated("a + ", 4000) + "a", "too deeply"},
        {"if a: b\n" + repeated("elif a: b\n", 4000), "too deeply", 2999},
        {nested_ifs, "levels of indentation", 101},
        {"with " + repeated("a, ", 20) + "a: pass", "too many"},
        {std::string(17 << 20, ' '), "larger than 16 MB"},
    });
}

}  // namespace
}  // namespace dy2cpp::syntax
