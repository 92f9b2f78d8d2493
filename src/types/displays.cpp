// Tuple, list, set and dict displays, and f-strings. Each display is an allocation site with cells of its own.
#include "constants/evaluate.hpp"
#include "types/rules.hpp"

namespace dy2cpp::types {
namespace {

/// A longer tuple of one type is a table, and would make a C++ type that compiles slowly.
constexpr std::size_t max_fixed_length = 32;

const ir::Primitive& display() {
    static const ir::Primitive primitive{
        .pattern = "$R{$0*}",
        .header = "",
        .access = ir::Primitive::Access::pure,
        .raises = "",
        .meaning = {{"ensures", "len(result) == count($0*)"}, {"content", "displayed($0*)"}}};
    return primitive;
}

const Type* container_type(Typer& t, const std::string& name, const void* tag) {
    Type type{.kind = Kind::native, .cls = t.engine.builtin_class(name)};
    Site* site = t.here(tag)->child(type.cls);
    for (std::size_t i = 0; i < type.cls->type_parameters.size(); ++i) type.cells.push_back(t.cell_at(site, i));
    return t.types.intern(std::move(type));
}

std::vector<Value> all_stored(Typer& t, Cell* cell, std::vector<Value> values) {
    for (const Value& value : values) t.types.store(cell, t.types.widen(value.type));
    for (Value& value : values) value = stored(t, cell, value);
    return values;
}

void require_keys(Typer& t, const std::vector<Value>& keys, Cell* cell) {
    std::set<const Type*> seen;
    for (const Value& key : keys) {
        const Type* type = t.types.widen(key.type);
        if (seen.insert(type).second) require_hashable(t, type, t.types.read(cell));
    }
}

Value make_container(Typer& t, const std::string& cls, const std::vector<Value>& items, const void* tag) {
    const Type* type = container_type(t, cls, tag);
    const std::vector<Value> converted = all_stored(t, type->cells[0], items);
    if (cls == "set") require_keys(t, items, type->cells[0]);
    return t.apply(display(), converted, type);
}

Value make_tuple_or_table(Typer& t, std::vector<Value> items) {
    if (items.size() <= max_fixed_length) return t.make_tuple(items);
    const Type* item_type = t.types.never();
    for (const Value& item : items) item_type = t.types.join(item_type, t.types.widen(item.type));
    for (Value& item : items) item = t.convert(item, item_type);
    return t.apply(display(), items, t.types.var_tuple(item_type));
}

Value format_field(Typer& t, const ast::FormattedValue& node) {
    const At at(t, node);
    Value value = evaluate(t, *node.value);
    if (node.conversion != 0) {
        value = call_builtin(t, node.conversion == 's' ? "str" : node.conversion == 'r' ? "repr" : "ascii", {value});
    }
    const Value spec = node.spec != nullptr ? evaluate_formatted(t, *node.spec) : t.text("");
    if (spec.type == t.text("").type) {
        if (t.types.widen(value.type) == t.str_type()) return value;
        return call_builtin(t, "format", {value});
    }
    return call_builtin(t, "format", {value, spec});
}

}  // namespace

Value stored(Typer& t, Cell* cell, Value value) {
    t.types.store(cell, t.types.widen(value.type));
    return t.convert(value, t.types.read(cell));
}

Value new_container(Typer& t, const std::string& cls, const void* tag) {
    return t.apply(display(), {}, container_type(t, cls, tag));
}

Value make_list(Typer& t, const std::vector<Value>& items, const void* tag) {
    return make_container(t, "list", items, tag);
}

Value evaluate_sequence(Typer& t, const std::vector<ast::Expr*>& items, ast::Kind kind) {
    const bool is_set = kind == ast::Kind::Set;
    const char* const cls = is_set ? "set" : "list";
    std::vector<Value> fixed;
    std::optional<Value> growing;
    for (const ast::Expr* item : items) {
        const auto* starred = ast::as<ast::Starred>(item);
        const Value value = evaluate(t, starred != nullptr ? *starred->value : *item);
        if (!growing && starred == nullptr) {
            fixed.push_back(value);
        } else if (!growing && is_fixed_tuple(t, value.type)) {
            std::ranges::copy(t.items(value), std::back_inserter(fixed));
        } else {
            if (!growing) growing = make_container(t, cls, fixed, nullptr);
            const At at(t, *item);
            call_method(t, *growing, starred != nullptr ? (is_set ? "update" : "extend") : (is_set ? "add" : "append"),
                        {value});
        }
    }
    if (kind != ast::Kind::Tuple) return growing ? *growing : make_container(t, cls, fixed, nullptr);
    return growing ? call_builtin(t, "tuple", {*growing}) : make_tuple_or_table(t, std::move(fixed));
}

Value evaluate_dict(Typer& t, const ast::Dict& node) {
    const Type* type = container_type(t, "dict", nullptr);
    std::vector<Value> keys;
    std::vector<Value> values;
    auto entry = node.entries.begin();
    for (; entry != node.entries.end() && entry->key != nullptr; ++entry) {
        keys.push_back(evaluate(t, *entry->key));
        values.push_back(evaluate(t, *entry->value));
    }
    require_keys(t, keys, type->cells[0]);
    keys = all_stored(t, type->cells[0], keys);
    values = all_stored(t, type->cells[1], values);

    // Keys and values alternate as operands, so that they are evaluated in that order.
    ir::Primitive pairs = display();
    pairs.pattern = "$R{";
    std::vector<Value> operands;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        pairs.pattern += (i == 0 ? "{$" : ", {$") + std::to_string(2 * i) + ", $" + std::to_string(2 * i + 1) + "}";
        operands.insert(operands.end(), {keys[i], values[i]});
    }
    pairs.pattern += "}";
    const Value result = t.apply(pairs, operands, type);

    for (; entry != node.entries.end(); ++entry) {
        const At at(t, *entry->value);
        if (entry->key == nullptr) {
            call_lowering(t, "merge_mapping", {result, evaluate(t, *entry->value)});
        } else {
            const Value key = evaluate(t, *entry->key);
            call_method(t, result, "__setitem__", {key, evaluate(t, *entry->value)});
        }
    }
    return result;
}

Value evaluate_formatted(Typer& t, const ast::FormattedString& node) {
    std::vector<Value> parts;
    for (const ast::Expr* part : node.parts) {
        const auto* field = ast::as<ast::FormattedValue>(part);
        const Value value = field != nullptr ? format_field(t, *field) : evaluate(t, *part);
        const auto* text = value.type->constant<std::string>();
        const auto* before = parts.empty() ? nullptr : parts.back().type->constant<std::string>();
        if (text != nullptr && before != nullptr && std::ssize(*before) + std::ssize(*text) <= constants::max_size) {
            parts.back() = t.text(*before + *text);
        } else {
            parts.push_back(value);
        }
    }
    if (parts.size() <= 1) return parts.empty() ? t.text("") : parts[0];
    return call(t, {t.engine.library_value("builtins.text", "concatenate")}, {parts});
}

}  // namespace dy2cpp::types
