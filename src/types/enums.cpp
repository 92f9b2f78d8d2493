// Members of enumerations. A member is a constant with a code: its value if all values are ints, or else its position.
//
//     class Suit(Enum):          enum class Suit { CLUBS = 0, HEARTS = 1 };
//         CLUBS = "c"            The rest, such as `.value` and `Suit("c")`, is in dylib/enum.py.
//         HEARTS = "h"
#include <bit>

#include "types/rules.hpp"

namespace dy2cpp::types {
namespace {

bool is_member(Typer& t, const std::string& name, const Type* value) {
    const bool is_reserved = (name.starts_with('_') && name.ends_with('_')) || name.find("__") != std::string::npos;
    const bool is_descriptor = is_function(value) || (value->is(Kind::tuple) && !is_fixed_tuple(t, value));
    return !is_reserved && !is_descriptor;
}

bool has_base(const Class& cls, const char* full_name) {
    return std::ranges::count(cls.mro, full_name, &Class::full_name) > 0;
}

}  // namespace

const Type* automatic_value(Typer& t, const Class& cls, const std::string& name, const TypeList& earlier) {
    if (has_base(cls, "enum.StrEnum")) {
        std::string lowered = name;
        for (char& c : lowered) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
        return t.text(lowered).type;
    }
    std::optional<std::int64_t> highest;
    for (const Type* value : earlier) {
        if (const auto number = constant_index(value)) highest = std::max(highest.value_or(*number), *number);
    }
    if (!highest) return t.integer(1).type;
    if (!has_base(cls, "enum.Flag")) return t.integer(*highest + 1).type;
    return t.integer(std::int64_t{1} << std::bit_width(static_cast<std::uint64_t>(*highest))).type;
}

void define_members(Typer& t, Class& cls, ClassBody& body) {
    std::vector<EnumEntry> entries;
    for (const auto& [name, value] : body) {
        if (name == "__new__" || name == "_generate_next_value_" || name == "_ignore_") {
            t.refuse("'" + name + "' is not supported in an enumeration", "write the values out");
        }
        if (!is_member(t, name, value.type)) continue;
        if (!value.type->has_one_value) {
            t.refuse("the value of '" + cls.name + "." + name + "' must be a constant",
                     "use numbers, strings or tuples of them");
        }
        entries.push_back({.name = name, .value = value.type});
    }

    const bool is_numbered = std::ranges::all_of(
        entries, [&](const EnumEntry& entry) { return t.types.widen(entry.value) == t.int_type(); });
    const Type* type = t.types.intern({.kind = Kind::enumeration, .cls = &cls});
    std::int64_t position = 0;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        const auto same = std::find_if(entries.begin(), entry, [&](const EnumEntry& other) {
            return constants_equal(other.value, entry->value) == true;
        });
        entry->is_alias = same != entry;
        entry->member = entry->is_alias
                            ? same->member
                            : t.types.with_literal(type, is_numbered ? *constant_index(entry->value) : position++);
        std::ranges::find(body, entry->name, &ClassBody::value_type::first)->second = {entry->member};
    }
    cls.entries = std::move(entries);
}

}  // namespace dy2cpp::types
