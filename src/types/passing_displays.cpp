// A list or set display that is used where it stands needs no container: its items serve as a fixed tuple.
//
//     x in [1, 2]                 x == 1 || x == 2
//     a, b = [b, a]               a, b = b, a
//     "-".join(["a", "b"])        "a-b"
#include "types/folding.hpp"

namespace dy2cpp::types {
namespace {

/// A longer display does not make a fixed tuple.
constexpr std::size_t max_items = 32;

struct Display {
    const ast::Expr* node = nullptr;
    const std::vector<ast::Expr*>* items = nullptr;
    bool is_set = false;
};

bool is_starred(const ast::Expr* item) { return item->kind == ast::Kind::Starred; }

const std::vector<ast::Expr*>* items_of(const ast::Expr& expression) {
    if (const auto* list = ast::as<ast::List>(&expression)) return &list->items;
    if (const auto* set = ast::as<ast::Set>(&expression)) return &set->items;
    const auto* tuple = ast::as<ast::Tuple>(&expression);
    return tuple != nullptr ? &tuple->items : nullptr;
}

/// `[...]`, `{...}`, or any display inside `frozenset()`.
std::optional<Display> display_in(Typer& t, const ast::Expr& expression) {
    Display display{.node = &expression, .is_set = expression.kind != ast::Kind::List};
    if (expression.kind == ast::Kind::Tuple) return std::nullopt;
    if (const auto* call = ast::as<ast::Call>(&expression)) {
        if (call->arguments.size() != 1 || !call->keywords.empty() || items_of(*call->arguments[0]) == nullptr)
            return std::nullopt;
        if (t.engine.resolve(t.module(), *call->callee) != t.engine.library_value("builtins", "frozenset"))
            return std::nullopt;
        display.node = call->arguments[0];
    }
    display.items = items_of(*display.node);
    if (display.items == nullptr || display.items->size() > max_items ||
        std::ranges::any_of(*display.items, is_starred))
        return std::nullopt;
    return display;
}

/// What `use` makes of the items, as a tuple. If that is nothing, they have not been evaluated either.
std::optional<Value> try_as_tuple(Typer& t, const Display& display,
                                  const std::function<std::optional<Value>(Value)>& use) {
    const Typer::Checkpoint start = t.checkpoint();
    const Value tuple = [&] {
        const At at(t, *display.node);
        return evaluate_sequence(t, *display.items, ast::Kind::Tuple);
    }();
    const std::optional<Value> result = use(tuple);
    if (!result) t.roll_back(start);
    return result;
}

/// Whether hashing such a value cannot fail or be observed, and agrees with `==`.
bool is_plain_key(Typer& t, const Type* type) {
    if (type->is(Kind::alternatives) || (type->is(Kind::tuple) && type->cls == nullptr))
        return std::ranges::all_of(type->items, [&](const Type* part) { return is_plain_key(t, part); });
    if (!type->is(Kind::enumeration)) return type->is(Kind::none) || is_plain_scalar(type);
    return std::ranges::all_of(std::array{"__eq__", "__hash__"}, [&](const char* method) {
        const Class* owner = find_in_class(t, *type->cls, method).first;
        return owner == nullptr || owner->is_library;
    });
}

std::optional<Value> count_distinct(Typer& t, const Type* tuple) {
    if (!tuple->has_one_value || !is_plain_key(t, tuple)) return std::nullopt;
    TypeList distinct;
    for (const Type* item : tuple->items) {
        bool is_new = true;
        for (const Type* earlier : distinct) {
            const std::optional<bool> is_equal = constants_equal(earlier, item);
            if (!is_equal) return std::nullopt;
            is_new = is_new && !*is_equal;
        }
        if (is_new) distinct.push_back(item);
    }
    return t.integer(std::ssize(distinct));
}

}  // namespace

std::optional<Value> searched_display(Typer& t, const ast::Expr& display, const Type* wanted) {
    const std::optional<Display> found = display_in(t, display);
    if (!found || (found->is_set && !is_plain_key(t, wanted))) return std::nullopt;
    return try_as_tuple(t, *found, [&](Value tuple) {
        return !found->is_set || is_plain_key(t, tuple.type) ? std::optional(tuple) : std::nullopt;
    });
}

std::optional<Value> unpacked_display(Typer& t, const ast::Expr& display, const ast::Expr& target) {
    const std::vector<ast::Expr*>* targets = items_of(target);
    const std::optional<Display> found = targets != nullptr ? display_in(t, display) : std::nullopt;
    if (!found || found->is_set) return std::nullopt;
    const std::size_t count = found->items->size();
    const bool fits =
        std::ranges::any_of(*targets, is_starred) ? count + 1 >= targets->size() : count == targets->size();
    return fits ? try_as_tuple(t, *found, [](Value tuple) { return tuple; }) : std::nullopt;
}

std::optional<Value> subscript_display(Typer& t, const ast::Subscript& node) {
    const std::optional<Display> found = display_in(t, *node.object);
    if (!found || found->is_set) return std::nullopt;
    return try_as_tuple(t, *found, [&](Value tuple) -> std::optional<Value> {
        const Value index = evaluate(t, *node.index);
        const std::int64_t length = std::ssize(*found->items);
        const std::optional<std::int64_t> position = constant_index(index.type);
        // The list must be the one to raise IndexError, in its own words.
        if (position && (*position < -length || *position >= length)) return std::nullopt;
        const std::optional<Value> selected = fold_tuple_method(t, "__getitem__", {tuple, index});
        return !selected || position ? selected : make_list(t, t.items(*selected));
    });
}

std::optional<Value> call_with_display(Typer& t, Value callee, const Function& function, const ast::Call& node) {
    if (node.arguments.size() != 1 || !node.keywords.empty() || !function.module->name.starts_with("builtins"))
        return std::nullopt;
    const std::optional<Display> found = display_in(t, *node.arguments[0]);
    if (!found) return std::nullopt;
    if (callee.type == t.engine.library_value("builtins", "len")) {
        return try_as_tuple(t, *found, [&](Value tuple) {
            return found->is_set ? count_distinct(t, tuple.type) : t.integer(std::ssize(*found->items));
        });
    }
    // A function that only loops over its argument cannot tell a tuple from a list.
    const bool only_loops =
        function.consumes_generator || std::ranges::any_of(function.overloads, &Function::consumes_generator);
    const bool is_method = callee.type->is(Kind::tuple);
    if (found->is_set || !only_loops || !(is_method || callee.type->is(Kind::function))) return std::nullopt;
    if (is_method && !callee.type->has_one_value) return std::nullopt;
    return try_as_tuple(t, *found, [&](Value tuple) {
        return fold(t, function, is_method ? std::vector{t.item(callee, 1), tuple} : std::vector{tuple});
    });
}

}  // namespace dy2cpp::types
