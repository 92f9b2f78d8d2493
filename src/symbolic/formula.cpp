#include "symbolic/formula.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <stdexcept>

#include "symbolic/spelling.hpp"

namespace dy2cpp::symbolic {
namespace {

using Kind = Formula::Kind;

bool is_word_part(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '$' || c == '.';
}

std::vector<std::string> tokens_of(const std::string& text) {
    std::vector<std::string> tokens;
    for (std::size_t at = 0; at < text.size();) {
        std::size_t length = 1;
        while (is_word_part(text[at]) && is_word_part(text[at + length])) ++length;
        const auto is_pair = [&](const Spelling& spelling) { return spelling.text == text.substr(at, 2); };
        if (!is_word_part(text[at]) && std::ranges::any_of(spellings, is_pair)) length = 2;
        if (text[at] != ' ') tokens.push_back(text.substr(at, length));
        at += length;
    }
    tokens.emplace_back();
    return tokens;
}

Formula node(Kind kind, std::vector<Formula> arguments = {}) {
    Formula result;
    result.kind = kind;
    result.arguments = std::move(arguments);
    return result;
}

Formula operation(Op op, std::vector<Formula> arguments) {
    Formula result = node(Kind::operation, std::move(arguments));
    result.op = op;
    return result;
}

Formula constant(Number number) {
    Formula result;
    result.number = number;
    return result;
}

const Spelling* find_spelling(const std::string& text, Precedence level) {
    const auto* found = std::ranges::find_if(
        spellings, [&](const Spelling& spelling) { return spelling.text == text && spelling.precedence == level; });
    return found != spellings.end() ? found : nullptr;
}

class Parser {
public:
    explicit Parser(const std::string& text) : text_(text), tokens_(tokens_of(text)) {}

    Formula parse_all() { return parse_group(""); }

private:
    const std::string& next() const { return tokens_[std::min(position_, tokens_.size() - 1)]; }

    bool accept(const std::string& token) {
        if (next() != token) return false;
        ++position_;
        return true;
    }

    const Spelling* accept_operator(Precedence level) {
        const Spelling* spelling = find_spelling(next(), level);
        if (spelling != nullptr) ++position_;
        return spelling;
    }

    [[noreturn]] void fail() const {
        throw std::logic_error("cannot read the formula '" + text_ + "' at '" + next() + "'");
    }

    std::vector<Formula> parse_list(const std::string& closing) {
        std::vector<Formula> items;
        while (!accept(closing)) {
            items.push_back(parse(Precedence::choice));
            if (!accept(",") && next() != closing) fail();
        }
        return items;
    }

    /// One formula, or a tuple if there is a comma.
    Formula parse_group(const std::string& closing) {
        std::vector<Formula> items = parse_list(closing);
        return items.size() == 1 && tokens_[position_ - 2] != "," ? items[0] : node(Kind::tuple, std::move(items));
    }

    Formula parse(Precedence level) {
        switch (level) {
            case Precedence::choice: return parse_choice();
            case Precedence::comparison: return parse_comparison();
            case Precedence::call: return parse_subscripts();
            case Precedence::logical_not:
            case Precedence::sign: {
                const Spelling* prefix = accept_operator(level);
                return prefix != nullptr ? operation(prefix->op, {parse(level)}) : parse(tighter(level));
            }
            default: break;
        }
        Formula left = parse(tighter(level));
        while (const Spelling* infix = accept_operator(level))
            left = operation(infix->op, {left, parse(level == Precedence::power ? Precedence::sign : tighter(level))});
        return left;
    }

    Formula parse_choice() {
        Formula first = parse(Precedence::logical_or);
        if (!accept("if")) return first;
        const Formula condition = parse(Precedence::logical_or);
        if (!accept("else")) fail();
        return operation(Op::select, {condition, first, parse_choice()});
    }

    Formula parse_comparison() {
        Formula left = parse(Precedence::bit_or);
        std::vector<Formula> links;
        while (const Spelling* relation = accept_operator(Precedence::comparison)) {
            links.push_back(operation(relation->op, {left, parse(Precedence::bit_or)}));
            left = links.back().arguments[1];
        }
        return links.empty() ? left : links.size() == 1 ? links[0] : operation(Op::logical_and, links);
    }

    Formula parse_subscripts() {
        Formula result = parse_atom();
        while (accept("[")) result = node(Kind::subscript, {result, parse_group("]")});
        return result;
    }

    Formula parse_atom() {
        if (accept("(")) return parse_group(")");
        const std::string word = next();
        if (word.empty() || !is_word_part(word[0])) fail();
        ++position_;
        if (word[0] == '$') return parse_operand(word);
        if (word == "True" || word == "False") return constant(word == "True");
        if (std::isdigit(static_cast<unsigned char>(word[0])) != 0)
            return constant(word.find('.') != std::string::npos ? Number(std::stod(word)) : Integer{std::stoll(word)});
        Formula result = accept("(") ? node(Kind::call, parse_list(")")) : node(Kind::name);
        const Spelling* function = result.kind == Kind::call ? find_spelling(word, Precedence::call) : nullptr;
        if (function != nullptr) return operation(function->op, result.arguments);
        result.name = word;
        return result;
    }

    Formula parse_operand(const std::string& word) {
        const bool is_type = word.starts_with("$T");
        Formula result = node(is_type ? Kind::type_argument : Kind::operand);
        if (word.find_first_of("0123456789") != (is_type ? 2 : 1)) fail();
        result.index = std::stoul(word.substr(is_type ? 2 : 1));
        // A star is a product only if an operand follows.
        if (next() == "*") {
            const std::string& after = tokens_[position_ + 1];
            const bool has_operand =
                after == "(" || (!after.empty() && is_word_part(after[0]) && after != "if" && after != "else");
            if (!has_operand && accept("*")) result.kind = Kind::operands_from;
        }
        return result;
    }

    const std::string& text_;
    const std::vector<std::string> tokens_;
    std::size_t position_ = 0;
};

}  // namespace

const Formula& parse_formula(const std::string& text) {
    thread_local std::map<std::string, Formula> parsed;
    const auto found = parsed.find(text);
    return found != parsed.end() ? found->second : parsed.emplace(text, Parser(text).parse_all()).first->second;
}

const Formula* declared(const ir::Primitive& primitive, const std::string& keyword) {
    const auto found = primitive.meaning.find(keyword);
    return found != primitive.meaning.end() ? &parse_formula(found->second) : nullptr;
}

Value evaluate(Pool& pool, const Formula& formula, const std::function<Value(const Formula&)>& resolve) {
    if (formula.kind == Kind::constant) return pool.constant(formula.number);
    if (formula.kind != Kind::operation) return resolve(formula);
    std::vector<Value> operands;
    for (const Formula& argument : formula.arguments) {
        operands.push_back(evaluate(pool, argument, resolve));
        if (!operands.back()) return {};
    }
    return apply(formula.op, std::move(operands));
}

}  // namespace dy2cpp::symbolic
