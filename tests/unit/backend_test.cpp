// Python in, fragments of the generated C++ out. That the C++ behaves is the business of tests/cases.
#include <doctest/doctest.h>
#include <unistd.h>

#include <limits>
#include <string>

#include "driver/files.hpp"
#include "driver/translation.hpp"
#include "emit/code.hpp"
#include "emit/literals.hpp"
#include "emit/names.hpp"

namespace dy2cpp::emit {
namespace {

/// The header and the source file of a module `sample`, with each run of white space as one space.
class Generated {
public:
    explicit Generated(std::string_view python, bool track_lines = false) {
        namespace fs = driver::fs;
        const fs::path folder = fs::temp_directory_path() / ("dy2cpp-backend-test-" + std::to_string(::getpid()));
        driver::make_folders(folder);
        driver::write_atomically(folder / "sample.py", python);
        driver::Translation translation(folder / "sample.py", {}, driver::EntryPoints::exports);
        fs::remove_all(folder);
        REQUIRE_FALSE(translation.is_refused());
        const Output output = translation.generate({"sample", track_lines});
        for (const char c : output.files.front().text + output.files.back().text) {
            const bool is_space = c == ' ' || c == '\n';
            if (!is_space || !text_.ends_with(' ')) text_ += is_space ? ' ' : c;
        }
    }

    void has(std::string_view fragment) const { CHECK_MESSAGE(count(fragment) > 0, fragment, " is not in ", text_); }
    void lacks(std::string_view fragment) const { CHECK_MESSAGE(count(fragment) == 0, fragment, " is in ", text_); }

    int count(std::string_view fragment) const {
        int found = 0;
        for (auto at = text_.find(fragment); at != std::string::npos; at = text_.find(fragment, at + 1)) ++found;
        return found;
    }

private:
    std::string text_;
};

TEST_CASE("literals give back the exact value") {
    CHECK(integer_literal(std::numeric_limits<std::int64_t>::min()).text == "std::numeric_limits<std::int64_t>::min()");
    CHECK(float_literal(0.1).text == "0.1");
    CHECK(float_literal(-0.0).text == "-0.0");
    CHECK(float_literal(1e5).text == "100000.0");
    CHECK(float_literal(5e-324).text == "5e-324");
    CHECK(text_literal(std::string("\0"
                                   "7?\?/",
                                   5)) == R"("\0007?\?/")");
    CHECK(text_literal("é\xed\xa0\x80") == R"("é\355\240\200")");
    CHECK(bytes_literal("é") == R"("\303\251")");
    CHECK(comment_text("ends in \\ ") == "ends in \\ .");
}

TEST_CASE("names stay legal and distinct") {
    CHECK(identifier("new") == "new_");
    CHECK(identifier("EOF") == "EOF_");
    CHECK(identifier("__init__") == "init");
    CHECK(identifier("_Private") == "Private");
    CHECK(identifier("größe") == "größe");
    NameScope names;
    CHECK(names.claim("x_2") == "x_2");
    CHECK(names.claim("x") == "x");
    const std::size_t mark = names.mark();
    CHECK(names.claim("x") == "x_3");
    names.release(mark);
    CHECK(names.claim("x") == "x_3");
}

TEST_CASE("operands get the parentheses that they need") {
    const Code sum = binary({"a"}, "+", {"b"});
    CHECK(binary(sum, "-", sum).text == "a + b - (a + b)");
    CHECK(binary(sum, "<<", {"c"}).text == "(a + b) << c");
    CHECK(binary(binary({"p"}, "&&", {"q"}), "||", unary('!', {"r"})).text == "(p && q) || !r");
    CHECK(unary('-', unary('-', {"x"})).text == "-(-x)");
}

TEST_CASE("loops and conditions read as they were written") {
    const Generated code(R"(
def total(xs: list[float], n: int) -> float:
    """Adds up the small ones."""
    result = 0.0
    for i in range(n):
        if xs[i] < 0.0 or xs[i] > 9.0:
            continue
        result += xs[i] if i > 2 else 1.0
    while result > 100.0:
        result /= 2.0
    return result
)");
    code.has("/// Adds up the small ones. double total(const dy::list<double>& xs, std::int64_t n);");
    code.has("for (std::int64_t i = 0; i < n; ++i) {");
    code.has("if (xs.unchecked(i) < 0.0 || xs.unchecked(i) > 9.0) continue;");
    code.has("result += i > 2 ? xs.unchecked(i) : 1.0;");
    code.has("while (result > 100.0) {");
    code.lacks("goto");
}

TEST_CASE("a temporary stays only where the order could be observed") {
    const Generated code(R"(
def _take(xs):
    return xs.pop()

def _square(x):
    return x * x

def ordered(xs: list[float]) -> float:
    return _take(xs) - _take(xs)

def unordered(a: float, b: float) -> float:
    return _square(a) - _square(b)
)");
    code.has("= _take(xs); return value - _take(xs);");
    code.has("return _square(a) - _square(b);");
}

TEST_CASE("a reference into a container is copied only if it could dangle") {
    const Generated code(R"(
def _drain(rows, row):
    rows.clear()
    return len(row)

def risky(rows: list[list[int]]) -> int:
    return _drain(rows, rows[0])

def safe(rows: list[list[int]]) -> int:
    row = rows[0]
    row.append(1)
    return len(row)
)");
    code.has("_drain(rows, dy::list<std::int64_t>(rows[0]))");
    code.has("const dy::list<std::int64_t>& row = rows[0];");
}

TEST_CASE("only what may be read unassigned has a flag") {
    const Generated code(R"(
LIMIT = 10

class _Box:
    def __init__(self, early):
        self.early = early

def use(late: bool) -> int:
    global _last
    box = _Box(LIMIT)
    if late:
        box.late = 1
        _last = 2
    return box.early + box.late + _last
)");
    code.has("late_is_bound");
    code.has("_last_is_bound");
    code.lacks("early_is_bound");
    code.lacks("LIMIT_is_bound");
    code.lacks("run_once");
}

TEST_CASE("an exported function runs a top level that does something") {
    const Generated code("TABLE = [1, 2]\n\ndef look(i: int) -> int:\n    return TABLE[i]\n");
    code.has("std::int64_t look(std::int64_t i) { dy::run_once<sample::initialize_module>();");
}

TEST_CASE("array expressions become one loop, also through a helper") {
    const Generated code(R"(
import numpy as np
# dy2cpp export step(float64[:], float64[:])

def _slope(u):
    return u[1:] - u[:-1]

def step(u, v):
    scaled = 0.5 * _slope(u)
    return scaled + v * v
)");
    CHECK(code.count("dy::map") == 1);
    code.has("0.5 *");
}

TEST_CASE("terms that one loop shares are fused, and a repeated view is read once") {
    const Generated code(R"(
# dy2cpp export response(float64[:], float64[:])

def response(x, y):
    a, b = x[1:] * x[1:], x[1:] * y
    trace = a + b
    return a * b - trace * trace
)");
    CHECK(code.count("dy::map") == 1);
    CHECK(code.count("x.view") == 1);
}

TEST_CASE("an innermost loop over arrays is checked once, and its sum has no tag") {
    const Generated code(R"(
# dy2cpp export rise(float64[:], int)

def rise(u, n):
    total = 0
    for i in range(1, n):
        total += u[i] - u[i - 1]
    return float(total)
)");
    code.has("if (n <= u.shape(0))");
    code.has("total += u.unchecked(i) - u.unchecked(i - 1);");
    code.has("total += u(i) - u(i - 1);");
    code.lacks("total_is_int");
}

TEST_CASE("checks that cannot fail are left out, without a copy of the loop") {
    const Generated code(R"(
def search(xs: list[int], wanted: int) -> int:
    low, high = 0, len(xs)
    while low < high:
        middle = (low + high) // 2
        if xs[middle] < wanted:
            low = middle + 1
        else:
            high = middle
    return low

def rises(xs: list[int]) -> list[bool]:
    return [xs[i] < xs[i + 1] for i in range(len(xs) - 1)]

def show(names: list[str], count: int) -> None:
    for i in range(count):
        print(names[i])
)");
    code.has("(low + high) / 2");
    code.has("xs.unchecked(middle)");
    code.has("xs.unchecked(i + 1)");
    code.lacks("dy::add");
    CHECK(code.count("dy::print(names[i])") == 1);
}

TEST_CASE("a nest of loops has one guard, and holds what its stores might alias") {
    const Generated code(R"(
# dy2cpp export brighten(uint8[:, :], int, int)

def brighten(image, height, width):
    for y in range(height):
        for x in range(width):
            image[y][x] += 1
)");
    CHECK(code.count("if (") == 1);
    code.has("if (height <= image.shape(0) && width <= image.shape(1) && image.is_writable())");
    code.has("image_local.borrowed_row(y)");
}

TEST_CASE("recursion is guarded and lines are noted") {
    const Generated code("def down(n: int) -> int:\n    m = 1 // n\n    return down(m) if m else 0\n", true);
    code.has("const dy::recursion_guard");
    code.has("python_line = 3;");
    code.has("error.note_line(\"sample.py\", python_line); throw;");
}

}  // namespace
}  // namespace dy2cpp::emit
