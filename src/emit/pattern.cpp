#include "emit/pattern.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>

#include "emit/literals.hpp"
#include "ir/queries.hpp"

namespace dy2cpp::emit {

using namespace ir;

namespace {

constexpr std::string_view to_double = "static_cast<double>(";

bool is_digit(char c) { return std::isdigit(static_cast<unsigned char>(c)) != 0; }

std::size_t take_number(std::string_view& text) {
    std::size_t number = 0;
    for (; !text.empty() && is_digit(text[0]); text.remove_prefix(1)) {
        number = number * 10 + static_cast<std::size_t>(text[0] - '0');
    }
    return number;
}

bool is_lone_operand(std::string_view text) {
    return text.size() > 1 && text[0] == '$' && std::all_of(text.begin() + 1, text.end(), is_digit);
}

/// The last of the loosest binary operators outside brackets; empty if there is none.
std::string_view outermost_operator(std::string_view pattern) {
    std::string_view loosest;
    int depth = 0;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        if (std::string_view("([{").find(pattern[i]) != std::string_view::npos) ++depth;
        if (std::string_view(")]}").find(pattern[i]) != std::string_view::npos) --depth;
        if (depth != 0 || pattern[i] != ' ') continue;
        const std::string_view token = pattern.substr(i + 1, pattern.find(' ', i + 1) - i - 1);
        const Precedence precedence = binary_precedence(token);
        if (precedence != Precedence::postfix && precedence <= binary_precedence(loosest)) loosest = token;
    }
    return loosest;
}

/// Such a value may be written as a 32-bit `int`.
bool is_made_of_literals(const Expr* node) {
    if (node->op == Expr::Op::select)
        return is_made_of_literals(node->operands[1]) && is_made_of_literals(node->operands[2]);
    const bool is_cast =
        node->op == Expr::Op::convert || (node->primitive != nullptr && node->primitive->pattern == "$0");
    return is_cast ? is_made_of_literals(node->operands[0]) : node->op == Expr::Op::constant;
}

class Expander {
public:
    Expander(const Expr& node, TypeTable& types, const OperandWriter& write_operand)
        : node_(node), types_(types), write_operand_(write_operand) {}

    /// `loosest` is the most that the surroundings allow a lone operand.
    Code expand(std::string_view pattern, Fit loosest) {
        if (is_lone_operand(pattern)) {
            pattern.remove_prefix(1);
            return operand(take_number(pattern), loosest);
        }
        if (const std::string_view token = outermost_operator(pattern); !token.empty() && token != "?") {
            const auto offset = static_cast<std::size_t>(token.data() - pattern.data());
            // The result is as wide as the wider operand, but a shift is as wide as its left one.
            const bool needs_width = binary_precedence(token) == Precedence::shift || has_only_constants();
            const Code left = expand(pattern.substr(0, offset - 1), needs_width ? Fit::exact : Fit::numeric);
            return binary(left, token, expand(pattern.substr(offset + token.size() + 1), Fit::numeric));
        } else if (token == "?") {
            return {substitute(pattern), Precedence::conditional};
        }
        if (std::string_view("-+!~*").find(pattern[0]) != std::string_view::npos) {
            return unary(pattern[0], expand(pattern.substr(1), Fit::exact));
        }
        return {substitute(pattern)};
    }

private:
    bool has_only_constants() const {
        return std::all_of(node_.operands.begin(), node_.operands.end(), is_made_of_literals);
    }

    Code operand(std::size_t index, Fit loosest) {
        const bool is_plain = index < 64 && (node_.primitive->plain_operands >> index & 1) != 0;
        return write_operand_(*node_.operands.at(index), is_plain ? loosest : Fit::exact);
    }

    /// The literal that stands for the cast of an int constant.
    std::optional<Code> as_double(std::size_t index) const {
        const Expr& constant = *node_.operands.at(index);
        const auto* value = std::get_if<std::int64_t>(&constant.literal);
        if (constant.op != Expr::Op::constant || constant.spelling != nullptr) return std::nullopt;
        if (value == nullptr || constant.type->cpp != "std::int64_t") return std::nullopt;
        return float_literal(static_cast<double>(*value));
    }

    void append_rest(std::string& text, std::size_t first, Fit fit) {
        if (first >= node_.operands.size() && text.ends_with(", ")) text.resize(text.size() - 2);
        for (std::size_t i = first; i < node_.operands.size(); ++i) {
            if (i > first) text += ", ";
            text += (fit == Fit::exact ? operand(i, Fit::numeric) : write_operand_(*node_.operands[i], fit)).text;
        }
    }

    void append_operand(std::string& text, std::size_t index, std::string_view rest) {
        const bool opens_argument =
            text.ends_with(", ") || text.ends_with(" = ") || text.find_last_of("([{") + 1 == text.size();
        const bool closes_argument = rest.empty() || rest.find_first_of(",)]}") == 0;
        if (!text.empty() && opens_argument && closes_argument) {
            const Type& type = *node_.operands.at(index)->type;
            const bool is_optional_int = is_optional(type) && is_integer(*type.arguments[1]);
            text += operand(index, is_optional_int ? Fit::implicit : Fit::numeric).text;
        } else {
            text += operand(index, Fit::exact).at(Precedence::postfix);
        }
    }

    std::string substitute(std::string_view pattern) {
        // clang 14 takes `Tree{tree}` for a copy.
        if (pattern == "$R{$0*}" && node_.operands.size() == 1 && is_recursive(*node_.type)) pattern = "$R::of($0*)";
        const bool is_display = pattern == "$R{$0*}" && !is_recursive(*node_.type);
        std::string text;
        for (std::size_t mark; (mark = pattern.find('$')) != std::string_view::npos;) {
            text += pattern.substr(0, mark);
            const char kind = pattern[mark + 1];
            pattern.remove_prefix(mark + (is_digit(kind) ? 1 : 2));
            if (kind == 'R') {
                text += types_.spell(*node_.type);
            } else if (kind == 'T') {
                text += types_.spell(*node_.type_arguments.at(take_number(pattern)));
            } else if (const std::size_t index = take_number(pattern); pattern.starts_with('*')) {
                pattern.remove_prefix(1);
                append_rest(text, index, is_display ? Fit::implicit : Fit::exact);
            } else if (const auto real = as_double(index);
                       real && text.ends_with(to_double) && pattern.starts_with(')')) {
                text.replace(text.size() - to_double.size(), to_double.size(), real->at(Precedence::postfix));
                pattern.remove_prefix(1);
            } else {
                append_operand(text, index, pattern);
            }
        }
        return text.append(pattern);
    }

    const Expr& node_;
    TypeTable& types_;
    const OperandWriter& write_operand_;
};

}  // namespace

Code expand_pattern(std::string_view pattern, const Expr& node, Fit fit, TypeTable& types,
                    const OperandWriter& write_operand) {
    return Expander(node, types, write_operand).expand(pattern, std::min(fit, Fit::numeric));
}

std::string_view opposite_pattern(const Expr& node) {
    static constexpr std::array<std::string_view, 6> pairs = {"$0 == $1", "$0 != $1", "$0 < $1",
                                                              "$0 >= $1", "$0 > $1",  "$0 <= $1"};
    if (node.op != Expr::Op::primitive) return {};
    const auto index =
        static_cast<std::size_t>(std::find(pairs.begin(), pairs.end(), node.primitive->pattern) - pairs.begin());
    if (index == pairs.size()) return {};
    // With a NaN or a set, neither `a < b` nor `a >= b` need hold.
    const bool has_opposite = index < 2 || (is_integer(*node.operands[0]->type) && is_integer(*node.operands[1]->type));
    return has_opposite ? pairs[index ^ 1] : std::string_view();
}

}  // namespace dy2cpp::emit
