#include "emit/type_declarations.hpp"

#include <algorithm>

#include "emit/comments.hpp"
#include "emit/literals.hpp"
#include "emit/structs.hpp"
#include "emit/value_structs.hpp"
#include "ir/queries.hpp"

namespace dy2cpp::emit {

using namespace ir;

namespace {

bool is_object(const Type* type) { return type->kind == Type::Kind::object; }

void define_flag_operators(const std::string& name, std::int64_t all_bits, Lines& out) {
    const auto define = [&](const std::string& signature, const std::string& bits) {
        out.open("constexpr " + name + " operator" + signature);
        out.add("return static_cast<" + name + ">(" + bits + ");");
        out.close();
        out.separate();
    };
    const std::string operands = "(" + name + " a_, " + name + " b_)";
    for (const std::string op : {"|", "&", "^"}) {
        define(op + operands, "static_cast<std::int64_t>(a_) " + op + " static_cast<std::int64_t>(b_)");
    }
    define("~(" + name + " a_)", "~static_cast<std::int64_t>(a_) & " + integer_literal(all_bits).text);
}

}  // namespace

void write_class_comment(SourceRange range, const std::string& docstring, Lines& out) {
    for (const std::string_view text : remarks_on_definition(range).above) out.remark(text);
    out.comment(docstring);
}

/// The type, and those that its definition names, at any depth of their arguments.
std::vector<const Type*> TypeDeclarer::mentioned_by(const Type& type) const {
    std::vector<const Type*> named = type.arguments;
    if (is_object(&type)) {
        for (const Slot& field : type.layout->fields) {
            if (!is_one_valued(*field.type)) named.push_back(field.type);
        }
    }
    for (const Function* member :
         is_object(&type) ? symbols_.classes.members(type) : symbols_.classes.value_methods(type)) {
        named.push_back(member->result);
        for (const Variable* parameter : member->parameters) named.push_back(parameter->type);
    }
    std::vector<const Type*> all = named;
    for (const Type* one : named) std::ranges::copy(contained_types(*one), std::back_inserter(all));

    all.push_back(&type);
    std::unordered_set<const Type*> seen(all.begin(), all.end());
    for (std::size_t next = 0; next < all.size(); ++next) {
        const Type& basis = types_.basis(*all[next]);
        if (!seen.insert(&basis).second) continue;
        all.push_back(&basis);
        std::ranges::copy(contained_types(basis), std::back_inserter(all));
    }
    return all;
}

bool TypeDeclarer::has_incomplete_types() const {
    return std::ranges::any_of(declared_,
                               [&](const Type* type) { return is_object(type) && !defined_.contains(type); });
}

Lines TypeDeclarer::declare(const std::vector<const Type*>& wanted, std::set<std::string>& headers) {
    std::unordered_set<const Type*> needed(wanted.begin(), wanted.end());
    for (const Type* type : wanted) {
        for (const Type* part : mentioned_by(*type)) needed.insert(part);
    }
    // In the table's order, a type comes after those that it holds.
    std::vector<const Type*> fresh;
    for (const Type* type : types_.used()) {
        if (!needed.contains(type) || !declared_.insert(type).second) continue;
        if (!type->header.empty()) headers.insert(type->header);
        if (!types_.declared_name(*type).empty() && !types_.is_declared_by_other(*type)) fresh.push_back(type);
    }
    std::vector<const Type*> definitions = fresh;
    std::erase_if(definitions, is_object);
    for (const Type* type : wanted) {
        if (is_object(type) && defined_.insert(type).second) definitions.push_back(type);
    }
    definitions = in_order_of_definition(std::move(definitions));

    Lines out;
    declare_ahead(fresh, definitions, out);
    out.separate();
    for (const Type* type : definitions) define(*type, headers, out);
    return out;
}

/// Only a value that is held in a field or a base must be complete, and an object never is.
std::vector<const Type*> TypeDeclarer::in_order_of_definition(std::vector<const Type*> types) const {
    enum class Stage : std::uint8_t {
        enumeration,
        alias,
        union_of_classes,
        record,
        recursive,
        record_in_cycle,
        object
    };
    const auto stage = [&](const Type& type) {
        if (type.kind == Type::Kind::enumeration) return Stage::enumeration;
        if (is_object(&type)) return Stage::object;
        if (is_recursive(type)) return Stage::recursive;
        if (!symbols_.classes.is_value_struct(type)) return Stage::alias;
        if (type.kind != Type::Kind::tuple) return Stage::union_of_classes;
        const auto holds_itself = [](const Type* part) { return is_recursive(*part); };
        return std::ranges::any_of(contained_types(type), holds_itself) ? Stage::record_in_cycle : Stage::record;
    };
    std::ranges::stable_sort(types, {}, [&](const Type* type) {
        const SourceRange place = is_object(type)                         ? type->layout->range
                                  : type->kind == Type::Kind::enumeration ? type->range
                                                                          : SourceRange{};
        return std::pair(stage(*type), source_order(place));
    });
    return types;
}

/// Declares the structs that are named before their definition, or that get none here.
void TypeDeclarer::declare_ahead(const std::vector<const Type*>& fresh, const std::vector<const Type*>& definitions,
                                 Lines& out) {
    std::unordered_set<const Type*> named_early;
    std::unordered_set<const Type*> complete;
    for (const Type* type : definitions) {
        complete.insert(type);
        for (const Type* part : mentioned_by(*type)) {
            if (!complete.contains(part)) named_early.insert(part);
        }
    }
    for (const Type* type : fresh) {
        const bool is_struct = is_object(type) || is_recursive(*type) || symbols_.classes.is_value_struct(*type);
        if (is_struct && (named_early.contains(type) || !complete.contains(type))) {
            out.add("struct " + types_.declared_name(*type) + ";");
        }
    }
}

void TypeDeclarer::define(const Type& type, std::set<std::string>& headers, Lines& out) {
    if (symbols_.classes.union_with_methods(type) != nullptr) headers.insert("dy/one_of.hpp");
    if (symbols_.classes.is_plain_number(type)) headers.insert("dy/interface.hpp");
    if (is_object(&type)) return define_struct(symbols_, type, out);
    if (type.kind == Type::Kind::enumeration) return define_enumeration(type, out);
    if (is_recursive(type)) return define_recursive_type(type, out);
    if (symbols_.classes.is_value_struct(type)) return define_value_struct(symbols_, type, out);
    define_alias(type, out);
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
    if (type.id != 0 && symbols_.classes.is_in_interface(type)) define_flag_operators(types_.spell(type), type.id, out);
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
