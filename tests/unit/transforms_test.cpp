#include <doctest/doctest.h>

#include <algorithm>
#include <string>

#include "syntax/parse.hpp"
#include "syntax/print.hpp"
#include "transforms/pipeline.hpp"
#include "transforms/rewrite.hpp"
#include "transforms/spell_out.hpp"

using namespace dy2cpp;

namespace {

std::unique_ptr<ast::Module> parsed(std::string_view text) {
    Diagnostics diagnostics;
    auto module = syntax::parse("test.py", text, false, diagnostics);
    REQUIRE_FALSE(has_errors(diagnostics));
    return module;
}

std::unique_ptr<ast::Module> lowered(std::string_view text) {
    auto module = parsed(text);
    transforms::lower(*module);
    return module;
}

std::string printed(ast::Module& module) {
    transforms::spell_out(module);
    return syntax::print_python(module);
}

/// Runs one pass. The layout of `expected` does not matter, and it leaves the prelude out.
void check_pass(std::string_view name, std::string_view input, std::string_view expected) {
    const auto module = parsed(input);
    for (const transforms::Pass& pass : transforms::passes()) {
        if (pass.name == name) pass.run(*module);
    }
    transforms::spell_out(*module);
    std::erase_if(module->body, [](const ast::Stmt* statement) { return !statement->range.in_user_code(); });
    CHECK(syntax::print_python(*module) == syntax::print_python(*parsed(expected)));
}

/// The form of the source of the loop that ends `text`.
ast::LoopSource::Form loop_form(std::string_view text) {
    return ast::as<ast::IndexedWhile>(lowered(text)->body.back())->source.form;
}

std::string repeated(std::string_view text, int count) {
    std::string result;
    for (int turn = 0; turn < count; ++turn) result += text;
    return result;
}

}  // namespace

TEST_CASE("private names are mangled in class bodies, but keywords are not") {
    check_pass("private-names", R"(
class _Box(base.__outer):
    def put(self, __item):
        self.__item = f(__key=__item.__len__)
)",
               R"(
class _Box(base.__outer):
    def put(self, _Box__item):
        self._Box__item = f(__key=_Box__item.__len__)
)");
}

TEST_CASE("assert raises") {
    check_pass("assert", "assert n > 0, 'empty'", "if not n > 0: raise AssertionError('empty')");
}

TEST_CASE("with needs a flag only when its body jumps out") {
    check_pass("with", R"(
def f():
    with lock as key:
        use(key)
)",
               R"(
def f():
    lock_manager = lock
    key = _enter_context(lock_manager)
    try:
        use(key)
    except BaseException as error:
        if not _exit_context(lock_manager, error):
            raise
    else:
        _exit_context(lock_manager, None)
    del lock_manager
)");
    check_pass("with", R"(
def f():
    with lock:
        return 1
)",
               R"(
def f():
    lock_manager = lock
    _enter_context(lock_manager)
    failed = False
    try:
        return 1
    except BaseException as error:
        failed = True
        if not _exit_context(lock_manager, error):
            raise
    finally:
        if not failed:
            _exit_context(lock_manager, None)
        del lock_manager
)");
}

TEST_CASE("match tests a local subject under its own name") {
    check_pass("match", R"(
def f(shape):
    match shape:
        case None | 0: empty()
        case [*rest, last]: many()
        case int(n) if n > 0: circle()
        case other: fail()
)",
               R"(
def f(shape):
    if shape is None or shape == 0:
        empty()
    elif _is_sequence(shape) and len(shape) >= 1:
        rest = _star_items(shape, 0, 1)
        last = _item_from_end(shape, 1)
        many()
    elif isinstance(shape, int) and _bound(n := shape) and n > 0:
        circle()
    else:
        other = shape
        fail()
)");
}

TEST_CASE("match copies a subject that a pattern rebinds") {
    check_pass("match", R"(
def f(node):
    match node:
        case Link(next=node): pass
)",
               R"(
def f(node):
    node_subject = node
    if isinstance(node_subject, Link) and _bound(node_value := _field(node_subject, "next")):
        node = node_value
        pass
)");
}

TEST_CASE("nested sources share one index") {
    check_pass("loops", R"(
def f(xs):
    for i, (x, y) in enumerate(zip(xs, g()), 1):
        body()
)",
               R"(
def f(xs):
    xs_seq, g_seq = _indexables(xs, g())
    index = 0
    try:
        while _has(xs_seq, index) and _has(g_seq, index):
            i, x, y = index + 1, xs_seq[index], g_seq[index]
            index += 1
            body()
    finally:
        del g_seq, xs_seq
)");
}

TEST_CASE("only plain calls of the real built-ins are taken apart") {
    using Form = ast::LoopSource::Form;
    CHECK(loop_form("for x in range(1, 9, 2): pass") == Form::range);
    CHECK(loop_form("for x in enumerate(xs, start=1): pass") == Form::enumerate);
    CHECK(loop_form("for x in zip(xs, ys, strict=True): pass") == Form::zip);
    CHECK(loop_form("for x in zip(*rows): pass") == Form::iterable);
    CHECK(loop_form("for x in range(stop=3): pass") == Form::iterable);
    CHECK(loop_form("for x in enumerate(xs, 1, start=1): pass") == Form::iterable);
    CHECK(loop_form("from shapes import *\nfor x in range(3): pass") == Form::iterable);
    CHECK(loop_form("def f():\n global range\n range = list\nfor x in range(3): pass") == Form::iterable);
}

TEST_CASE("a comprehension prints as a loop unless a closure holds its variable") {
    check_pass("comprehensions", R"(
def f(n):
    later = [lambda: k for k in range(n)]
    return [x * x for x in range(n) if x]
)",
               R"(
def f(n):
    later = [lambda: k for k in range(n)]
    items = []
    x_range, index = range(n), 0
    while _has(x_range, index):
        x = x_range[index]
        index += 1
        if x:
            items.append(x * x)
    x = None
    return items
)");
}

TEST_CASE("guard clauses become one chain") {
    check_pass("returns", R"(
def sign(x):
    if x > 0: return 1
    if x < 0: return -1
    log(x)
)",
               R"(
def sign(x):
    if x > 0:
        return 1
    elif x < 0:
        return -1
    else:
        log(x)
        return
)");
}

TEST_CASE("a return in a loop sets a result and breaks") {
    check_pass("returns", R"(
def find(xs):
    while xs:
        if xs.pop(): return len(xs)
    return -1
)",
               R"(
def find(xs):
    returned = False
    while xs:
        if xs.pop():
            result = len(xs)
            returned = True
            break
    if returned:
        return result
    else:
        return -1
)");
}

TEST_CASE("an if that returns on some paths gets a one-shot loop") {
    check_pass("returns", R"(
def f(a, b):
    if a:
        if b: return 1
    return 2
)",
               R"(
def f(a, b):
    while True:
        if a:
            if b:
                result = 1
                break
        result = 2
        break
    return result
)");
}

TEST_CASE("dead code still decides scope and what is a generator") {
    check_pass("returns", R"(
def f():
    return limit
    limit = 5
    yield limit
)",
               R"(
def f():
    if False:
        limit = None
        yield
    return limit
)");
}

TEST_CASE("thousands of guards grow linearly and stay shallow") {
    for (const char* guard : {" if x: return 1\n", " if x: return 1\n f()\n", " for y in x: return y\n"}) {
        const std::string small = printed(*lowered("def f(x):\n" + repeated(guard, 1000)));
        const std::string large = printed(*lowered("def f(x):\n" + repeated(guard, 2000)));
        CHECK(large.size() < small.size() * 21 / 10);
        CHECK(large.find(repeated("    ", 20)) == std::string::npos);
    }
}

TEST_CASE("the printed form stays within CPython's limit on nested blocks") {
    for (const char* header : {"for x in xs:\n", "with manager:\n"}) {
        std::string text = "def f():\n";
        for (int depth = 1; depth <= transforms::max_block_depth; ++depth) text += repeated(" ", depth) + header;
        const auto module = lowered(text + repeated(" ", transforms::max_block_depth + 1) + "return 1\n");
        transforms::spell_out(*module);
        const ast::Block& body = ast::as<ast::FunctionDef>(module->body.back())->body;
        CHECK(transforms::block_depth(body) == transforms::max_block_depth);
    }
}

TEST_CASE("the prelude follows the header, holds only what is used, and avoids the user's names") {
    const std::string text = printed(*lowered("'Doc.'\nfrom __future__ import annotations\nfor len in xs: pass"));
    CHECK(text.find("Doc.") < text.find("__future__"));
    CHECK(text.find("__future__") < text.find("from builtins import len as _len"));
    CHECK(text.find("index < _len(sequence)") != std::string::npos);
    CHECK(text.find("enter_context") == std::string::npos);
}

TEST_CASE("every binding in a lowered tree is known to its symbol") {
    const auto module = lowered("def f(v):\n with v as (a, b):\n  match v:\n   case [c] | {1: c}: return c");
    int bindings = 0;
    transforms::walk_block(module->body, [&](const ast::Node& node) {
        const auto* assign = ast::as<ast::Assign>(&node);
        const auto* walrus = ast::as<ast::Walrus>(&node);
        const ast::Name* name = walrus ? walrus->target : assign ? ast::as<ast::Name>(assign->targets[0]) : nullptr;
        if (name == nullptr) return;
        ++bindings;
        CHECK(std::count(name->symbol->bindings.begin(), name->symbol->bindings.end(), name) == 1);
    });
    CHECK(bindings > 0);
}
