// Valid Python, above all what tree-sitter's grammar misreads. Printing adds only the parentheses that the tree needs,
// so the printed text shows how the source was grouped.
#include "parsing.hpp"
#include "syntax/print.hpp"

namespace dy2cpp::syntax {
namespace {

struct Example {
    std::string_view source;
    std::string_view printed = source;
};

void check_all(std::initializer_list<Example> examples) {
    for (const Example& example : examples) {
        CAPTURE(example.source);
        CHECK(print_python(*parse_valid(example.source)) == std::string(example.printed) + "\n");
    }
}

TEST_CASE("operators group as in Python") {
    check_all({
        {"(a ^ (b & c)), ((a & b) ^ c)", "a ^ b & c, a & b ^ c"},
        {"(y := (a if c else b))", "(y := a if c else b)"},
        {"(await_ ** b) ** (-c)", "(await_ ** b) ** -c"},
        {"(a or b) or (c and (not d))", "(a or b) or c and not d"},
        {"async def f(): (await a) ** b, await (a ** b)", "async def f():\n    await a ** b, await (a ** b)"},
        {"a ^ b & c, a & b ^ c, (a ^ b) & c"},
        {"-x ** 2, (-x) ** 2, a ** b ** c"},
        {"not a == b, (not a) == b"},
        {"a & b | c ^ d"},
        {"a < b is not c not in d, (a < b) < c"},
        {"lambda: a if b else c if d else (lambda: e)"},
        {"(1).real, 1.5.real"},
    });
}

TEST_CASE("a star takes its whole operand") {
    check_all({
        {"print(a + 1, *g(x), *a or b)", "print(a + 1, *g(x), *(a or b))"},
        {"a[*lambda: b]", "a[*(lambda: b),]"},
        {"a[*(1, 2)]", "a[*(1, 2),]"},
        {"[*f(x), *a.b, *a[1:], *a + b]"},
        {"x = *f(x).y, 3"},
        {"x = 1, *[2]"},
        {"*(a, b), c = d"},
        {"def f(*args: *Ts):\n    pass"},
    });
}

TEST_CASE("soft keywords and Python 2's keywords are names") {
    check_all({
        {"print >> f"},
        {"match [x]:\n  case (1): pass", "match [x]:\n    case 1:\n        pass"},
        {"type(x).y = 1"},
        {"type[0] = 1"},
        {"match(x)"},
        {"match[x]: int"},
        {"case = exec(print)"},
        {"type type[T: int, *U, **V] = list[T]"},
        {"a, lambda: b"},
        {"x = a, lambda: b"},
        {"x = a, not [b]"},
    });
}

TEST_CASE("with and except") {
    check_all({
        {"with (a as b): pass", "with a as b:\n    pass"},
        {"with (a,): pass", "with a:\n    pass"},
        {"with (a as b, c as (d, *e),): pass", "with a as b, c as (d, *e):\n    pass"},
        {"with (a, *b): pass", "with ((a, *b)):\n    pass"},
        {"try: a\nexcept *E as e: b", "try:\n    a\nexcept* E as e:\n    b"},
        {"with ((a, b)):\n    pass"},
        {"with a if c else b as d:\n    pass"},
        {"try:\n    a\nexcept a if c else b as d:\n    b\nelse:\n    c\nfinally:\n    d"},
    });
}

TEST_CASE("annotations are expressions") {
    check_all({
        {"x: list[int] | a | b"},
        {"x: a[1:2] = 1"},
        {"(x): a[b][c]"},
        {"def f(x: a[:], /, y: a[b] + c = 1, *, z) -> a[b].c:\n    pass"},
    });
}

TEST_CASE("patterns") {
    check_all({
        {"match a, *b:\n case -1 | 1 - 2j | 'a' 'b', *_ if c: pass",
         "match (a, *b):\n    case [-1 | 1 - 2j | \"ab\", *_] if c:\n        pass"},
        {"match a:\n    case A.B(x, y=1 | 2 as z):\n        pass\n    case {a.b: _, None: [], **rest}:\n        pass"},
    });
}

TEST_CASE("literals") {
    check_all({
        {"0x_FF, 0o17, 0b11, 1_0, 00, 09.5, 1E400, .5J", "255, 15, 3, 10, 0, 9.5, 1e999, 0.5j"},
        {"9223372036854775807, 0x8000_0000_0000_0000", "9223372036854775807, 0x8000000000000000"},
        {"1if x else 2", "1 if x else 2"},
        {R"(x = "\189\x41\u00e9\N{bullet}\ud800\q")", R"(x = "\x0189Aé•\ud800\\q")"},
        {R"(b"\N" # ")", R"(b"\\N")"},
        {R"(b"a\u\777")", R"(b"a\\u\xff")"},
        {R"(x = r"\"" U'b' """c""")", R"(x = '\\"bc')"},
        {"ﬁle.ª", "file.a"},
    });
}

TEST_CASE("f-strings") {
    check_all({
        {R"(f"{x=}{y = !s}{z=:>3}")", R"(f"x={x!r}y = {y!s}z={z:>3}")"},
        {R"(f"{a["k"]}" "{")", R"(f"{a['k']}{{")"},
        {R"(rf"\{a}\N")", R"(f"\\{a}\\N")"},
        {"if a:\n    f\"\"\"{b +\n\"c\"  # d\n}\"\"\"", "if a:\n    f\"{b + 'c'}\""},
        {R"(f"{a, *b}")", R"(f"{(a, *b)}")"},
        {R"(f"{x:=5}{x:=+5}{x:={w}}{x:=^9}{x:=5d}")"},
        {R"(f"{ {1: 2}[1]}{(lambda: 1)}{(y := 1)}{a != b}")"},
        {R"(f"{f'{x:{w}.{p}f}'!a:}")"},
    });
}

TEST_CASE("layout") {
    check_all({
        {"# a\rb\r(c)\r\nx = '''\r\n'''", "b\nc\nx = \"\\n\""},
        {"\uFEFFa;b;", "a\nb"},
        {"if a:\n  \tb\n  \tc\n\fd", "if a:\n    b\n    c\nd"},
        {"if a:\n  if b:\n    c\n  \\\n    d", "if a:\n    if b:\n        c\n    d"},
        {"if a:\n  f((1 +\n2), {k:\n# c\nv}, a=\n2)", "if a:\n    f(1 + 2, {k: v}, a=2)"},
        {"class A:\n  @a\n# c\n  def f(): pass", "class A:\n    @a\n    def f():\n        pass"},
        {"# coding: latin-1\nx = '\351'", R"(x = "é")"},
        {"from ... import (a as b,)\nimport c.d, e as f", "from ... import a as b\nimport c.d, e as f"},
    });
}

TEST_CASE("wide indentation and long runs of comments or items are no trouble") {
    CHECK(parse_valid("if a:\n" + repeated(" ", 256) + "b\nc")->body.size() == 2);
    CHECK(parse_valid("x = [\n" + repeated("# c\n", 70'000) + "]")->source->comments.size() == 70'000);
    CHECK(parse_valid("x = " + repeated("1, ", 11'000))->body.size() == 1);
    CHECK(parse_valid("# nothing")->body.empty());
}

TEST_CASE("nodes carry their place in the source") {
    const auto module = parse_valid("async def f():\n    g(*a.b,  # c\n      f'{x!r}', await h() + 1)\n");
    CHECK(find_node<ast::Starred>(*module, 2).range.text() == "*a.b");
    CHECK(find_node<ast::FormattedValue>(*module, 3).range.text() == "{x!r}");
    CHECK(find_node<ast::Binary>(*module, 3).range.text() == "await h() + 1");
    CHECK(find_node<ast::Call>(*module, 3).range.text() == "h()");
    CHECK(module->source->text().substr(module->source->comments.at(0), 3) == "# c");
}

TEST_CASE("generated symbols get spellings of their own") {
    const auto module = parse_valid("def f(i):\n    i, j, k = 1\n\ndef g():\n    i = 2\n\nclass C:\n    __p = 3\n");
    for (ast::Symbol* symbol :
         {&symbol_at(*module, 2, "j"), &symbol_at(*module, 2, "k"), &symbol_at(*module, 5, "i")}) {
        symbol->is_generated = true;
        symbol->name = "i";
    }
    symbol_at(*module, 8, "__p").is_generated = true;
    symbol_at(*module, 8, "__p").name = "__p";
    CHECK(print_python(*module) == "def f(i):\n    i, i_2, i_3 = 1\n\ndef g():\n    i_2 = 2\n\nclass C:\n    _p = 3\n");
}

}  // namespace
}  // namespace dy2cpp::syntax
