#include "emit/structs.hpp"

#include <algorithm>

#include "emit/literals.hpp"
#include "emit/prototypes.hpp"
#include "emit/type_declarations.hpp"
#include "ir/queries.hpp"

namespace dy2cpp::emit {

using namespace ir;

namespace {

/// A struct in the header has three parts: what callers use, what only generated code does, and what is private.
enum class Part : std::uint8_t { interface, internal, hidden };

class StructWriter {
public:
    StructWriter(Symbols& symbols, const Type& type)
        : symbols_(symbols), types_(symbols.types), classes_(symbols.classes), type_(type) {}

    void write(Lines& out) {
        const Layout& layout = *type_.layout;
        out.separate();
        write_class_comment(type_.range, layout.docstring, out);
        out.open("struct " + types_.declared_name(type_) +
                 " : dy::" + (layout.exception ? "exception_object" : "object"));
        Lines body = part(Part::interface);
        Lines internal = part(Part::internal);
        write_hooks(internal);
        if (!internal.empty()) {
            body.separate();
            if (classes_.is_in_interface(type_)) body.remark(" For the generated code only.");
            body.append(internal);
        }
        out.append(body);
        if (const Lines hidden = part(Part::hidden); !hidden.empty()) {
            if (!body.empty()) out.separate();
            out.label("private:");
            out.append(hidden);
        }
        out.close(";");
    }

private:
    Part part_of(const Function& member) const {
        if (member.is_exported || !classes_.is_in_interface(type_)) return Part::interface;
        const Layout& layout = *type_.layout;
        const bool is_hook = &member == layout.hash || &member == layout.equals;
        return classes_.is_used_outside(&member) || constructs(member) || is_hook ? Part::internal : Part::hidden;
    }

    Part part_of(const Slot& field) const {
        if (is_public(field) || !classes_.is_in_interface(type_)) return Part::interface;
        return classes_.is_used_outside(&field) || !classes_.is_used_inside(field) ? Part::internal : Part::hidden;
    }

    Lines part(Part wanted) {
        std::vector<const Function*> functions = classes_.members(type_);
        std::erase_if(functions, [&](const Function* member) { return part_of(*member) != wanted; });
        Lines out;
        declare_functions(symbols_, functions, out);
        out.separate();
        for (const Slot& field : type_.layout->fields) {
            if (part_of(field) == wanted) write_field(field, out);
        }
        out.trim();
        return out;
    }

    void write_field(const Slot& field, Lines& out) {
        if (!is_one_valued(*field.type))
            out.add(types_.spell(*field.type) + " " + types_.member(type_, field.name) + "{};");
        if (field.needs_flag) out.add("bool " + types_.flag(type_, field.name) + " = false;");
    }

    void write_hooks(Lines& out) {
        const Layout& layout = *type_.layout;
        const std::string& name = types_.declared_name(type_);
        const auto is_constructor = [](const Function* member) { return member->role == Function::Role::constructor; };
        const bool has_constructor = std::ranges::any_of(classes_.members(type_), is_constructor);
        if (classes_.needs_blank(type_) && (classes_.is_made_blank(type_) || !has_constructor)) {
            out.add("explicit " + name + "(dy::blank_t) {}");
        }
        const std::string parameter = "const " + types_.spell(type_) + "&";
        const std::string start = classes_.is_in_interface(type_) ? "static " : "[[maybe_unused]] static ";
        if (layout.hash != nullptr) out.add(start + "std::int64_t key_hash(" + parameter + ");");
        if (layout.equals != nullptr) out.add(start + "bool key_equals(" + parameter + ", " + parameter + ");");
        if (layout.text != nullptr) out.add("std::string exception_text() override;");

        std::vector<std::string> counted;
        for (const Slot& field : layout.fields) {
            if (!is_trivial(*field.type)) counted.push_back(types_.member(type_, field.name));
        }
        if (classes_.may_be_immortal(type_) && !counted.empty()) {
            out.add("auto dy_fields() const { return std::tie(" + join(counted) + "); }");
        }
    }

    Symbols& symbols_;
    TypeTable& types_;
    const Classes& classes_;
    const Type& type_;
};

/// A function whose result is `never` only raises.
void define_hook(const Symbols& symbols, const std::string& head, const Function& function,
                 std::vector<std::string> arguments, const std::string& conversion, Lines& out) {
    std::string callee = symbols.qualified_name(function);
    if (function.role == Function::Role::member) {
        callee = arguments[0] + "->" + symbols.name(function);
        arguments.erase(arguments.begin());
    }
    const std::string call = callee + "(" + join(arguments) + ")";
    out.separate();
    out.open(head);
    if (is_one_valued(*function.result)) {
        out.add(call + ";");
        if (function.is_exported) out.add("dy::unreachable();");
    } else {
        out.add("return " + (conversion.empty() ? call : conversion + "(" + call + ")") + ";");
    }
    out.close();
}

const ExceptionClass& nearest_catchable_base(const Symbols& symbols, const ExceptionClass& exception) {
    const ExceptionClass* base = exception.base;
    while (!base->is_builtin && !symbols.classes.is_catchable(*base)) base = base->base;
    return *base;
}

/// The struct of its fields, if all that is caught as this class has that struct.
const Type* fields_of(Symbols& symbols, const ExceptionClass& exception) {
    const auto is_subclass = [&](const ExceptionClass* other) { return other->base == &exception; };
    if (std::ranges::any_of(symbols.exception_classes(), is_subclass)) return nullptr;
    for (const Type* type : symbols.classes.interface_types()) {
        if (type->kind == Type::Kind::object && type->layout->exception == &exception) return type;
    }
    return nullptr;
}

}  // namespace

void define_struct(Symbols& symbols, const Type& type, Lines& out) { StructWriter(symbols, type).write(out); }

void define_runtime_hooks(Symbols& symbols, Lines& out) {
    for (const Type* type : symbols.types.used()) {
        if (type->kind != Type::Kind::object) continue;
        const std::string& name = symbols.types.declared_name(*type);
        NameScope names(&symbols.data_names());
        for (const Slot& field : type->layout->fields) names.reserve(symbols.types.member(*type, field.name));
        const std::string self = names.claim("self");
        const std::string other = names.claim("other");
        const std::string parameter = "const " + symbols.types.spell(*type) + "& ";
        if (const Function* hash = type->layout->hash) {
            define_hook(symbols, "std::int64_t " + name + "::key_hash(" + parameter + self + ")", *hash, {self}, "",
                        out);
        }
        if (const Function* equals = type->layout->equals) {
            const std::string head =
                "bool " + name + "::key_equals(" + parameter + self + ", " + parameter + other + ")";
            define_hook(symbols, head, *equals, {self, other}, "", out);
        }
        if (const Function* text = type->layout->text) {
            define_hook(symbols, "std::string " + name + "::exception_text()", *text, {"this"}, "std::string", out);
        }
    }
}

void declare_exception_classes(Symbols& symbols, Lines& out) {
    for (const ExceptionClass* exception : symbols.exception_classes()) {
        if (!symbols.classes.is_catchable(*exception)) continue;
        const std::string name = symbols.class_name(*exception);
        const std::string base = symbols.class_name(nearest_catchable_base(symbols, *exception));
        const std::string error = NameScope(&symbols.data_names()).claim("error");
        out.separate();
        write_class_comment(exception->range, exception->docstring, out);
        out.open("struct " + name + " : " + base);
        out.add("static const dy::exception_class type;");
        out.add("explicit " + name + "(dy::exception " + error + ") noexcept : " + base + "(std::move(" + error +
                ")) {}");
        if (const Type* fields = fields_of(symbols, *exception); fields != nullptr && !fields->layout->fields.empty()) {
            const std::string pointer = symbols.types.declared_name(*fields) + "*";
            out.add(pointer + " operator->() const noexcept { return static_cast<" + pointer + ">(value().get()); }");
        }
        out.close(";");
    }
}

void define_exception_classes(const Symbols& symbols, Lines& out) {
    out.separate();
    for (const ExceptionClass* exception : symbols.exception_classes()) {
        const std::string start = symbols.descriptor(*exception) + "(" + text_literal(exception->name) + ", ";
        const std::string base = symbols.descriptor(*exception->base);
        if (symbols.classes.is_catchable(*exception)) {
            out.add("constinit const dy::exception_class " + start + "&" + base + ", dy::throw_as<" +
                    symbols.class_name(*exception) + ">);");
        } else {
            out.add("constexpr dy::exception_class " + start + base + ");");
        }
    }
}

}  // namespace dy2cpp::emit
