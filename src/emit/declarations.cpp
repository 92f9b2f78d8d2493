#include "emit/declarations.hpp"

#include "emit/expressions.hpp"
#include "emit/function_writer.hpp"
#include "emit/literals.hpp"
#include "ir/queries.hpp"

namespace dy2cpp::emit {

using namespace ir;

namespace {

std::string qualified_name(const Symbols& symbols, const Function& function) {
    return (function.is_library ? library_namespace : symbols.program_namespace()) + "::" + symbols.name(function);
}

void define_enumeration(TypeTable& types, const Type& type, Lines& out) {
    out.separate();
    out.open("enum class " + types.spell(type) + " : std::int64_t");
    for (std::size_t i = 0; i < type.values.size(); ++i) {
        out.add(types.member(type, type.field_names[i]) + " = " + integer_literal(type.values[i]).text + ",");
    }
    out.close(";");
    out.separate();
}

void define_recursive_type(TypeTable& types, const Type& type, Lines& out) {
    const std::string& name = types.spell(type);
    const std::string base = types.expand(type);
    out.separate();
    out.open("struct " + name + " : " + base);
    out.add("using base_type = " + base + ";");
    out.add("using base_type::base_type;");
    out.add(name + "() = default;");
    out.add(name + "(base_type items_) : base_type(std::move(items_)) {}");
    out.close(";");
}

void define_struct(TypeTable& types, const Type& type, Lines& out) {
    const Layout& layout = *type.layout;
    out.separate();
    out.comment(layout.docstring);
    out.open("struct " + types.declared_name(type) + (layout.exception ? " : dy::exception_object" : " : dy::object"));
    for (const Slot& field : layout.fields) {
        if (!is_one_valued(*field.type))
            out.add(types.spell(*field.type) + " " + types.member(type, field.name) + "{};");
        if (field.needs_flag) out.add("bool " + types.flag(type, field.name) + " = false;");
    }
    const std::string parameter = "const " + types.spell(type) + "&";
    if (layout.hash != nullptr) out.add("static std::int64_t key_hash(" + parameter + ");");
    if (layout.equals != nullptr) out.add("static bool key_equals(" + parameter + ", " + parameter + ");");
    out.close(";");
}

/// A key function whose result is `never` only raises.
void define_key_function(const Symbols& symbols, const std::string& head, const Function& function,
                         const std::string& arguments, Lines& out) {
    out.separate();
    out.open(head);
    out.add((is_one_valued(*function.result) ? "" : "return ") + qualified_name(symbols, function) + arguments + ";");
    out.close();
}

}  // namespace

void declare_types(Symbols& symbols, const std::vector<const Type*>& list, Lines& out) {
    TypeTable& types = symbols.types;
    const auto is_struct = [](const Type& type) { return type.kind == Type::Kind::object || is_recursive(type); };
    out.separate();
    for (const Type* type : list) {
        if (is_struct(*type)) out.add("struct " + types.declared_name(*type) + ";");
    }
    out.separate();
    for (const Type* type : list) {
        if (type->kind == Type::Kind::enumeration) {
            define_enumeration(types, *type, out);
        } else if (!is_struct(*type) && !types.declared_name(*type).empty()) {
            if (!type->field_names.empty()) out.comment("(" + join(type->field_names) + ")");
            out.add("using " + types.declared_name(*type) + " = " + types.expand(*type) + ";");
        }
    }
    for (const Type* type : list) {
        if (is_recursive(*type)) define_recursive_type(types, *type, out);
    }
    for (const Type* type : list) {
        if (type->kind == Type::Kind::object) define_struct(types, *type, out);
    }
}

void define_key_functions(Symbols& symbols, Lines& out) {
    for (const Type* type : symbols.types.used()) {
        if (type->kind != Type::Kind::object) continue;
        const std::string& name = symbols.types.declared_name(*type);
        NameScope names(&symbols.data_names());
        for (const Slot& field : type->layout->fields) names.reserve(symbols.types.member(*type, field.name));
        const std::string self = names.claim("self");
        const std::string other = names.claim("other");
        const std::string parameter = "const " + symbols.types.spell(*type) + "& ";
        if (const Function* hash = type->layout->hash) {
            define_key_function(symbols, "std::int64_t " + name + "::key_hash(" + parameter + self + ")", *hash,
                                "(" + self + ")", out);
        }
        if (const Function* equals = type->layout->equals) {
            const std::string head =
                "bool " + name + "::key_equals(" + parameter + self + ", " + parameter + other + ")";
            define_key_function(symbols, head, *equals, "(" + self + ", " + other + ")", out);
        }
    }
}

void define_exception_classes(const Symbols& symbols, Lines& out) {
    out.separate();
    for (const ExceptionClass* exception : symbols.exception_classes()) {
        out.add("inline constexpr dy::exception_class " + symbols.descriptor(*exception) + "(" +
                text_literal(exception->name) + ", " + symbols.descriptor(*exception->base) + ");");
    }
}

void define_global(Symbols& symbols, Conversions& conversions, const Global& global, Lines& out) {
    if (global.constant != nullptr) {
        const Code value = ExpressionWriter(symbols, conversions, nullptr, {}).write(*global.constant, Fit::implicit);
        out.add("constexpr " + symbols.types.spell(*global.type) + " " + symbols.name(global) + " = " + value.text +
                ";");
    } else if (!is_one_valued(*global.type)) {
        out.add("static " + symbols.types.spell(*global.type) + " " + symbols.name(global) + ";");
    }
    if (global.needs_flag) out.add("static bool " + symbols.flag(global) + " = false;");
}

std::string accessor_signature(Symbols& symbols, const Global& global) {
    return "static inline " + symbols.types.spell(*global.type) + "& " + symbols.name(global) + "()";
}

void define_accessor(Symbols& symbols, const Global& global, Lines& out) {
    const std::string state = NameScope(&symbols.data_names()).claim("state");
    out.separate();
    out.open(accessor_signature(symbols, global));
    out.add("static " + symbols.types.spell(*global.type) + " " + state + " = " +
            qualified_name(symbols, *global.initializer) + "();");
    out.add("return " + state + ";");
    out.close();
}

Export export_function(Symbols& symbols, const Function& function) {
    const std::string& name = symbols.exported_name(function);
    Export result{{}, name, {}};
    NameScope names(&symbols.data_names());
    std::vector<std::string> parameters;
    std::vector<std::string> arguments;
    for (const Variable* parameter : function.parameters) {
        const std::string parameter_name = names.claim(parameter->name);
        const bool is_passed = !is_one_valued(*parameter->type);
        parameters.push_back(declared_type(symbols.types, *parameter) + (is_passed ? " " + parameter_name : ""));
        if (is_passed) arguments.push_back(parameter_name);
        result.identity += " " + symbols.types.spell(*parameter->type);
    }
    result.signature = result_type(symbols.types, function) + " " + name + "(" + join(parameters) + ")";
    if (symbols.is_public(function)) return result;

    result.wrapper.open(result.signature);
    if (symbols.needs_initialization()) result.wrapper.add(symbols.initialization());
    result.wrapper.add((is_one_valued(*function.result) ? "" : "return ") + qualified_name(symbols, function) + "(" +
                       join(arguments) + ");");
    result.wrapper.close();
    return result;
}

}  // namespace dy2cpp::emit
