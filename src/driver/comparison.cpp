#include "driver/comparison.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <vector>

namespace dy2cpp::driver {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view spaces = " \t\n";
/// Below this, a float is taken for a rounding error in what should be zero.
constexpr double noise = 1e-12;

/// Each keeps its line end.
std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

std::size_t span_of(std::string_view text, std::string_view characters) {
    return std::min(text.find_first_not_of(characters), text.size());
}

/// A number, or a single other character.
struct Token {
    std::string_view text;
    /// Only for a number with a point or an exponent.
    std::optional<double> value = {};
};

Token take_token(std::string_view& rest) {
    rest.remove_prefix(span_of(rest, spaces));
    Token token{rest.substr(0, 1)};
    const std::size_t sign = rest.starts_with('-') || rest.starts_with('+') ? 1 : 0;
    if (span_of(rest.substr(sign), digits) > 0) {
        double magnitude = 0;
        const auto [end, error] = std::from_chars(rest.data() + sign, rest.data() + rest.size(), magnitude);
        token.text = std::string_view(rest.data(), end);
        if (error == std::errc{} && token.text.find_first_of(".eE") != std::string_view::npos) {
            token.value = rest.starts_with('-') ? -magnitude : magnitude;
        }
    }
    rest.remove_prefix(token.text.size());
    return token;
}

/// The value of one in the last decimal place, or zero if fewer than three decimals are printed.
double last_place(std::string_view number) {
    const std::size_t point = number.find('.');
    if (point == std::string_view::npos) return 0;
    const std::size_t decimals = span_of(number.substr(point + 1), digits);
    if (decimals < 3) return 0;
    const std::string unit =
        "0." + std::string(decimals - 1, '0') + '1' + std::string(number.substr(point + 1 + decimals));
    double value = 0;
    std::from_chars(unit.data(), unit.data() + unit.size(), value);
    return value;
}

bool tokens_match(const Token& python, const Token& native, double rtol) {
    if (!python.value || !native.value) return python.text == native.text;
    const double tolerance = std::max({rtol * std::abs(*python.value), 1.001 * last_place(python.text), noise});
    return std::abs(*python.value - *native.value) <= tolerance;
}

/// `Type: message` from the last traceback, or nothing if the program did not end with an exception.
std::string_view uncaught_exception(const Finished& run) {
    if (run.status == 0) return {};
    std::string_view exception;
    bool is_in_traceback = false;
    for (std::string_view line : split_lines(run.errors)) {
        if (line.starts_with("  File \"")) {
            is_in_traceback = true;
        } else if (is_in_traceback && !line.starts_with(' ')) {
            exception = line.substr(0, line.find('\n'));
            is_in_traceback = false;
        }
    }
    return exception;
}

std::string_view exception_type(std::string_view exception) {
    const std::string_view qualified = exception.substr(0, exception.find(':'));
    return qualified.substr(qualified.rfind('.') + 1);
}

std::string describe_ending(const Finished& run) {
    const std::string_view exception = uncaught_exception(run);
    return exception.empty() ? describe_status(run.status) : "uncaught " + std::string(exception);
}

/// A long line is shown only around `column`.
std::string describe_line(const std::vector<std::string_view>& lines, std::size_t index, std::size_t column) {
    constexpr std::size_t width = 160;
    if (index >= lines.size()) return "(no more output)";
    std::string_view line = lines[index];
    const bool is_ended = line.ends_with('\n');
    line.remove_suffix(is_ended ? 1 : 0);
    const std::size_t begin = column < width ? 0 : std::min(column, line.size()) - width / 2;
    return (begin > 0 ? "..." : "") + std::string(line.substr(begin, width)) +
           (line.size() > begin + width ? "..." : "") + (is_ended ? "" : " (no line end)");
}

std::string side_by_side(const std::string& heading, const std::string& python, const std::string& native) {
    return heading + "\n  python: " + python + "\n  native: " + native + '\n';
}

/// Empty if there is none.
std::string first_output_difference(std::string_view python, std::string_view native, std::optional<double> rtol) {
    const std::vector<std::string_view> expected = split_lines(python);
    const std::vector<std::string_view> actual = split_lines(native);
    const auto [left, right] = std::ranges::mismatch(
        expected, actual, [rtol](std::string_view a, std::string_view b) { return lines_match(a, b, rtol); });
    if (left == expected.end() && right == actual.end()) return {};

    const auto index = static_cast<std::size_t>(left - expected.begin());
    std::size_t column = 0;
    if (left != expected.end() && right != actual.end()) {
        column = static_cast<std::size_t>(std::ranges::mismatch(*left, *right).in1 - left->begin());
    }
    return side_by_side("the output differs at line " + std::to_string(index + 1),
                        describe_line(expected, index, column), describe_line(actual, index, column));
}

}  // namespace

bool lines_match(std::string_view python, std::string_view native, std::optional<double> rtol) {
    if (python == native || !rtol) return python == native;
    while (!python.empty() || !native.empty()) {
        if (!tokens_match(take_token(python), take_token(native), *rtol)) return false;
    }
    return true;
}

Comparison compare_runs(const Finished& python, const Finished& native, std::optional<double> rtol) {
    const std::string_view python_exception = uncaught_exception(python);
    const std::string_view native_exception = uncaught_exception(native);
    std::string report = first_output_difference(python.output, native.output, rtol);
    if (python.status != native.status || exception_type(python_exception) != exception_type(native_exception)) {
        report += side_by_side("the programs end differently", describe_ending(python), describe_ending(native));
    }
    if (!report.empty()) return {false, report};

    const std::size_t count = split_lines(python.output).size();
    report = "same result: " + std::to_string(count) + (count == 1 ? " line" : " lines") + " of output, then " +
             describe_ending(python) + '\n';
    if (python_exception != native_exception) {
        report += side_by_side("the exception is worded differently", std::string(python_exception),
                               std::string(native_exception));
    }
    return {true, report};
}

}  // namespace dy2cpp::driver
