// Pieces of C++ text: expressions that know their precedence, and indented lines.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace dy2cpp::emit {

enum class Precedence : std::uint8_t {
    conditional,
    logical_or,
    logical_and,
    bitwise,
    comparison,
    shift,
    additive,
    multiplicative,
    unary,
    postfix,
};

struct Code {
    std::string text;
    Precedence precedence = Precedence::postfix;

    /// The text, in parentheses if it binds less tightly than `needed`.
    std::string at(Precedence needed) const { return precedence < needed ? "(" + text + ")" : text; }
};

/// `Precedence::postfix` if `token` is not a binary operator.
Precedence binary_precedence(std::string_view token);
/// With the parentheses that C++ needs, and those that compilers ask for.
Code binary(const Code& left, std::string_view token, const Code& right);
Code unary(char token, const Code& operand);

std::string join(const std::vector<std::string>& parts, std::string_view separator = ", ");

class Lines {
public:
    /// For the body of a lambda, which is laid out with the statement that it is part of.
    static Lines unbroken();

    /// Adds a statement or declaration at the current depth, broken if it is long.
    void add(std::string_view text);
    /// Adds `head {`, and indents what follows.
    void open(const std::string& head);
    /// Adds `} head {`.
    void reopen(const std::string& head);
    void close(std::string_view tail = "");
    /// Closes a block, and writes it without braces if it is one short line.
    void close_compactly();
    void comment(std::string_view docstring);
    /// Adds one line of an ordinary comment.
    void remark(std::string_view text);
    /// Adds a comment after the lines from `first_line` on if there is room, and otherwise above them.
    void remark_on(std::size_t first_line, std::string_view text);
    /// Adds an empty line, unless the last one is.
    void separate();
    /// Drops an empty line at the end.
    void trim();
    /// Adds a line such as `private:`, one level further out.
    void label(std::string_view text);
    /// Adds a line for the preprocessor, which is never broken.
    void directive(std::string text) { lines_.push_back(std::move(text)); }
    void append(const Lines& other);

    bool empty() const { return lines_.empty(); }
    std::size_t size() const { return lines_.size(); }
    std::string text() const;

private:
    bool breaks_long_lines_ = true;
    std::vector<std::string> lines_;
    std::vector<std::size_t> open_lines_;
};

}  // namespace dy2cpp::emit
