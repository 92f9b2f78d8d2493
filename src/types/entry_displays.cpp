// A dict that is written out as an argument need not be built: as a record of keywords, each value keeps its own type.
//
//     {"a": x, "b": y}    dict(a=x, b=y)    OrderedDict([("a", x), ("b", y)])        Keywords(a=x, b=y)
#include "types/entry_displays.hpp"

namespace dy2cpp::types {
namespace {

struct Entries {
    std::vector<std::string> names;
    std::vector<const ast::Expr*> values;

    bool add(const std::string& name, const ast::Expr* value) {
        if (name.empty() || std::ranges::count(names, name) > 0) return false;
        names.push_back(name);
        values.push_back(value);
        return true;
    }

    bool add(const ast::Expr* key, const ast::Expr* value) {
        const auto* text = ast::as<ast::Constant>(key);
        return text != nullptr && text->type == ast::Constant::Type::string && add(text->text, value);
    }
};

bool makes_dict(Typer& t, const ast::Call& call) {
    const std::string name(decorator_name(call));
    if (name != "dict" && name != "OrderedDict") return false;
    return t.engine.resolve(t.module(), *call.callee) ==
           t.engine.library_value(name == "dict" ? "builtins" : "collections", name);
}

bool read_pairs(const ast::List& pairs, Entries& entries) {
    return std::ranges::all_of(pairs.items, [&](const ast::Expr* item) {
        const auto* pair = ast::as<ast::Tuple>(item);
        return pair != nullptr && pair->items.size() == 2 && pair->items[1]->kind != ast::Kind::Starred &&
               entries.add(pair->items[0], pair->items[1]);
    });
}

bool read_entries(Typer& t, const ast::Expr& expression, Entries& entries) {
    if (const auto* display = ast::as<ast::Dict>(&expression)) {
        return std::ranges::all_of(display->entries,
                                   [&](const ast::Dict::Entry& entry) { return entries.add(entry.key, entry.value); });
    }
    const auto* call = ast::as<ast::Call>(&expression);
    if (call == nullptr || call->arguments.size() > 1 || !makes_dict(t, *call)) return false;
    for (const ast::Expr* source : call->arguments) {
        const auto* pairs = ast::as<ast::List>(source);
        if (!(pairs != nullptr ? read_pairs(*pairs, entries) : read_entries(t, *source, entries))) return false;
    }
    return std::ranges::all_of(call->keywords,
                               [&](const ast::Keyword& keyword) { return entries.add(keyword.name, keyword.value); });
}

}  // namespace

std::optional<Value> entries_as_keywords(Typer& t, const ast::Expr& expression) {
    Entries entries;
    if (!read_entries(t, expression, entries)) return std::nullopt;
    const At at(t, expression);
    std::vector<Value> values;
    for (const ast::Expr* value : entries.values) values.push_back(evaluate(t, *value));
    return t.make_tuple(values, t.engine.machinery_class("Keywords"), entries.names);
}

}  // namespace dy2cpp::types
