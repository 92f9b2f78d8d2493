#include "emit/code.hpp"

#include <algorithm>
#include <map>

#include "emit/layout.hpp"
#include "emit/literals.hpp"

namespace dy2cpp::emit {
namespace {

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t end; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1)) {
        lines.push_back(text.substr(0, end));
    }
    lines.push_back(text);
    return lines;
}

}  // namespace

Precedence binary_precedence(std::string_view token) {
    using enum Precedence;
    static const std::map<std::string_view, Precedence> operators = {
        {"*", multiplicative}, {"/", multiplicative}, {"%", multiplicative}, {"+", additive},    {"-", additive},
        {"<<", shift},         {">>", shift},         {"<", comparison},     {"<=", comparison}, {">", comparison},
        {">=", comparison},    {"==", comparison},    {"!=", comparison},    {"&", bitwise},     {"^", bitwise},
        {"|", bitwise},        {"&&", logical_and},   {"||", logical_or},    {"?", conditional},
    };
    const auto found = operators.find(token);
    return found != operators.end() ? found->second : postfix;
}

Code binary(const Code& left, std::string_view token, const Code& right) {
    using enum Precedence;
    const Precedence own = binary_precedence(token);
    const auto operand = [&](const Code& side, bool is_left) {
        if (own == logical_and || own == logical_or) return side.precedence == own ? side.text : side.at(bitwise);
        if (side.text.starts_with('!')) return "(" + side.text + ")";
        if (own == comparison) return side.at(additive);
        if (own == shift || own == bitwise) return side.at(Precedence::unary);
        return side.at(is_left ? own : own == additive ? multiplicative : Precedence::unary);
    };
    return {operand(left, true) + " " + std::string(token) + " " + operand(right, false), own};
}

Code unary(char token, const Code& operand) {
    const bool would_merge = (token == '-' || token == '+') && operand.text.starts_with(token);
    return {token + operand.at(would_merge ? Precedence::postfix : Precedence::unary), Precedence::unary};
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data()) text += separator;
        text += part;
    }
    return text;
}

Lines Lines::unbroken() {
    Lines lines;
    lines.breaks_long_lines_ = false;
    return lines;
}

void Lines::add(std::string_view text) {
    const std::size_t indent = indent_width * open_lines_.size();
    if (breaks_long_lines_) return lay_out(text, indent, lines_);
    for (const std::string_view line : split_lines(text)) lines_.push_back(std::string(indent, ' ').append(line));
}

void Lines::remark(std::string_view text) {
    lines_.push_back(std::string(indent_width * open_lines_.size(), ' ') + "//" + comment_text(text));
}

void Lines::remark_on(std::size_t first_line, std::string_view text) {
    const std::string trailer = "  //" + comment_text(text);
    if (first_line < lines_.size() && lines_.back().size() + trailer.size() <= max_line_width) {
        lines_.back() += trailer;
        return;
    }
    remark(text);
    std::rotate(lines_.begin() + static_cast<std::ptrdiff_t>(first_line), lines_.end() - 1, lines_.end());
}

void Lines::open(const std::string& head) {
    const std::size_t first_line = lines_.size();
    add(head.empty() ? "{" : head + " {");
    open_lines_.push_back(first_line);
}

void Lines::reopen(const std::string& head) {
    open_lines_.pop_back();
    open("} " + head);
}

void Lines::close(std::string_view tail) {
    const bool is_empty = open_lines_.back() + 1 == lines_.size();
    open_lines_.pop_back();
    if (is_empty && lines_.back().find('}') == std::string::npos) {
        lines_.back().append("}").append(tail);
    } else {
        add("}" + std::string(tail));
    }
}

void Lines::close_compactly() {
    if (open_lines_.back() + 2 != lines_.size()) return close();
    std::string& head = lines_[open_lines_.back()];
    const std::string body = lines_.back().substr(indent_width * open_lines_.size());
    if (head.size() + body.size() > max_line_width) return close();
    head.replace(head.size() - 1, 1, body);
    lines_.pop_back();
    open_lines_.pop_back();
}

void Lines::comment(std::string_view docstring) {
    std::vector<std::string_view> lines = split_lines(docstring);
    constexpr std::string_view blank = " \t\r\f";
    std::size_t margin = std::string_view::npos;
    for (std::size_t i = 1; i < lines.size(); ++i) margin = std::min(margin, lines[i].find_first_not_of(blank));
    for (std::string_view& line : lines) {
        line.remove_prefix(std::min(&line == lines.data() ? line.find_first_not_of(blank) : margin, line.size()));
        line = line.substr(0, line.find_last_not_of(blank) + 1);
    }
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    const auto first = std::find_if(lines.begin(), lines.end(), [](std::string_view line) { return !line.empty(); });
    for (auto line = first; line != lines.end(); ++line) {
        lines_.push_back(std::string(indent_width * open_lines_.size(), ' ') + (line->empty() ? "///" : "/// ") +
                         comment_text(*line));
    }
}

void Lines::separate() {
    if (!lines_.empty() && !lines_.back().empty()) lines_.emplace_back();
}

void Lines::trim() {
    if (!lines_.empty() && lines_.back().empty()) lines_.pop_back();
}

void Lines::label(std::string_view text) {
    lines_.push_back(std::string(indent_width * (open_lines_.size() - 1), ' ').append(text));
}

void Lines::append(const Lines& other) {
    const std::string indent(indent_width * open_lines_.size(), ' ');
    for (const std::string& line : other.lines_) lines_.push_back(line.empty() ? line : indent + line);
}

std::string Lines::text() const { return join(lines_, "\n"); }

}  // namespace dy2cpp::emit
