//     class Span(NamedTuple):            struct Span : dy::record<Span> {
//         low: float                         double width() const;
//         high: float                        double low{};
//         def width(self) -> float           double high{};
//                                        };
//     shape: Shape                       struct AnyShape : dy::one_of<AnyShape, dy::ref<Square>, dy::ref<Circle>> {
//                                            double area() const;
//                                        };
#include "emit/value_structs.hpp"

#include <span>

#include "emit/function_writer.hpp"
#include "emit/layout.hpp"
#include "emit/prototypes.hpp"
#include "emit/type_declarations.hpp"
#include "ir/queries.hpp"

namespace dy2cpp::emit {

using namespace ir;

namespace {

/// Names for the parameters of a member function, which hide no field.
NameScope parameter_names(Symbols& symbols, const Type& type) {
    NameScope names(&symbols.data_names());
    for (const std::string& field : type.field_names) names.avoid(symbols.types.member(type, field));
    return names;
}

std::string passed_on(const Type& type, const std::string& name) {
    return is_trivial(type) ? name : "std::move(" + name + ")";
}

/// ` = value`, or nothing if the field has no default that C++ can state.
std::string default_of(TypeTable& types, const Type& record, std::size_t field) {
    const std::size_t first = record.arguments.size() - record.defaults.size();
    return field < first ? "" : " = " + default_text(types, *record.defaults[field - first], *record.arguments[field]);
}

/// Takes the first `count` fields; the others keep their defaults.
void write_constructor(Symbols& symbols, const Type& type, std::size_t count, Lines& out) {
    TypeTable& types = symbols.types;
    NameScope names = parameter_names(symbols, type);
    std::vector<std::string> parameters;
    std::vector<std::string> initializers;
    for (std::size_t i = 0; i < count; ++i) {
        const std::string name = names.claim(type.field_names[i]);
        // Fewer than two arguments go to the other constructors.
        parameters.push_back(types.spell(*type.arguments[i]) + " " + name + (i > 1 ? default_of(types, type, i) : ""));
        initializers.push_back(types.member(type, type.field_names[i]) + "(" + passed_on(*type.arguments[i], name) +
                               ")");
    }
    const std::string head = (count == 1 ? "explicit " : "") + types.declared_name(type) + "(" + join(parameters) + ")";
    const std::string rest = " : " + join(initializers) + " {}";
    if (indent_width + head.size() + rest.size() <= max_line_width) return out.add(head + rest);
    out.add(head);
    out.add(std::string(indent_width - 1, ' ') + rest);
}

/// An aggregate would give zero to a field that a caller leaves out, although Python requires it.
void write_constructors(Symbols& symbols, const Type& type, Lines& out) {
    const std::size_t fields = type.arguments.size();
    out.add(symbols.types.declared_name(type) + "() = default;");
    if (fields > 1 && fields <= type.defaults.size() + 1) write_constructor(symbols, type, 1, out);
    write_constructor(symbols, type, fields, out);
}

void define_record(Symbols& symbols, const Type& type, Lines& out) {
    TypeTable& types = symbols.types;
    write_class_comment(type.range, type.docstring, out);
    out.open("struct " + types.declared_name(type) + " : dy::record<" + types.declared_name(types.basis(type)) + ">");
    write_constructors(symbols, type, out);
    declare_functions(symbols, symbols.classes.value_methods(type), out);
    out.separate();
    std::vector<std::string> fields;
    for (std::size_t i = 0; i < type.arguments.size(); ++i) {
        fields.push_back(types.member(type, type.field_names[i]));
        const std::string start = default_of(types, type, i);
        out.add(types.spell(*type.arguments[i]) + " " + fields.back() + (start.empty() ? "{}" : start) + ";");
    }
    out.separate();
    out.add("auto dy_items() const { return std::tie(" + join(fields) + "); }");
    out.close(";");
}

void define_union(Symbols& symbols, const Type& type, Lines& out) {
    out.comment("An instance of any of these classes. `->` leads to what they all have.");
    out.open("struct " + symbols.types.declared_name(type) + " : " + symbols.types.expand(type));
    out.add("using one_of::one_of;");
    out.separate();
    declare_functions(symbols, symbols.classes.value_methods(type), out);
    out.trim();
    out.close(";");
}

}  // namespace

void define_value_struct(Symbols& symbols, const Type& type, Lines& out) {
    out.separate();
    (type.kind == Type::Kind::tuple ? define_record : define_union)(symbols, type, out);
    out.separate();
}

void define_value_method(Symbols& symbols, const Function& function, Lines& out) {
    const Type& type = *function.parameters[0]->type;
    NameScope names = parameter_names(symbols, type);
    std::vector<std::string> parameters;
    std::vector<std::string> arguments{"*this"};
    for (const Variable* parameter : std::span(function.parameters).subspan(1)) {
        const std::string name = names.claim(parameter->name);
        parameters.push_back(declared_type(symbols.types, *parameter) + " " + name);
        arguments.push_back(parameter->is_borrowed ? name : passed_on(*parameter->type, name));
    }
    out.separate();
    out.open(result_type(symbols.types, function) + " " + symbols.types.declared_name(type) +
             "::" + symbols.method_name(function) + "(" + join(parameters) + ") const");
    out.add("return " + symbols.qualified_name(function) + "(" + join(arguments) + ");");
    out.close();
}

}  // namespace dy2cpp::emit
