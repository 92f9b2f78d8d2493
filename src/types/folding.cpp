// Takes constants to the evaluator in src/constants, and its results back.
//
//     2 ** 10 - 1               1023
//     "a b".upper().split()     dy::list<dy::str>{"A", "B"}
//     1 // 0                    dy::floor_div(1, 0)
#include "types/folding.hpp"

#include "constants/evaluate.hpp"

namespace dy2cpp::types {
namespace {

using Constant = constants::Value;

bool is_builtin(const Class* cls, std::string_view name) {
    return cls != nullptr && cls->is_library && cls->name == name && cls->module->name.starts_with("builtins");
}

std::optional<Constant> constant_of(const Type* type);

std::optional<std::vector<Constant>> constants_of(const TypeList& types) {
    std::vector<Constant> result;
    for (const Type* type : types) {
        std::optional<Constant> constant = constant_of(type);
        if (!constant) return std::nullopt;
        result.push_back(std::move(*constant));
    }
    return result;
}

std::optional<Constant> constant_of(const Type* type) {
    if (!type->has_one_value) return std::nullopt;
    if (type->is(Kind::none)) return Constant{};
    if (type->is(Kind::tuple)) {
        // The only record that calls itself a dict is `**kwargs`.
        const bool is_keywords = type->cls != nullptr && type->cls->is_library && type->cls->name == "dict";
        auto items = type->cls == nullptr || is_keywords ? constants_of(type->items) : std::nullopt;
        if (!items) return std::nullopt;
        if (is_keywords) return Constant{constants::Keywords{type->names, std::move(*items)}};
        return Constant{constants::Tuple{std::move(*items)}};
    }
    if (!is_plain_scalar(type)) return std::nullopt;
    if (is_builtin(type->cls, "bytes")) return Constant{constants::Bytes{*type->constant<std::string>()}};
    return std::visit([](const auto& literal) { return Constant{literal}; }, type->literal);
}

std::vector<Value> values_of(Typer& t, const std::vector<Constant>& constants);

/// The constant must not be a list.
Value value_of(Typer& t, const Constant& constant) {
    if (const auto* flag = constant.as<bool>()) return t.boolean(*flag);
    if (const auto* integer = constant.as<std::int64_t>()) return t.integer(*integer);
    if (const auto* real = constant.as<double>()) return t.real(*real);
    if (const auto* text = constant.as<std::string>()) return t.text(*text);
    if (const auto* bytes = constant.as<constants::Bytes>())
        return {t.types.with_literal(t.engine.builtin_type("bytes"), bytes->content)};
    if (const auto* tuple = constant.as<constants::Tuple>()) return t.make_tuple(values_of(t, tuple->items));
    return t.none();
}

std::vector<Value> values_of(Typer& t, const std::vector<Constant>& constants) {
    std::vector<Value> values;
    for (const Constant& constant : constants) values.push_back(value_of(t, constant));
    return values;
}

std::optional<Constant> evaluate_on(const std::string& operation, const std::vector<Value>& arguments) {
    TypeList types;
    for (const Value& argument : arguments) types.push_back(argument.type);
    const auto operands = constants_of(types);
    return operands ? constants::evaluate(operation, *operands) : std::nullopt;
}

bool is_number(const Type* type) { return is_plain_scalar(type) && type->constant<std::string>() == nullptr; }

}  // namespace

bool is_plain_scalar(const Type* type) {
    constexpr std::array names{"int", "bool", "float", "str", "bytes"};
    return type->is(Kind::native) &&
           std::ranges::any_of(names, [&](const char* name) { return is_builtin(type->cls, name); });
}

std::optional<std::int64_t> constant_index(const Type* type) {
    if (const auto* flag = type->constant<bool>()) return *flag ? 1 : 0;
    const auto* number = type->constant<std::int64_t>();
    return number != nullptr && type->is(Kind::native) ? std::optional(*number) : std::nullopt;
}

std::optional<std::strong_ordering> constants_order(const Type* left, const Type* right) {
    const auto both = constants_of({left, right});
    return both ? constants::compare(both->front(), both->back()) : std::nullopt;
}

std::optional<bool> constants_equal(const Type* left, const Type* right) {
    // The user's classes may define equality as they like.
    const auto is_plain = [](const Type* type) {
        return type->has_one_value && (type->kind >= Kind::function || type->cls == nullptr || type->is(Kind::native));
    };
    if (!is_plain(left) || !is_plain(right)) return std::nullopt;
    if (left->is(Kind::tuple) && right->is(Kind::tuple)) {
        if (left->items.size() != right->items.size()) return false;
        for (std::size_t i = 0; i < left->items.size(); ++i) {
            const std::optional<bool> is_equal = constants_equal(left->items[i], right->items[i]);
            if (is_equal != true) return is_equal;
        }
        return true;
    }
    if (!is_number(left) || !is_number(right)) return left == right || (left->is(Kind::none) && right->is(Kind::none));
    const auto order = constants_order(left, right);
    return order ? std::optional(std::is_eq(*order)) : std::nullopt;
}

std::optional<Value> fold_primitive(Typer& t, const std::string& operation, const std::vector<Value>& operands,
                                    const Type* result) {
    const std::optional<Constant> constant = evaluate_on(operation, operands);
    if (!constant) return std::nullopt;
    if (const auto* list = constant->as<constants::List>()) {
        // The declared item type still counts if the list is empty.
        const Value fresh = make_list(t, values_of(t, list->items), result->cls);
        t.types.store(fresh.type->cells[0], t.types.read(result->cells[0]));
        return fresh;
    }
    // The same C++ may make a value of another class, such as a NumPy scalar.
    Value value = value_of(t, *constant);
    // Which is still right if the operation only converts.
    if (operands.size() == 1) value.spelling = operands[0].spelling;
    return t.types.widen(value.type) == result ? std::optional(value) : std::nullopt;
}

std::optional<Value> fold(Typer& t, const Function& function, const std::vector<Value>& arguments) {
    if (arguments.empty() || !function.module->name.starts_with("builtins")) return std::nullopt;
    if (function.is_method && is_fixed_tuple(t, arguments[0].type)) {
        if (const std::optional<Value> result = fold_tuple_method(t, function.name, arguments)) return result;
    }
    if (function.primitive || !arguments[0].type->has_one_value) return std::nullopt;
    const std::optional<Constant> constant = evaluate_on(function.module->name + "." + function.name, arguments);
    return constant ? std::optional(value_of(t, *constant)) : std::nullopt;
}

}  // namespace dy2cpp::types
