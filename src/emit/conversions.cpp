#include "emit/conversions.hpp"

#include <algorithm>
#include <optional>

#include "ir/queries.hpp"

namespace dy2cpp::emit {

using namespace ir;

namespace {

bool is_alternatives(const Type& type) { return type.kind == Type::Kind::alternatives; }
bool is_exception_object(const Type& type) { return type.kind == Type::Kind::object && type.layout->exception; }
bool is_any_exception(const Type& type) { return type.cpp == "dy::exception"; }

bool is_same_family(const Type& from, const Type& to) { return &from == &to || from.family == to.family; }

/// The conversions that cross families.
bool can_cast(const Type& from, const Type& to) {
    const auto is_number = [](const Type& type) { return is_arithmetic(type) || type.kind == Type::Kind::enumeration; };
    return (is_number(from) && is_number(to)) || (is_exception_object(from) && is_any_exception(to)) ||
           (is_any_exception(from) && is_exception_object(to));
}

/// The member of `alternatives` that a value of type `from` becomes.
std::optional<std::size_t> member_for(const Type& from, const Type& alternatives) {
    const std::vector<const Type*>& members = alternatives.arguments;
    auto found = std::find(members.begin(), members.end(), &from);
    const auto search = [&](auto predicate) {
        if (found == members.end()) found = std::find_if(members.begin(), members.end(), predicate);
    };
    search([&](const Type* member) { return is_same_family(from, *member); });
    search([&](const Type* member) { return is_exception_object(from) && is_any_exception(*member); });
    if (found == members.end()) return std::nullopt;
    return static_cast<std::size_t>(found - members.begin());
}

/// The members of `from` that can be the value which is converted to `to`.
std::vector<std::size_t> possible_members(const Type& from, const Type& to) {
    std::vector<std::size_t> indices;
    const auto collect = [&](auto predicate) {
        for (std::size_t i = 0; i < from.arguments.size(); ++i) {
            if (predicate(*from.arguments[i])) indices.push_back(i);
        }
    };
    if (is_alternatives(to)) {
        collect([&](const Type& member) { return member_for(member, to).has_value(); });
    } else if (is_any_exception(to)) {
        collect([&](const Type& member) { return &member == &to || is_exception_object(member); });
    } else {
        collect([&](const Type& member) { return is_same_family(member, to); });
        if (indices.empty()) collect([&](const Type& member) { return can_cast(member, to); });
    }
    return indices;
}

}  // namespace

bool is_any_tuple(const Type& type) { return type.kind == Type::Kind::tuple || type.cpp == "dy::tuple"; }

const Type& item_type(const Type& tuple, std::size_t index) {
    return *tuple.arguments[tuple.kind == Type::Kind::tuple ? index : 0];
}

Code Conversions::default_value(const Type& type) {
    return {type.kind == Type::Kind::none ? "dy::none" : types_.spell(type) + "{}"};
}

Code Conversions::tuple(const Type& type, const std::vector<std::string>& items) {
    if (items.size() == 1 && is_recursive(type)) return {types_.spell(type) + "::of(" + items[0] + ")"};
    return {types_.spell(type) + "{" + join(items) + "}"};
}

Code Conversions::item(const Code& value, const Type& tuple, std::size_t index) {
    if (!symbols_.classes.is_record_struct(tuple))
        return {"std::get<" + std::to_string(index) + ">(" + value.text + ")"};
    const std::string& name = types_.member(tuple, tuple.field_names[index]);
    const bool is_unwrapped = value.precedence == Precedence::unary && value.text[0] == '*' && value.text[1] != '*';
    return {is_unwrapped ? value.text.substr(1) + "->" + name : value.at(Precedence::postfix) + "." + name};
}

/// Two members may be one type in C++, as Python's float and NumPy's float64 are.
bool Conversions::is_unambiguous(const Type& variant, std::size_t index) {
    if (symbols_.classes.is_record_struct(*variant.arguments[index])) return true;
    const std::string spelling = types_.expand(*variant.arguments[index]);
    return std::count_if(variant.arguments.begin(), variant.arguments.end(), [&](const Type* member) {
               if (member->kind == Type::Kind::tuple) return variant.arguments[index]->kind == Type::Kind::tuple;
               return member->kind == Type::Kind::native ? types_.expand(*member) == spelling
                                                         : member == variant.arguments[index];
           }) == 1;
}

Code Conversions::test(const Code& value, const Type& alternatives, std::size_t index, bool expected) {
    if (!is_variant(alternatives)) {
        const bool is_set = (index == 1) == expected;
        if (is_nullable_object(alternatives)) return binary(value, is_set ? "!=" : "==", {"nullptr"});
        const Code has_value{value.at(Precedence::postfix) + ".has_value()"};
        return is_set ? has_value : unary('!', has_value);
    }
    if (!is_unambiguous(alternatives, index)) {
        return binary({value.at(Precedence::postfix) + ".index()"}, expected ? "==" : "!=", {std::to_string(index)});
    }
    const Code holds{"std::holds_alternative<" + types_.spell(*alternatives.arguments[index]) + ">(" + value.text +
                     ")"};
    return expected ? holds : unary('!', holds);
}

Code Conversions::wrap(const Code& member, const Type& alternatives, std::size_t index, Fit fit) {
    const std::string& name = types_.spell(alternatives);
    if (!is_variant(alternatives) && index == 0) {
        if (fit != Fit::implicit) return {name + "()"};
        return {is_optional(alternatives) ? "std::nullopt" : "nullptr"};
    }
    if (is_nullable_object(alternatives)) return member;
    if (is_variant(alternatives) && !is_unambiguous(alternatives, index)) {
        return {name + "(std::in_place_index<" + std::to_string(index) + ">, " + member.text + ")"};
    }
    return fit == Fit::implicit ? member : Code{name + "(" + member.text + ")"};
}

Code Conversions::unwrap(const Code& value, const Type& alternatives, std::size_t index) {
    const Type& member = *alternatives.arguments[index];
    if (is_one_valued(member)) return default_value(member);
    if (is_nullable_object(alternatives)) return value;
    if (is_optional(alternatives)) return unary('*', value);
    const std::string selector = is_unambiguous(alternatives, index) ? types_.spell(member) : std::to_string(index);
    return {"std::get<" + selector + ">(" + value.text + ")"};
}

Code Conversions::convert(const Code& value, const Type& from, const Type& to, Fit fit) {
    if (&from == &to) return value;
    if (from.kind == Type::Kind::never || is_one_valued(to)) return default_value(to);
    if (is_alternatives(from)) {
        const std::vector<std::size_t> members = possible_members(from, to);
        if (members.size() != 1) return call_function(value, from, to);
        return convert(unwrap(value, from, members[0]), *from.arguments[members[0]], to, fit);
    }
    if (!is_alternatives(to)) return convert_single(value, from, to);
    const std::optional<std::size_t> index = member_for(from, to);
    if (!index) return call_function(value, from, to);
    return wrap(convert(value, from, *to.arguments[*index], Fit::exact), to, *index, fit);
}

Code Conversions::convert_single(const Code& value, const Type& from, const Type& to) {
    const bool is_retagged = from.kind == Type::Kind::tuple || (is_any_tuple(from) && from.family != to.family);
    if (is_retagged && types_.expand(from) == types_.expand(to)) return value;
    if (is_any_tuple(from) && is_any_tuple(to)) {
        return from.arguments.empty() ? default_value(to) : call_function(value, from, to);
    }
    if (types_.spell(from) == types_.spell(to)) return value;
    if (is_exception_object(to)) return {"dy::downcast<" + types_.declared_name(to) + ">(" + value.text + ")"};
    if (is_any_exception(to)) return {"dy::exception(" + value.text + ")"};
    return {"static_cast<" + types_.spell(to) + ">(" + value.text + ")"};
}

Code Conversions::call_function(const Code& value, const Type& from, const Type& to) {
    const auto [entry, is_new] = functions_.try_emplace({&from, &to});
    if (is_new) {
        const std::string& target = types_.declared_name(to);
        entry->second = symbols_.claim_library_name("to_" + (target.empty() ? to.name : target));
        const Code parameter{NameScope(&symbols_.data_names()).claim("value")};
        const std::string head = "static inline " + types_.spell(to) + " " + entry->second + "(";
        const std::string parameter_type = "const " + types_.spell(from) + "&";
        Lines body;
        if (is_alternatives(from) || is_alternatives(to)) {
            write_members(body, parameter, from, to);
        } else {
            body.add("return " + convert_items(parameter, from, to).text + ";");
        }
        declarations_.add(head + parameter_type + ");");
        definitions_.separate();
        definitions_.open(head + "[[maybe_unused]] " + parameter_type + " " + parameter.text + ")");
        definitions_.append(body);
        definitions_.close();
    }
    return {library_namespace + "::" + entry->second + "(" + value.text + ")"};
}

void Conversions::write_members(Lines& body, const Code& value, const Type& from, const Type& to) {
    const auto members = is_alternatives(from) ? possible_members(from, to) : std::vector<std::size_t>();
    if (members.empty()) body.add("dy::unreachable();");
    for (const std::size_t index : members) {
        const Code result = convert(unwrap(value, from, index), *from.arguments[index], to, Fit::implicit);
        const bool is_last = index == members.back();
        body.add((is_last ? "" : "if (" + test(value, from, index, true).text + ") ") + "return " + result.text + ";");
    }
}

Code Conversions::convert_items(const Code& value, const Type& from, const Type& to) {
    const bool is_fixed = from.kind == Type::Kind::tuple;
    if (!is_fixed && to.kind != Type::Kind::tuple) {
        const Code each{NameScope(&symbols_.data_names()).claim("item")};
        const std::string& result = types_.spell(item_type(to, 0));
        return {"dy::convert_items<" + result + ">(" + value.text + ", []([[maybe_unused]] const " +
                types_.spell(item_type(from, 0)) + "& " + each.text + ") -> " + result + " { return " +
                convert(each, item_type(from, 0), item_type(to, 0), Fit::implicit).text + "; })"};
    }
    // Tuples of all lengths are one family, so this may be asked of a member that the value cannot be.
    const std::size_t length = (is_fixed ? from : to).arguments.size();
    if (to.kind == Type::Kind::tuple && to.arguments.size() != length) return default_value(to);
    std::vector<std::string> items;
    for (std::size_t i = 0; i < length; ++i) {
        const Code part = is_fixed ? item(value, from, i) : Code{value.text + "[" + std::to_string(i) + "]"};
        items.push_back(convert(part, item_type(from, i), item_type(to, i), Fit::exact).text);
    }
    return tuple(to, items);
}

}  // namespace dy2cpp::emit
