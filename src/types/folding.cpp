// Operators on constants. Whatever would raise, overflow or be huge is left for run time.
//
//     2 ** 10 - 1        1023
//     1 // 0             dy::floor_div(1, 0)
#include <cmath>

#include "types/rules.hpp"

namespace dy2cpp::types {
namespace {

using Int = std::int64_t;
using Result = std::optional<ir::Literal>;

constexpr std::size_t max_text_size = 4096;
/// Every int up to this size is exact as a float.
constexpr Int max_exact = Int{1} << 53;

Result integer_power(Int base, Int exponent) {
    Int result = 1;
    if (exponent < 0 || exponent > 64) return std::nullopt;
    for (Int i = 0; i < exponent; ++i) {
        if (__builtin_mul_overflow(result, base, &result)) return std::nullopt;
    }
    return result;
}

Result on_integers(const std::string& name, Int a, Int b) {
    Int result = 0;
    if (name == "__add__") return __builtin_add_overflow(a, b, &result) ? Result() : result;
    if (name == "__sub__") return __builtin_sub_overflow(a, b, &result) ? Result() : result;
    if (name == "__mul__") return __builtin_mul_overflow(a, b, &result) ? Result() : result;
    if (name == "__and__") return a & b;
    if (name == "__or__") return a | b;
    if (name == "__xor__") return a ^ b;
    if (name == "__pow__") return integer_power(a, b);
    if (name == "__rshift__" && b >= 0) return a >> std::min<Int>(b, 63);
    if (name == "__lshift__" && b >= 0 && b < 63) return on_integers("__mul__", a, Int{1} << b);
    if (b == 0 || (b == -1 && a == INT64_MIN)) return std::nullopt;
    const bool rounds_down = a % b != 0 && (a < 0) != (b < 0);
    if (name == "__floordiv__") return a / b - (rounds_down ? 1 : 0);
    if (name == "__mod__") return a % b + (rounds_down ? b : 0);
    return std::nullopt;
}

Result on_floats(const std::string& name, double a, double b) {
    if (name == "__add__") return a + b;
    if (name == "__sub__") return a - b;
    if (name == "__mul__") return a * b;
    if (name == "__truediv__" && b != 0) return a / b;
    return std::nullopt;
}

template <class T>
Result ordered(const std::string& name, const T& a, const T& b) {
    if (name == "__eq__") return a == b;
    if (name == "__ne__") return a != b;
    if (name == "__lt__") return a < b;
    if (name == "__le__") return a <= b;
    if (name == "__gt__") return a > b;
    if (name == "__ge__") return a >= b;
    return std::nullopt;
}

std::optional<double> exact_float(const Type* type) {
    if (const auto* number = type->constant<double>()) return *number;
    const auto index = constant_index(type);
    return index && *index >= -max_exact && *index <= max_exact ? std::optional(static_cast<double>(*index))
                                                                : std::nullopt;
}

Result on_numbers(const std::string& name, const Type* left, const Type* right) {
    const auto a = constant_index(left);
    const auto b = constant_index(right);
    if (a && b && name != "__truediv__") {
        if (const Result order = ordered(name, *a, *b)) return order;
        const Result result = on_integers(name, *a, *b);
        const bool is_logical = name == "__and__" || name == "__or__" || name == "__xor__";
        return is_logical && left->constant<bool>() && right->constant<bool>() ? Result(std::get<Int>(*result) != 0)
                                                                               : result;
    }
    const auto x = exact_float(left);
    const auto y = exact_float(right);
    if (!x || !y) return std::nullopt;
    const Result order = ordered(name, *x, *y);
    return order ? order : on_floats(name, *x, *y);
}

/// UTF-8 sorts as its code points do, so this serves both str and bytes.
Result on_texts(const std::string& name, const std::string& a, const std::string& b) {
    if (name == "__add__" && a.size() + b.size() <= max_text_size) return a + b;
    if (name == "__contains__") return a.find(b) != std::string::npos;
    return ordered(name, a, b);
}

Result on_one(const std::string& name, const Type* type, bool is_str) {
    if (const auto* text = type->constant<std::string>()) {
        if (name == "__len__")
            return static_cast<Int>(
                std::ranges::count_if(*text, [&](char c) { return !is_str || (c & 0xC0) != 0x80; }));
        return name == "__str__" && is_str ? Result(*text) : std::nullopt;
    }
    if (const auto* number = type->constant<double>()) {
        if (name == "__neg__") return -*number;
        if (name == "__abs__") return std::fabs(*number);
        return name == "__pos__" || name == "__float__" ? Result(*number) : std::nullopt;
    }
    const Int number = *constant_index(type);
    if (name == "__neg__" || (name == "__abs__" && number < 0)) return on_integers("__sub__", 0, number);
    if (name == "__pos__" || name == "__abs__" || name == "__index__" || name == "__int__") return number;
    if (name == "__invert__") return ~number;
    if (name == "__float__") return static_cast<double>(number);
    return std::nullopt;
}

Value as_value(Typer& t, const ir::Literal& literal, const Type* text_type) {
    if (const auto* flag = std::get_if<bool>(&literal)) return t.boolean(*flag);
    if (const auto* number = std::get_if<Int>(&literal)) return t.integer(*number);
    if (const auto* number = std::get_if<double>(&literal)) return t.real(*number);
    return {t.types.with_literal(text_type, literal)};
}

/// The parts of `text` between the occurrences of `separator`, which is not empty.
std::vector<std::string> split(const std::string& text, const std::string& separator) {
    std::vector<std::string> parts;
    for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + separator.size()) {
        end = text.find(separator, start);
        parts.push_back(text.substr(start, end - start));
    }
    return parts;
}

/// The methods that take a constant str apart. Matching UTF-8 bytes finds the same places as matching code points.
std::optional<Value> on_text_parts(Typer& t, const std::string& name, const std::vector<Value>& arguments) {
    const std::string& text = *arguments[0].type->constant<std::string>();
    const auto is_str = [&](Value value) { return t.types.widen(value.type) == t.str_type(); };
    if (const auto index = constant_index(arguments[1].type); index && name == "__getitem__") {
        const bool is_ascii = std::ranges::none_of(text, [](char c) { return (c & 0x80) != 0; });
        if (!is_ascii || *index < 0 || *index >= std::ssize(text)) return std::nullopt;
        return t.text(text.substr(static_cast<std::size_t>(*index), 1));
    }
    if (!std::ranges::all_of(arguments, is_str)) return std::nullopt;
    const std::string& separator = *arguments[1].type->constant<std::string>();
    if (separator.empty()) return std::nullopt;
    const std::vector<std::string> parts = split(text, separator);
    if (name == "count" && arguments.size() == 2) return t.integer(std::ssize(parts) - 1);
    if (name == "partition" && arguments.size() == 2) {
        const std::string found = parts.size() > 1 ? separator : "";
        return t.make_tuple({t.text(parts[0]), t.text(found), t.text(text.substr(parts[0].size() + found.size()))});
    }
    if (name != "replace" || arguments.size() != 3) return std::nullopt;
    std::string result = parts[0];
    for (std::size_t i = 1; i < parts.size() && result.size() <= max_text_size; ++i) {
        result += *arguments[2].type->constant<std::string>() + parts[i];
    }
    return result.size() <= max_text_size ? std::optional(t.text(result)) : std::nullopt;
}

std::optional<Value> extreme(Typer& t, const std::string& name, std::vector<Value> values) {
    if (values.size() == 1 && is_fixed_tuple(t, values[0].type) && values[0].type->has_one_value)
        values = t.items(values[0]);
    else if (values.size() == 1)
        return std::nullopt;
    if (values.empty() || !std::ranges::all_of(values, [](Value v) { return constant_index(v.type).has_value(); }))
        return std::nullopt;
    const auto number = [](Value value) { return *constant_index(value.type); };
    return name == "min" ? *std::ranges::min_element(values, {}, number)
                         : *std::ranges::max_element(values, {}, number);
}

bool is_constant(const Type* type) { return type->is(Kind::native) && type->has_literal(); }

}  // namespace

std::optional<std::int64_t> constant_index(const Type* type) {
    if (const auto* flag = type->constant<bool>()) return *flag ? 1 : 0;
    const auto* number = type->constant<Int>();
    return number != nullptr && type->is(Kind::native) ? std::optional(*number) : std::nullopt;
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
    const auto is_number = [](const Type* type) { return is_constant(type) && !type->constant<std::string>(); };
    if (!is_number(left) || !is_number(right)) return left == right || (left->is(Kind::none) && right->is(Kind::none));
    const Result is_equal = on_numbers("__eq__", left, right);
    return is_equal ? std::optional(std::get<bool>(*is_equal)) : std::nullopt;
}

std::optional<Value> fold(Typer& t, const Function& function, const std::vector<Value>& arguments) {
    const std::string& name = function.name;
    if (arguments.empty() || !function.module->name.starts_with("builtins")) return std::nullopt;
    if (!function.is_method) return name == "min" || name == "max" ? extreme(t, name, arguments) : std::nullopt;
    const Type* self = arguments[0].type;
    if (arguments.size() == 2 && (name == "__eq__" || name == "__ne__") && self->is(Kind::tuple)) {
        if (const auto is_equal = constants_equal(self, arguments[1].type))
            return t.boolean(*is_equal == (name == "__eq__"));
    }
    if (is_fixed_tuple(t, self)) return fold_tuple_method(t, name, arguments);
    if (!std::ranges::all_of(arguments, [](Value value) { return is_constant(value.type); })) return std::nullopt;

    if (arguments.size() > 1 && t.types.widen(self) == t.str_type()) {
        if (const auto parts = on_text_parts(t, name, arguments)) return parts;
    }
    Result result;
    if (arguments.size() == 1) {
        result = on_one(name, self, t.types.widen(self) == t.str_type());
    } else if (const Type* other = arguments[1].type; arguments.size() == 2) {
        const auto* a = self->constant<std::string>();
        const auto* b = other->constant<std::string>();
        if (a == nullptr && b == nullptr) result = on_numbers(name, self, other);
        if (a != nullptr && b != nullptr && self->cls == other->cls) result = on_texts(name, *a, *b);
    }
    return result ? std::optional(as_value(t, *result, self)) : std::nullopt;
}

}  // namespace dy2cpp::types
