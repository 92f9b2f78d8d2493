// repr, format, str.format and `%`. The runtime reads the patterns, and this hands it the values, as the library does.
#include <algorithm>

#include "constants/table.hpp"
#include "dy/field_format.hpp"
#include "dy/format.hpp"
#include "dy/percent_format.hpp"

namespace dy2cpp::constants {
namespace {

using dy::str;

/// A longer number in a format specification may be a huge width or precision.
constexpr Int max_digits = 3;

const str& with_modest_numbers(const str& spec) {
    for (Int i = 0, digits = 0; i < spec.size(); ++i) {
        digits = spec[i].isdecimal() ? digits + 1 : 0;
        require(digits <= max_digits);
    }
    return spec;
}

str repr_of(const Value& value) {
    if (value.as<None>() != nullptr) return "None";
    if (const auto* flag = value.as<bool>()) return *flag ? "True" : "False";
    if (const auto* integer = value.as<Int>()) return dy::repr(*integer);
    if (const auto* real = value.as<double>()) return dy::repr(*real);
    if (const auto* text = value.as<std::string>()) return dy::repr(str(*text));
    if (const auto* bytes = value.as<Bytes>()) return dy::repr(dy::bytes(bytes->content));
    const auto* tuple = value.as<Tuple>();
    require(tuple != nullptr);
    str items;
    for (const Value& item : tuple->items) {
        items += items.empty() ? repr_of(item) : ", " + repr_of(item);
        modest(items.size());
    }
    return "(" + items + (tuple->items.size() == 1 ? ",)" : ")");
}

str str_of(const Value& value) {
    const auto* text = value.as<std::string>();
    return text != nullptr ? str(*text) : repr_of(value);
}

bool is_text_conversion(const str& conversion) { return conversion == "s" || conversion == "r" || conversion == "a"; }

str converted(const Value& value, const str& conversion) {
    require(is_text_conversion(conversion));
    if (conversion == "s") return str_of(value);
    return conversion == "r" ? repr_of(value) : dy::escape_non_ascii(repr_of(value));
}

str formatted(const Value& value, const str& spec) {
    if (spec.empty()) return str_of(value);
    if (const auto* real = value.as<double>()) return dy::format(*real, with_modest_numbers(spec));
    if (const auto* text = value.as<std::string>()) return dy::format(str(*text), with_modest_numbers(spec));
    Int integer = 0;
    require(read(value, integer));
    return dy::format(integer, with_modest_numbers(spec));
}

const Value& item_at(const std::vector<Value>& items, Int index) {
    require(index >= 0 && index < std::ssize(items));
    return items[static_cast<std::size_t>(index)];
}

str format_fields(const str& pattern, const Tuple& positional, const Keywords& named, bool /*has_steps*/) {
    const auto formatter = dy::make<dy::field_formatter>(pattern);
    while (formatter->advance()) {
        const dy::replacement_field& field = formatter->field();
        require(field.steps.size() == 1);
        const dy::field_step& step = *field.steps.begin();
        const auto keyword = std::ranges::find(named.names, std::string(step.name));
        const Value& value = step.index >= 0 ? item_at(positional.items, step.index)
                                             : item_at(named.values, keyword - named.names.begin());
        formatter->put(
            formatted(field.conversion.empty() ? value : to_value(converted(value, field.conversion)), field.spec));
        modest(formatter->result().size());
    }
    return formatter->result();
}

void put(dy::percent_formatter& formatter, const Value& value) {
    const str conversion = formatter.conversion();
    if (is_text_conversion(conversion)) return formatter.put_text(converted(value, conversion));
    if (conversion == "c" && value.as<std::string>() != nullptr) return formatter.put_text(str_of(value));
    if (const auto* real = value.as<double>()) return formatter.put_float(*real, "float");
    Int integer = 0;
    require(read(value, integer));
    if (conversion == "*") require(integer >= -max_size && integer <= max_size);
    formatter.put_int(integer, "int");
}

str percent_format(const str& pattern, bool is_bytes, const Value& values) {
    require(!is_bytes);
    // Only a number that follows a % with no letter between them can be a width or precision.
    for (Int start = pattern.find("%"); start >= 0; start = pattern.find("%", start + 1)) {
        Int end = start + 1;
        while (end < pattern.size() && !pattern[end].isalpha() && pattern[end] != "%") ++end;
        with_modest_numbers(pattern.slice(start, end));
    }
    const auto formatter = dy::percent_formatter::create(pattern, false, false);
    for (const Value& value : values.as<Tuple>() != nullptr ? values.as<Tuple>()->items : std::vector{values}) {
        require(formatter->advance());
        put(*formatter, value);
    }
    require(!formatter->advance());
    return formatter->result();
}

}  // namespace

void add_formatting(Table& table) {
    // A bool that reaches these primitives has been converted to an int.
    table.add<Int>("dy::repr($)", [](Int number) { return dy::repr(number); });
    table.add<Value>("dy::repr($)", repr_of);
    table.add<Int, str>("dy::format($, $)", [](Int number, const str& spec) { return formatted({number}, spec); });
    table.add<Value, str>("dy::format($, $)", formatted);
    table.add<Value, str>("dy::format($, $, \"bool\")", formatted);
    table.add<str>("dy::escape_non_ascii($)", dy::escape_non_ascii);
    table.add<Value>("builtins.tuples.__repr__", repr_of);
    table.add<str, Tuple, Keywords, bool>("builtins.field_format.format_fields", format_fields);
    table.add<str, bool, Value>("builtins.percent_format.percent_format", percent_format);
}

}  // namespace dy2cpp::constants
