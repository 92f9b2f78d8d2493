#include "emit/type_table.hpp"

#include <algorithm>

#include "emit/code.hpp"
#include "ir/queries.hpp"

namespace dy2cpp::emit {

using namespace ir;

namespace {

/// A type that is written longer than this gets an alias.
constexpr std::size_t max_spelling = 72;
constexpr std::size_t max_alias = 32;

bool is_record(const Type& type) { return type.kind == Type::Kind::tuple && !type.field_names.empty(); }

std::string short_name(const Type& type) {
    const std::string name = camel_case(type.name.substr(type.name.rfind('.') + 1));
    if (type.kind == Type::Kind::none) return "None";
    return name.empty() ? "Value" : name;
}

/// Such as `IntOrStr` or `ListOfPoint`.
std::string suggest_name(const Type& type) {
    if (is_record(type)) return short_name(type);
    std::vector<std::string> parts;
    for (const Type* argument : type.arguments) parts.push_back(short_name(*argument));
    const bool is_union = type.kind == Type::Kind::alternatives;
    std::string name = is_union ? join(parts, "Or") : short_name(type) + "Of" + join(parts, "");
    if (name.size() <= max_alias) return name;
    return is_union ? parts[0] + "OrOther" : short_name(type);
}

}  // namespace

bool is_optional(const Type& type) {
    return type.kind == Type::Kind::alternatives && type.arguments.size() == 2 &&
           type.arguments[0]->kind == Type::Kind::none && !is_nullable_object(type);
}

bool is_variant(const Type& type) {
    return type.kind == Type::Kind::alternatives && !is_optional(type) && !is_nullable_object(type);
}

bool is_recursive(const Type& type) {
    return type.kind == Type::Kind::native && !type.arguments.empty() && contains(type, type);
}

std::string TypeTable::spell_arguments(const Type& type) {
    std::vector<std::string> arguments;
    for (const Type* argument : type.arguments) arguments.push_back(spell(*argument));
    return "<" + join(arguments) + ">";
}

std::string TypeTable::spell_signature(const Type& callback) {
    const Type& result = *callback.arguments[0];
    std::vector<std::string> parameters;
    for (const Type* parameter : callback.arguments[1]->arguments) parameters.push_back(spell(*parameter));
    return "<" + (result.kind == Type::Kind::none ? "void" : spell(result)) + "(" + join(parameters) + ")>";
}

std::string TypeTable::expand(const Type& type) {
    switch (type.kind) {
        case Type::Kind::never: return "dy::never";
        case Type::Kind::none: return "dy::none_t";
        case Type::Kind::unit: return "dy::unit<" + std::to_string(type.id) + ">";
        case Type::Kind::number: return type.cpp;
        case Type::Kind::native:
            if (type.cpp == "dy::function") return type.cpp + spell_signature(type);
            return type.arguments.empty() ? type.cpp : type.cpp + spell_arguments(type);
        case Type::Kind::tuple:
            return classes_.is_record_struct(type) ? spell(type) : "std::tuple" + spell_arguments(type);
        case Type::Kind::alternatives:
            if (is_nullable_object(type)) return spell(*type.arguments[1]);
            if (is_optional(type)) return "std::optional<" + spell(*type.arguments[1]) + ">";
            if (const Type* methods = classes_.union_with_methods(type)) {
                return "dy::one_of<" + spell(*methods) + ", " + spell_arguments(type).substr(1);
            }
            if (classes_.is_plain_number(type)) {
                const bool is_whole = std::ranges::all_of(type.arguments, [](auto* one) { return is_integer(*one); });
                return (is_whole ? "dy::number<std::int64_t, " : "dy::number<double, ") +
                       spell_arguments(type).substr(1);
            }
            return "std::variant" + spell_arguments(type);
        default: return "auto";
    }
}

const std::string& TypeTable::spell(const Type& type) {
    Entry& entry = entries_[&type];
    if (!entry.spelling.empty()) return entry.spelling;
    const auto declare = [&](const std::string& name) {
        entry.declared_name = claim_name_(name);
        entry.spelling = entry.declared_name;
        type_names_.reserve(entry.declared_name);
    };

    if (type.kind == Type::Kind::object) {
        // Library classes such as `iterator` would otherwise take good names away from variables.
        const std::string name = type.layout->name.substr(type.layout->name.rfind('.') + 1);
        const std::string suffix = exceptions_with_classes_.contains(type.layout->exception) ? "Fields" : "";
        declare(type.layout->range.in_user_code() ? name + suffix : camel_case(name));
        entry.spelling = "dy::ref<" + entry.declared_name + ">";
    } else if (type.kind == Type::Kind::enumeration) {
        declare(type.name);
    } else if (is_recursive(type)) {
        // Its arguments are spelled later, as fields are, which ends every cycle.
        declare(suggest_name(type));
    } else if (classes_.is_record_struct(type)) {
        entry.twin = find_twin(type);
        if (entry.twin != nullptr) {
            entry.spelling = entry.declared_name = declared_name(*entry.twin);
        } else {
            declare(type.range.in_user_code() ? type.name : suggest_name(type));
        }
    } else if (const Type* methods = classes_.union_with_methods(type)) {
        spell_arguments(type);
        declare(methods == &type ? classes_.value_methods(type)[0]->owner : spell(*methods) + "OrNone");
    } else {
        entry.spelling = expand(type);
        if (is_record(type) || is_variant(type) || entry.spelling.size() > max_spelling) declare(suggest_name(type));
    }
    used_.push_back(&type);
    return entry.spelling;
}

/// A named tuple without one is noted as a twin for later ones.
const Type* TypeTable::find_twin(const Type& record) {
    const std::string items = spell_arguments(record);
    auto& known = records_[record.family];
    const auto twin = std::ranges::find(known, items, &std::pair<std::string, const Type*>::first);
    if (twin != known.end() && classes_.value_methods(record).empty()) return twin->second;
    known.emplace_back(items, &record);
    return nullptr;
}

const Type& TypeTable::basis(const Type& type) {
    if (const Type* methods = classes_.union_with_methods(type)) return *methods;
    if (!classes_.is_record_struct(type)) return type;
    spell(type);
    return is_declared_by_other(type) ? *entries_[&type].twin : *records_.at(type.family).front().second;
}

const std::string& TypeTable::declared_name(const Type& type) {
    spell(type);
    return entries_[&type].declared_name;
}

NameScope& TypeTable::member_names(const Type& type) {
    std::optional<NameScope>& scope = entries_[&type].member_names;
    if (scope) return *scope;
    // A member that is named like a type would change what that name means in the struct.
    scope.emplace(type.kind != Type::Kind::enumeration ? &type_names_ : nullptr);
    for (const char* name : {"key_hash", "key_equals", "exception_text", "exception_state_", "dy_class", "dy_fields",
                             "dy_items", "dy_make"}) {
        scope->reserve(name);
    }
    return *scope;
}

void TypeTable::set_apart(const ExceptionClass& exception, const std::string& name) {
    exceptions_with_classes_.insert(&exception);
    type_names_.reserve(name);
}

void TypeTable::name_members(const Type& type, Entry& entry) {
    NameScope& scope = member_names(type);
    for (const std::string& name : type.field_names) entry.members[name] = scope.claim(name);
    if (type.kind != Type::Kind::object) return;
    for (const Slot& field : type.layout->fields) entry.members[field.name] = scope.claim(field.name);
    for (const Slot& field : type.layout->fields) {
        if (field.needs_flag) entry.members[flag_key(field.name)] = scope.claim(flag_key(field.name));
    }
}

const std::string& TypeTable::member(const Type& type, const std::string& name) {
    Entry& entry = entries_[&type];
    if (entry.twin != nullptr) return member(*entry.twin, name);
    if (entry.members.empty()) name_members(type, entry);
    return entry.members.at(name);
}

}  // namespace dy2cpp::emit
