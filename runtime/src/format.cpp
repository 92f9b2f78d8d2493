#include "dy/format.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "dy/integer.hpp"
#include "failure.hpp"
#include "format_spec.hpp"
#include "unicode.hpp"

namespace dy {

using detail::fail;
using detail::format_spec;
using detail::is_one_of;

namespace {

std::string unsigned_digits(std::uint64_t size, int base) {
    char text[64];
    return {text, std::to_chars(text, text + sizeof text, size, base).ptr};
}

str describe_type(char32_t type) {
    return type > ' ' && type < 0x80 ? repr(str::from_code_point(type)) : str("'\\x" + unsigned_digits(type, 16) + "'");
}

// Separates groups of digits, adding zeros in front until the result is `width` long.
std::string group_digits(std::string_view digits, char separator, std::size_t group, std::int64_t width) {
    std::string reversed;
    for (std::size_t i = 0; i < digits.size() || static_cast<std::int64_t>(reversed.size()) < width; ++i) {
        if (i > 0 && i % group == 0) reversed += separator;
        reversed += i < digits.size() ? digits[digits.size() - 1 - i] : '0';
    }
    return {reversed.rbegin(), reversed.rend()};
}

void check_grouping(const format_spec& spec) {
    if (spec.grouping == 0 || spec.type == 0 || is_one_of(spec.type, U"deEfFgG%")) return;
    if (spec.grouping == '_' && is_one_of(spec.type, U"boxX")) return;
    fail(ValueError::type, {"Cannot specify ", describe_type(spec.grouping), " with ", describe_type(spec.type), "."});
}

void forbid(bool is_present, const char* what, const char* where) {
    if (is_present) fail(ValueError::type, {what, " not allowed ", where});
}

str format_float(double value, format_spec spec) {
    const bool is_percentage = spec.type == '%';
    if (is_percentage) spec.type = 'f';
    detail::float_style style = spec.style_of_floats("float");
    style.looks_fractional = spec.type == 0;
    return is_percentage ? spec.layout_float(value * 100, style, "%") : spec.layout_float(value, style);
}

}  // namespace

std::int64_t detail::take_number(const str& text, std::int64_t& position) {
    std::int64_t number = -1;
    for (; position < text.size() && unicode::has(text.code_point(position), unicode::decimal); ++position) {
        const int digit = unicode::decimal_value(text.code_point(position));
        if (number > (INT64_MAX - digit) / 10) raise(ValueError::type, "Too many decimal digits in format string");
        number = std::max<std::int64_t>(number, 0) * 10 + digit;
    }
    return number;
}

str detail::character_for(std::int64_t code_point) {
    if (code_point < 0 || code_point > unicode::last_code_point) {
        raise(OverflowError::type, "%c arg not in range(0x110000)");
    }
    return chr(code_point);
}

format_spec format_spec::parse(const str& text, const char* type_name, char32_t default_type, char32_t default_align) {
    std::int64_t at = 0;
    const auto take = [&](std::u32string_view choices) -> char32_t {
        return at < text.size() && is_one_of(text.code_point(at), choices) ? text.code_point(at++) : 0;
    };
    format_spec spec;
    const bool has_fill = text.size() >= 2 && is_one_of(text.code_point(1), U"<>=^");
    if (has_fill) spec.fill = text.code_point(at++);
    spec.align = take(U"<>=^");
    spec.sign = take(U"+- ");
    spec.hides_negative_zero = take(U"z");
    spec.is_alternate = take(U"#");
    if (!has_fill && take(U"0")) {
        spec.fill = '0';
        if (spec.align == 0 && default_align == '>') spec.align = '=';
    }
    if (spec.align == 0) spec.align = default_align;
    spec.width = take_number(text, at);
    spec.grouping = take(U",_");
    if (spec.grouping != 0 && take(spec.grouping == ',' ? U"_" : U",")) {
        raise(ValueError::type, "Cannot specify both ',' and '_'.");
    }
    if (take(U".") && (spec.precision = take_number(text, at)) < 0) {
        raise(ValueError::type, "Format specifier missing precision");
    }
    if (text.size() - at > 1) {
        fail(ValueError::type, {"Invalid format specifier '", text, "' for object of type '", type_name, "'"});
    }
    spec.type = at < text.size() ? text.code_point(at) : default_type;
    check_grouping(spec);
    return spec;
}

void format_spec::reject_type(const char* type_name) const {
    fail(ValueError::type, {"Unknown format code ", describe_type(type), " for object of type '", type_name, "'"});
}

detail::float_style format_spec::style_of_floats(const char* type_name) const {
    if (type != 0 && !is_one_of(type, U"eEfFgGn")) reject_type(type_name);
    if (precision > INT32_MAX) raise(ValueError::type, "precision too big");
    const char32_t style = type == 0 && precision < 0 ? 'r' : type == 0 || type == 'n' ? 'g' : type;
    return {static_cast<char>(style), precision < 0 ? 6 : static_cast<int>(precision), is_alternate};
}

str format_spec::pad(const str& text) const {
    const std::int64_t margin = width - text.size();
    if (margin <= 0) return text;
    const std::int64_t left = align == '<' ? 0 : align == '^' ? margin / 2 : margin;
    const str filler = str::from_code_point(fill);
    return filler.repeat(left) + text + filler.repeat(margin - left);
}

str format_spec::layout(bool is_negative, std::string_view prefix, std::string_view digits) const {
    const str front = str(is_negative ? "-" : sign == '+' ? "+" : sign == ' ' ? " " : "") + prefix;
    const bool is_decimal = !is_one_of(type, U"boxX");
    const std::size_t whole = is_decimal ? digits.find_first_not_of("0123456789") : digits.npos;
    str body = digits;
    if (grouping != 0 && whole != 0) {
        const str fraction = digits.substr(std::min(whole, digits.size()));
        const std::int64_t zeros_to = fill == '0' && align == '=' ? width - front.size() - fraction.size() : 0;
        body = group_digits(digits.substr(0, whole), static_cast<char>(grouping), is_decimal ? 3 : 4, zeros_to);
        body += fraction;
    }
    return align == '=' ? front + body.rjust(width - front.size(), str::from_code_point(fill)) : pad(front + body);
}

str format_spec::layout_int(std::int64_t value) const {
    const int base = type == 'b' ? 2 : type == 'o' ? 8 : type == 'x' || type == 'X' ? 16 : 10;
    str digits = unsigned_digits(magnitude(value), base);
    if (type == 'X') digits = digits.upper();
    if (precision > 0) digits = digits.zfill(precision);
    const char prefix[] = {'0', static_cast<char>(type)};
    return layout(value < 0, {prefix, is_alternate && base != 10 ? sizeof prefix : 0}, digits.narrow());
}

str format_spec::layout_float(double value, const float_style& style, std::string_view suffix) const {
    std::string digits = float_text(value, style);
    const bool is_hidden = hides_negative_zero && digits.find_first_not_of("0.eE+") == std::string::npos;
    return layout(std::signbit(value) && !std::isnan(value) && !is_hidden, "", digits.append(suffix));
}

str repr(std::int64_t value) {
    char text[20];
    return str::from_ascii({text, std::to_chars(text, text + sizeof text, value).ptr});
}

str repr(double value) { return format_float(value, {}); }

str format(std::int64_t value, const str& text, const char* type_name) {
    if (text.empty()) return repr(value);
    const format_spec spec = format_spec::parse(text, type_name, 'd', '>');
    if (is_one_of(spec.type, U"eEfFgG%")) return format_float(static_cast<double>(value), spec);
    if (!is_one_of(spec.type, U"bcdnoxX")) spec.reject_type(type_name);
    forbid(spec.precision >= 0, "Precision", "in integer format specifier");
    forbid(spec.hides_negative_zero, "Negative zero coercion (z)", "in integer format specifier");
    if (spec.type != 'c') return spec.layout_int(value);
    forbid(spec.sign != 0, "Sign", "with integer format specifier 'c'");
    forbid(spec.is_alternate, "Alternate form (#)", "with integer format specifier 'c'");
    return spec.pad(detail::character_for(value));
}

str format(double value, const str& text) { return format_float(value, format_spec::parse(text, "float", 0, '>')); }

str format(const str& value, const str& text) {
    const format_spec spec = format_spec::parse(text, "str", 's', '<');
    if (spec.type != 's') spec.reject_type("str");
    const char* where = "in string format specifier";
    forbid(spec.sign != 0, spec.sign == ' ' ? "Space" : "Sign", where);
    forbid(spec.hides_negative_zero, "Negative zero coercion (z)", where);
    forbid(spec.is_alternate, "Alternate form (#)", where);
    forbid(spec.align == '=', "'=' alignment", where);
    return spec.pad(spec.precision < 0 ? value : value.slice({}, spec.precision));
}

}  // namespace dy
