#include "syntax/operators.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace dy2cpp::syntax {
namespace {

using namespace ast;

template <std::size_t Size>
using Words = std::array<std::string_view, Size>;

// Each is indexed by its operator's enumeration.
constexpr Words<4> unary_spellings{"+", "-", "~", "not"};
constexpr Words<13> binary_spellings{"+", "-", "*", "@", "/", "//", "%", "**", "<<", ">>", "|", "^", "&"};
constexpr Words<10> compare_spellings{"==", "!=", "<", "<=", ">", ">=", "is", "is not", "in", "not in"};

constexpr Words<35> sorted_keywords{"False",  "None",   "True",    "and",      "as",       "assert", "async",
                                    "await",  "break",  "class",   "continue", "def",      "del",    "elif",
                                    "else",   "except", "finally", "for",      "from",     "global", "if",
                                    "import", "in",     "is",      "lambda",   "nonlocal", "not",    "or",
                                    "pass",   "raise",  "return",  "try",      "while",    "with",   "yield"};

template <class Operator, std::size_t Size>
std::optional<Operator> find_operator(const Words<Size>& spellings, std::string_view text) {
    const auto found = std::find(spellings.begin(), spellings.end(), text);
    if (found == spellings.end()) return std::nullopt;
    return static_cast<Operator>(found - spellings.begin());
}

}  // namespace

Precedence precedence(BinaryOperator op) {
    switch (op) {
        case BinaryOperator::bit_or: return Precedence::bit_or;
        case BinaryOperator::bit_xor: return Precedence::bit_xor;
        case BinaryOperator::bit_and: return Precedence::bit_and;
        case BinaryOperator::shift_left:
        case BinaryOperator::shift_right: return Precedence::shift;
        case BinaryOperator::add:
        case BinaryOperator::subtract: return Precedence::sum;
        case BinaryOperator::power: return Precedence::power;
        default: return Precedence::product;
    }
}

Precedence precedence(const Expr& expression) {
    switch (expression.kind) {
        case Kind::Walrus: return Precedence::walrus;
        case Kind::Yield:
        case Kind::YieldFrom: return Precedence::yield;
        case Kind::Tuple: return as<Tuple>(&expression)->items.empty() ? Precedence::atom : Precedence::tuple;
        case Kind::Lambda: return Precedence::lambda;
        case Kind::Conditional: return Precedence::conditional;
        case Kind::Boolean: return as<Boolean>(&expression)->is_and ? Precedence::logical_and : Precedence::logical_or;
        case Kind::Compare: return Precedence::comparison;
        case Kind::Binary: return precedence(as<Binary>(&expression)->op);
        case Kind::Unary:
            return as<Unary>(&expression)->op == UnaryOperator::logical_not ? Precedence::logical_not
                                                                            : Precedence::sign;
        case Kind::Await: return Precedence::await;
        case Kind::Constant: {
            // No literal is negative, but a transform may make such a constant.
            const Constant& constant = *as<Constant>(&expression);
            return constant.integer < 0 || std::signbit(constant.real) ? Precedence::sign : Precedence::atom;
        }
        default: return Precedence::atom;
    }
}

std::string_view spelling(UnaryOperator op) { return unary_spellings[static_cast<std::size_t>(op)]; }
std::string_view spelling(BinaryOperator op) { return binary_spellings[static_cast<std::size_t>(op)]; }
std::string_view spelling(CompareOperator op) { return compare_spellings[static_cast<std::size_t>(op)]; }

std::optional<UnaryOperator> unary_operator(std::string_view text) {
    return find_operator<UnaryOperator>(unary_spellings, text);
}
std::optional<BinaryOperator> binary_operator(std::string_view text) {
    return find_operator<BinaryOperator>(binary_spellings, text);
}
std::optional<CompareOperator> compare_operator(std::string_view text) {
    return find_operator<CompareOperator>(compare_spellings, text);
}

bool is_keyword(std::string_view word) {
    return std::binary_search(sorted_keywords.begin(), sorted_keywords.end(), word);
}

}  // namespace dy2cpp::syntax
