// Assignment targets: names, attributes, subscripts and unpacking.
#include "types/places.hpp"

namespace dy2cpp::types {
namespace {

const std::vector<ast::Expr*>* nested_targets(const ast::Expr& target) {
    if (const auto* tuple = ast::as<ast::Tuple>(&target)) return &tuple->items;
    const auto* list = ast::as<ast::List>(&target);
    return list != nullptr ? &list->items : nullptr;
}

Value unpack_fixed(Typer& t, Value tuple, std::size_t count, std::optional<std::size_t> star) {
    std::vector<Value> items = t.items(tuple);
    const std::string got = ", got " + std::to_string(items.size()) + ")";
    if (!star) {
        const std::string expected = "values to unpack (expected " + std::to_string(count);
        if (items.size() < count) t.fail("ValueError", "not enough " + expected + got);
        if (items.size() > count) t.fail("ValueError", "too many " + expected + ")");
        return tuple.type->cls == nullptr ? tuple : t.make_tuple(items);
    }
    if (items.size() + 1 < count) {
        t.fail("ValueError", "not enough values to unpack (expected at least " + std::to_string(count - 1) + got);
    }
    const auto first = items.begin() + static_cast<std::ptrdiff_t>(*star);
    const auto last = first + static_cast<std::ptrdiff_t>(items.size() + 1 - count);
    const Value middle = make_list(t, {first, last});
    items.insert(items.erase(first, last), middle);
    return t.make_tuple(items);
}

/// One item for each target.
Value unpack(Typer& t, Value value, std::size_t count, std::optional<std::size_t> star) {
    if (is_fixed_tuple(t, value.type)) {
        return unpack_fixed(t, value, count, star);
    }
    const auto size = static_cast<std::int64_t>(count);
    const Value checked =
        call_lowering(t, star ? "unpack_at_least" : "unpack", {value, t.integer(star ? size - 1 : size)});
    std::vector<Value> items;
    for (std::int64_t i = 0; i < size; ++i) {
        if (!star || i < static_cast<std::int64_t>(*star)) {
            items.push_back(call_method(t, checked, "__item__", {t.integer(i)}));
        } else if (i == static_cast<std::int64_t>(*star)) {
            items.push_back(call_lowering(t, "star_items", {checked, t.integer(i), t.integer(size - 1 - i)}));
        } else {
            items.push_back(subscript(t, checked, t.integer(i - size)));
        }
    }
    return t.make_tuple(items);
}

void change_item(Typer& t, Value object, const char* method, const char* what, const std::vector<Value>& arguments) {
    dispatch(t, object, [&](Value member) {
        if (find_special(t, member.type, method) == nullptr) {
            t.fail("TypeError", "'" + class_name(member.type) + "' object " + what);
        }
        call_method(t, member, method, arguments);
        return t.none();
    });
}

void set_item(Typer& t, Value object, Value index, Value value) {
    change_item(t, object, "__setitem__", "does not support item assignment", {index, value});
}

}  // namespace

void assign_to(Typer& t, const ast::Expr& target, Value value) {
    const At at(t, target);
    if (const auto* name = ast::as<ast::Name>(&target)) {
        return write_place(t, target, value, [&] { store_name(t, *name, value); });
    }
    if (const auto* starred = ast::as<ast::Starred>(&target)) return assign_to(t, *starred->value, value);
    if (const auto* attribute = ast::as<ast::Attribute>(&target)) {
        return write_place(t, target, value,
                           [&] { set_attribute(t, evaluate(t, *attribute->object), attribute->name, value); });
    }
    if (const auto* item = ast::as<ast::Subscript>(&target)) {
        const Value object = evaluate(t, *item->object);
        return set_item(t, object, evaluate(t, *item->index), value);
    }
    const std::vector<ast::Expr*>& targets = *nested_targets(target);
    std::optional<std::size_t> star;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        if (targets[i]->kind == ast::Kind::Starred) star = i;
    }
    const std::vector<Value> items =
        t.items(dispatch(t, value, [&](Value member) { return unpack(t, member, targets.size(), star); }));
    for (std::size_t i = 0; i < targets.size(); ++i) assign_to(t, *targets[i], items[i]);
}

void execute_augmented(Typer& t, const ast::AugmentedAssign& node) {
    const auto updated = [&](Value old) { return binary(t, node.op, old, evaluate(t, *node.value), true); };
    if (const auto* attribute = ast::as<ast::Attribute>(node.target)) {
        Value object;
        const Value old = read_place(t, *attribute, [&] {
            object = evaluate(t, *attribute->object);
            return get_attribute(t, object, attribute->name);
        });
        const Value value = updated(old);
        const auto write = [&] { set_attribute(t, object, attribute->name, value); };
        // The right side may have changed what a longer path, or a name that it assigns, leads to.
        const auto* holder = ast::as<ast::Name>(attribute->object);
        const bool is_same_place = holder != nullptr && holder->symbol->bindings.size() == 1;
        is_same_place ? write_place(t, *attribute, value, write) : write();
    } else if (const auto* item = ast::as<ast::Subscript>(node.target)) {
        const Value object = evaluate(t, *item->object);
        const Value index = evaluate(t, *item->index);
        set_item(t, object, index, updated(subscript(t, object, index)));
    } else {
        assign_to(t, *node.target, updated(evaluate(t, *node.target)));
    }
}

void delete_target(Typer& t, const ast::Expr& target) {
    const At at(t, target);
    if (const auto* name = ast::as<ast::Name>(&target)) {
        delete_name(t, *name);
    } else if (const auto* attribute = ast::as<ast::Attribute>(&target)) {
        delete_attribute(t, evaluate(t, *attribute->object), attribute->name);
    } else if (const auto* item = ast::as<ast::Subscript>(&target)) {
        const Value object = evaluate(t, *item->object);
        change_item(t, object, "__delitem__", "doesn't support item deletion", {evaluate(t, *item->index)});
    } else {
        for (const ast::Expr* part : *nested_targets(target)) delete_target(t, *part);
    }
}

}  // namespace dy2cpp::types
