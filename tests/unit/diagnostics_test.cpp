#include <doctest/doctest.h>

#include <sstream>

#include "diagnostics/diagnostic.hpp"

namespace dy2cpp {
namespace {

SourceRange find(const SourceFile& file, std::string_view text) {
    const auto begin = static_cast<std::uint32_t>(file.text().find(text));
    return {&file, begin, begin + static_cast<std::uint32_t>(text.size())};
}

std::string printed(const Diagnostic& diagnostic, bool colour = false) {
    std::ostringstream out;
    print(out, diagnostic, colour);
    return out.str();
}

TEST_CASE("a diagnostic shows its line, its notes and its help") {
    const SourceFile file("area.py", "def area():\n    return hieght\narea()\n");
    CHECK(printed({find(file, "hieght"), "unknown name", "write height", {{find(file, "area()\n"), "called here"}}}) ==
          "area.py:2:12: error: unknown name\n"
          "    2 |     return hieght\n"
          "      |            ^~~~~~\n"
          "area.py:3:1: note: called here\n"
          "    3 | area()\n"
          "      | ^~~~~~\n"
          "help: write height\n");
}

TEST_CASE("columns count code points, and the underline follows what a terminal shows") {
    const SourceFile file("a.py", "\t'世é\033' + x");
    CHECK(printed({find(file, "x"), "m"}) ==
          "a.py:1:10: error: m\n"
          "    1 |     '世é\uFFFD' + x\n"
          "      |              ^\n");
}

TEST_CASE("a very long line is quoted in part") {
    const SourceFile file("a.py", std::string(5000, 'a') + "X" + std::string(5000, 'b'));
    CHECK(printed({find(file, "X"), "m"}) == "a.py:1:5001: error: m\n    1 | ..." + std::string(60, 'a') + "X" +
                                                 std::string(99, 'b') + "...\n      | " + std::string(63, ' ') + "^\n");
}

TEST_CASE("a diagnostic may have no place, and is coloured only on request") {
    CHECK(printed({{}, "m"}) == "dy2cpp: error: m\n");
    CHECK(printed({{}, "m"}, true).find("\033[1;31merror: ") != std::string::npos);
}

TEST_CASE("notes are not errors") {
    CHECK_FALSE(has_errors({{{}, "m", "", {}, Diagnostic::Severity::note}}));
    CHECK(has_errors({{{}, "m"}}));
}

TEST_CASE("only a close name is suggested") {
    const std::vector<std::string> names{"height", "width", "weight", "x", "Total"};
    CHECK(closest_name("hieght", names) == "height");
    CHECK(closest_name("widt", names) == "width");
    CHECK(closest_name("total", names) == "Total");
    CHECK(closest_name("X", names) == "x");
    CHECK_FALSE(closest_name("y", names).has_value());
    CHECK_FALSE(closest_name("depth_map", names).has_value());
}

}  // namespace
}  // namespace dy2cpp
