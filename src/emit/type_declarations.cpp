#include "emit/type_declarations.hpp"

#include <algorithm>

#include "emit/comments.hpp"
#include "emit/literals.hpp"
#include "emit/structs.hpp"
#include "ir/queries.hpp"

namespace dy2cpp::emit {

using namespace ir;

namespace {

bool is_object(const Type* type) { return type->kind == Type::Kind::object; }

}  // namespace

void write_class_comment(SourceRange range, const std::string& docstring, Lines& out) {
    for (const std::string_view text : remarks_on_definition(range).above) out.remark(text);
    out.comment(docstring);
}

/// Those that its definition names, at any depth of their arguments.
std::vector<const Type*> TypeDeclarer::mentioned_by(const Type& type) const {
    std::vector<const Type*> named = type.arguments;
    if (is_object(&type)) {
        for (const Slot& field : type.layout->fields) {
            if (!is_one_valued(*field.type)) named.push_back(field.type);
        }
    }
    for (const Function* member : symbols_.classes.members(type)) {
        named.push_back(member->result);
        for (const Variable* parameter : member->parameters) named.push_back(parameter->type);
    }
    std::vector<const Type*> all = named;
    for (const Type* one : named) std::ranges::copy(contained_types(*one), std::back_inserter(all));
    return all;
}

bool TypeDeclarer::has_incomplete_types() const {
    return std::ranges::any_of(declared_,
                               [&](const Type* type) { return is_object(type) && !defined_.contains(type); });
}

Lines TypeDeclarer::declare(const std::vector<const Type*>& wanted, std::set<std::string>& headers) {
    std::vector<const Type*> structs;
    std::unordered_set<const Type*> needed(wanted.begin(), wanted.end());
    for (const Type* type : wanted) {
        if (is_object(type) && defined_.insert(type).second) structs.push_back(type);
        for (const Type* part : mentioned_by(*type)) needed.insert(part);
    }
    std::ranges::stable_sort(structs, {}, [](const Type* type) { return source_order(type->layout->range); });
    // In the table's order, an alias comes after those that it uses.
    std::vector<const Type*> fresh;
    for (const Type* type : types_.used()) {
        if (!needed.contains(type) || !declared_.insert(type).second) continue;
        if (!type->header.empty()) headers.insert(type->header);
        if (!types_.declared_name(*type).empty()) fresh.push_back(type);
    }

    std::unordered_set<const Type*> named_early;
    std::unordered_set<const Type*> complete;
    for (const Type* type : fresh) {
        if (is_object(type)) continue;
        for (const Type* part : mentioned_by(*type)) named_early.insert(part);
    }
    for (const Type* type : structs) {
        complete.insert(type);
        for (const Type* part : mentioned_by(*type)) {
            if (!complete.contains(part)) named_early.insert(part);
        }
    }

    Lines out;
    for (const Type* type : fresh) {
        if (is_recursive(*type) || (is_object(type) && (named_early.contains(type) || !complete.contains(type)))) {
            out.add("struct " + types_.declared_name(*type) + ";");
        }
    }
    out.separate();
    std::vector<const Type*> enumerations = fresh;
    std::erase_if(enumerations, [](const Type* type) { return type->kind != Type::Kind::enumeration; });
    std::ranges::stable_sort(enumerations, {}, [](const Type* type) { return source_order(type->range); });
    for (const Type* type : enumerations) define_enumeration(*type, out);
    for (const Type* type : fresh) {
        if (type->kind != Type::Kind::enumeration && !is_object(type) && !is_recursive(*type)) define_alias(*type, out);
    }
    for (const Type* type : fresh) {
        if (is_recursive(*type)) define_recursive_type(*type, out);
    }
    for (const Type* type : structs) define_struct(symbols_, *type, headers, out);
    return out;
}

void TypeDeclarer::define_enumeration(const Type& type, Lines& out) {
    out.separate();
    write_class_comment(type.range, type.docstring, out);
    out.open("enum class " + types_.spell(type) + " : std::int64_t");
    for (std::size_t i = 0; i < type.values.size(); ++i) {
        out.add(types_.member(type, type.field_names[i]) + " = " + integer_literal(type.values[i]).text + ",");
    }
    out.close(";");
    out.separate();
}

void TypeDeclarer::define_alias(const Type& type, Lines& out) {
    const bool is_record = !type.field_names.empty();
    if (is_record) {
        out.separate();
        write_class_comment(type.range, type.docstring, out);
        out.comment("(" + join(type.field_names) + ")");
    }
    out.add("using " + types_.declared_name(type) + " = " + types_.expand(type) + ";");
    if (is_record) out.separate();
}

void TypeDeclarer::define_recursive_type(const Type& type, Lines& out) {
    const std::string& name = types_.spell(type);
    const std::string base = types_.expand(type);
    out.separate();
    out.open("struct " + name + " : " + base);
    out.add("using base_type = " + base + ";");
    out.add("using base_type::base_type;");
    out.add(name + "() = default;");
    out.add(name + "(base_type items_) : base_type(std::move(items_)) {}");
    out.close(";");
}

}  // namespace dy2cpp::emit
