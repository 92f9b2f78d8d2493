#include "types/percent_display.hpp"

namespace dy2cpp::types {
namespace {

/// Where the letter of each conversion is. Nothing if one of them is not of the simple kind.
std::optional<std::vector<std::size_t>> find_conversions(const std::string& format) {
    std::vector<std::size_t> letters;
    for (std::size_t at = format.find('%'); at != std::string::npos; at = format.find('%', at + 1)) {
        if (format[++at] == '%') continue;
        at = format.find_first_not_of("-+ #.0123456789", at);
        if (at == std::string::npos || std::string_view("sra").find(format[at]) == std::string::npos)
            return std::nullopt;
        letters.push_back(at);
    }
    return letters;
}

}  // namespace

std::optional<Value> evaluate_percent_display(Typer& t, const ast::Binary& node) {
    const auto* display = ast::as<ast::Tuple>(node.right);
    if (node.op != ast::BinaryOperator::modulo || display == nullptr) return std::nullopt;
    const Type* literal = literal_type(t.engine, node.left);
    if (literal == nullptr || t.types.widen(literal) != t.str_type()) return std::nullopt;
    std::string format = *literal->constant<std::string>();
    const auto letters = find_conversions(format);
    const auto is_starred = [](const ast::Expr* item) { return item->kind == ast::Kind::Starred; };
    if (!letters || letters->size() != display->items.size() || std::ranges::any_of(display->items, is_starred)) {
        return std::nullopt;
    }
    std::vector<Value> texts;
    for (const ast::Expr* item : display->items) {
        const char letter = std::exchange(format[(*letters)[texts.size()]], 's');
        const Value value = evaluate(t, *item);
        const At at(t, *item);
        texts.push_back(call_builtin(t, letter == 's' ? "str" : letter == 'r' ? "repr" : "ascii", {value}));
    }
    return binary(t, node.op, t.text(format), t.make_tuple(texts));
}

}  // namespace dy2cpp::types
