// Operators, through the special methods of their operands.
//
//     a + b       a.__add__(b), then b.__radd__(a) if that is missing or gives NotImplemented
#include <array>

#include "syntax/operators.hpp"
#include "types/folding.hpp"

namespace dy2cpp::types {
namespace {

using ast::CompareOperator;

constexpr std::array binary_names{"add", "sub",    "mul",    "matmul", "truediv", "floordiv", "mod",
                                  "pow", "lshift", "rshift", "or",     "xor",     "and"};
constexpr std::array comparison_names{"__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__"};
constexpr std::array mirrored_names{"__eq__", "__ne__", "__gt__", "__ge__", "__lt__", "__le__"};

struct Attempt {
    Value self;
    std::string method;
    Value other;
};

/// The result of the first method that exists and does not decline.
Value first_implemented(Typer& t, const std::vector<Attempt>& attempts, std::size_t index, const Action& otherwise) {
    if (index == attempts.size()) return otherwise();
    const Attempt& attempt = attempts[index];
    const Action next = [&] { return first_implemented(t, attempts, index + 1, otherwise); };
    if (find_special(t, attempt.self.type, attempt.method) == nullptr) return next();
    const Value result = call_method(t, attempt.self, attempt.method, {attempt.other});
    const auto declines = [](const Type* member) { return member->is_marker("NotImplemented"); };
    if (std::ranges::none_of(members_of(result.type), declines)) return result;
    return dispatch(t, result, [&](Value member) { return declines(member.type) ? next() : member; });
}

/// A subclass on the right that has its own version of the method goes first.
bool has_priority(Typer& t, Value left, Value right, const std::string& method, bool needs_override) {
    Class* left_class = class_of(t, left.type);
    Class* right_class = class_of(t, right.type);
    return left_class != right_class && right_class->derives_from(left_class) &&
           (!needs_override ||
            find_in_class(t, *right_class, method).first != find_in_class(t, *left_class, method).first);
}

/// Joining and repeating a sequence is the last resort: `[1, 2] * array` is the array's product.
bool yields_to_numbers(Typer& t, ast::BinaryOperator op, Value left, Value right) {
    const Class* sequence = class_of(t, left.type);
    const Class* other = class_of(t, right.type);
    return (op == ast::BinaryOperator::add || op == ast::BinaryOperator::multiply) &&
           (sequence == t.engine.builtin_class("list") || sequence == t.engine.builtin_class("tuple") ||
            (sequence == t.engine.builtin_class("str") && !other->is_library)) &&
           !other->derives_from(sequence) && !other->module->name.starts_with("builtins");
}

Value dispatch_both(Typer& t, Value left, Value right, const std::function<Value(Value, Value)>& action) {
    return dispatch(t, left, [&](Value a) {
        const Override second(t.site, right.type->is(Kind::alternatives) ? t.site->child(t.node) : t.site);
        return dispatch(t, right, [&](Value b) { return action(a, b); });
    });
}

bool is_type_expression(const Type* type) {
    return type->is(Kind::class_value) || type->is(Kind::marker) || type->is(Kind::none) ||
           (type->is(Kind::tuple) && type->cls == nullptr && !type->items.empty() &&
            std::ranges::all_of(type->items, is_type_expression));
}

/// `int | str` is kept as a tuple of classes, which is all that `isinstance` needs.
Value union_of_classes(Typer& t, Value left, Value right) {
    for (Value* side : {&left, &right}) {
        if (side->type->is(Kind::none)) side->type = t.types.class_value(class_of(t, side->type));
    }
    return t.make_tuple({left, right});
}

Value binary_members(Typer& t, ast::BinaryOperator op, Value left, Value right, bool in_place) {
    const std::string name = binary_names[static_cast<std::size_t>(op)];
    if (op == ast::BinaryOperator::bit_or && is_type_expression(left.type) && is_type_expression(right.type) &&
        !(left.type->is(Kind::none) && right.type->is(Kind::none))) {
        return union_of_classes(t, left, right);
    }
    std::vector<Attempt> attempts{{left, "__" + name + "__", right}};
    if (class_of(t, left.type) != class_of(t, right.type) || left.type->is(Kind::native))
        attempts.push_back({right, "__r" + name + "__", left});
    if (has_priority(t, left, right, "__r" + name + "__", true)) std::ranges::reverse(attempts);
    if (in_place) attempts.insert(attempts.begin(), {left, "__i" + name + "__", right});
    if (yields_to_numbers(t, op, left, right)) std::rotate(attempts.begin(), attempts.end() - 1, attempts.end());

    const Value result = first_implemented(t, attempts, 0, [&]() -> Value {
        const std::string left_name = class_name(left.type);
        const std::string right_name = class_name(right.type);
        const auto is_sequence = [](const std::string& kind) {
            return kind == "str" || kind == "list" || kind == "tuple";
        };
        if (op == ast::BinaryOperator::add && is_sequence(left_name)) {
            t.fail("TypeError", "can only concatenate " + left_name + " (not \"" + right_name + "\") to " + left_name,
                   left_name == "str" ? "convert it with str(), or use an f-string" : "");
        }
        if (op == ast::BinaryOperator::multiply && (is_sequence(left_name) || is_sequence(right_name))) {
            t.fail("TypeError", "can't multiply sequence by non-int of type '" +
                                    (is_sequence(left_name) ? right_name : left_name) + "'");
        }
        const std::string symbol = op == ast::BinaryOperator::power && !in_place
                                       ? "** or pow()"
                                       : std::string(syntax::spelling(op)) + (in_place ? "=" : "");
        t.fail("TypeError",
               "unsupported operand type(s) for " + symbol + ": '" + left_name + "' and '" + right_name + "'");
    });
    // An inherited in-place method returns the native value that it worked on, which stands for the instance.
    const Class* owner = in_place && left.type->is(Kind::object)
                             ? find_in_class(t, *class_of(t, left.type), attempts[0].method).first
                             : nullptr;
    return owner != nullptr && left.type->cls->native_base != nullptr &&
                   left.type->cls->native_base->derives_from(owner)
               ? left
               : result;
}

Value compare_members(Typer& t, CompareOperator op, Value left, Value right) {
    const auto index = static_cast<std::size_t>(op);
    std::vector<Attempt> attempts{{left, comparison_names[index], right}, {right, mirrored_names[index], left}};
    if (has_priority(t, left, right, mirrored_names[index], class_of(t, left.type)->is_library))
        std::ranges::reverse(attempts);
    return first_implemented(t, attempts, 0, [&] {
        if (op == CompareOperator::equal) return identical(t, left, right);
        if (op == CompareOperator::not_equal) return negate(t, identical(t, left, right));
        t.fail("TypeError", "'" + std::string(syntax::spelling(op)) + "' not supported between instances of '" +
                                class_name(left.type) + "' and '" + class_name(right.type) + "'");
    });
}

Value contains(Typer& t, Value container, Value item) {
    return dispatch(t, container, [&](Value member) {
        if (find_special(t, member.type, "__contains__") != nullptr)
            return truth(t, call_method(t, member, "__contains__", {item}));
        if (find_special(t, member.type, "__iter__") == nullptr &&
            find_special(t, member.type, "__getitem__") == nullptr) {
            t.fail("TypeError", "argument of type '" + class_name(member.type) + "' is not iterable");
        }
        return call_lowering(t, "search", {member, item});
    });
}

Value all_identical(Typer& t, Value left, Value right, std::size_t first) {
    if (first == left.type->items.size()) return t.boolean(true);
    return choose(
        t, identical(t, t.item(left, first), t.item(right, first)),
        [&] { return all_identical(t, left, right, first + 1); }, [&] { return t.boolean(false); });
}

Value identical_members(Typer& t, Value left, Value right) {
    const auto is_handle = [](const Type* type) {
        return type->is(Kind::native) && type->cls->cpp == "dy::exception_type";
    };
    const auto is_exception = [](const Type* type) {
        return type->kind < Kind::function && type->cls != nullptr && type->cls->exception != nullptr;
    };
    for (const auto& [a, b] : {std::pair(&left, &right), std::pair(&right, &left)}) {
        if (is_handle(a->type) && b->type->is(Kind::class_value) && b->type->cls->exception != nullptr)
            *b = exception_type(t, *b);
        if (is_exception(a->type) && is_exception(b->type)) *b = native_part(t, *b);
    }
    const Type* type = t.types.widen(left.type);
    if (type->family != right.type->family) return t.boolean(false);
    note_identity_use(t, type);
    if (type->is(Kind::tuple) && !t.module().is_library && type->cls == t.engine.machinery_class("method"))
        t.refuse("bound methods are values here, and have no identity", "compare them with ==");
    if (left.type->has_one_value && right.type->has_one_value)
        return t.boolean(type->is(Kind::none) || left.type == right.type);
    if (type->is(Kind::tuple) || type->is(Kind::var_tuple)) {
        // The library only asks as a short cut to equality.
        if (t.module().is_library && (type->cls == nullptr || type->cls->derives_from(t.engine.builtin_class("tuple"))))
            return t.boolean(false);
        if (type->cls != nullptr && type->cls->is_library) return all_identical(t, left, right, 0);
        t.refuse("tuples are values here, and have no identity", "compare them with ==");
    }
    if (type != t.types.widen(right.type) && type->is(Kind::native) && type->cls->widens_rank) {
        const Type* joined = t.types.join(type, right.type);
        return identical_members(t, t.convert(left, joined), t.convert(right, joined));
    }
    if (type != t.types.widen(right.type)) {
        // They have never met in one variable, so they are different objects. If they ever do, this is typed again.
        for (const Type* side : {type, right.type}) {
            for (Cell* cell : side->cells) t.types.read(cell);
            if (side->object != nullptr) t.types.read(side->object->find()->shape);
        }
        return t.boolean(false);
    }
    const bool is_plain = type->is(Kind::enumeration) || type == t.bool_type() || type == t.int_type() ||
                          type->is(Kind::object) || is_handle(type);
    ir::Primitive same{.pattern = is_plain ? "$0 == $1" : "dy::same($0, $1)",
                       .header = "",
                       .access = ir::Primitive::Access::pure,
                       .raises = ""};
    if (is_plain) same.meaning["value"] = "$0 == $1";
    return t.apply(same, {left, right}, t.bool_type());
}

Value evaluate_right_side(Typer& t, const ast::Compare& node, std::size_t index, Value left) {
    const ast::Expr& operand = *node.operands[index + 1];
    const bool is_search = node.ops[index] == CompareOperator::in || node.ops[index] == CompareOperator::not_in;
    const auto items =
        is_search && index + 1 == node.ops.size() ? searched_display(t, operand, left.type) : std::nullopt;
    return items ? *items : evaluate(t, operand);
}

Value compare_from(Typer& t, const ast::Compare& node, std::size_t index, Value left) {
    const Value right = evaluate_right_side(t, node, index, left);
    const Override at_link(t.site, index == 0 ? t.site : t.site->child(node.operands[index]));
    const Value result = compare(t, node.ops[index], left, right);
    if (index + 1 == node.ops.size()) return result;
    return choose(
        t, truth(t, result), [&] { return compare_from(t, node, index + 1, right); },
        [&] { return result.type == t.bool_type() ? t.boolean(false) : result; });
}

}  // namespace

bool is_binary_method(const std::string& name) {
    if (std::ranges::count(comparison_names, name) > 0 || name.ends_with("divmod__")) return true;
    return std::ranges::any_of(binary_names, [&](const std::string& stem) {
        return name == "__" + stem + "__" || name == "__r" + stem + "__" || name == "__i" + stem + "__";
    });
}

Value binary(Typer& t, ast::BinaryOperator op, Value left, Value right, bool in_place) {
    return dispatch_both(t, left, right, [&](Value a, Value b) { return binary_members(t, op, a, b, in_place); });
}

Value unary(Typer& t, ast::UnaryOperator op, Value operand) {
    constexpr std::array names{"__pos__", "__neg__", "__invert__"};
    const char* name = names[static_cast<std::size_t>(op)];
    return dispatch(t, operand, [&](Value member) {
        if (find_special(t, member.type, name) == nullptr) {
            t.fail("TypeError", "bad operand type for unary " + std::string(syntax::spelling(op)) + ": '" +
                                    class_name(member.type) + "'");
        }
        return call_method(t, member, name);
    });
}

Value identical(Typer& t, Value left, Value right) {
    return dispatch_both(t, left, right, [&](Value a, Value b) { return identical_members(t, a, b); });
}

Value compare(Typer& t, CompareOperator op, Value left, Value right) {
    switch (op) {
        case CompareOperator::is: return identical(t, left, right);
        case CompareOperator::is_not: return negate(t, identical(t, left, right));
        case CompareOperator::in: return contains(t, right, left);
        case CompareOperator::not_in: return negate(t, contains(t, right, left));
        default: return dispatch_both(t, left, right, [&](Value a, Value b) { return compare_members(t, op, a, b); });
    }
}

Value evaluate_compare(Typer& t, const ast::Compare& node) {
    return compare_from(t, node, 0, evaluate(t, *node.operands[0]));
}

Value subscript(Typer& t, Value object, Value index) {
    return dispatch(t, object, [&](Value member) {
        if (find_special(t, member.type, "__getitem__") == nullptr)
            t.fail("TypeError", "'" + class_name(member.type) + "' object is not subscriptable");
        return call_method(t, member, "__getitem__", {index});
    });
}

}  // namespace dy2cpp::types
