// The user's annotations convert nothing, but a result that contradicts one is an error.
#include <sstream>

#include "types/declared_shapes.hpp"
#include "types/rules.hpp"

namespace dy2cpp::types {
namespace {

constexpr int max_alias_depth = 16;

/// One member of an annotation: `list` with the arguments `int`, say. The head is null if it is not known.
struct Alternative {
    const Type* head = nullptr;
    std::string name = {};
    std::vector<ast::Expr*> arguments = {};
};

void add_alternatives(Engine& engine, Module& module, const ast::Expr* annotation, std::vector<Alternative>& out,
                      int depth) {
    if (const auto* either = ast::as<ast::Binary>(annotation);
        either != nullptr && either->op == ast::BinaryOperator::bit_or) {
        add_alternatives(engine, module, either->left, out, depth);
        return add_alternatives(engine, module, either->right, out, depth);
    }
    if (const auto* name = ast::as<ast::Name>(annotation); name != nullptr && depth < max_alias_depth) {
        const auto found = module.definitions.find(name->id);
        const ast::Stmt* only =
            found != module.definitions.end() && found->second.size() == 1 ? found->second[0] : nullptr;
        if (const auto* assign = ast::as<ast::Assign>(only))
            return add_alternatives(engine, module, assign->value, out, depth + 1);
        if (const auto* alias = ast::as<ast::TypeAlias>(only))
            return add_alternatives(engine, module, alias->value, out, depth + 1);
    }
    Alternative result;
    if (const auto* generic = ast::as<ast::Subscript>(annotation)) {
        const auto* several = ast::as<ast::Tuple>(generic->index);
        result.arguments = several != nullptr ? several->items : std::vector{generic->index};
        annotation = generic->object;
    }
    result.head = engine.resolve(module, *annotation);
    result.name = decorator_name(*annotation);
    const bool is_optional = result.head != nullptr && result.head->is_marker("Optional");
    if (is_optional) out.push_back({engine.types.none()});
    if (is_optional || (result.head != nullptr && result.head->is_marker("Union"))) {
        for (const ast::Expr* part : result.arguments) add_alternatives(engine, module, part, out, depth);
    } else {
        out.push_back(std::move(result));
    }
}

std::vector<Alternative> alternatives_of(Engine& engine, Module& module, const ast::Expr* annotation) {
    if (module.definitions.empty()) index_definitions(module, module.tree->body);
    std::vector<Alternative> result;
    add_alternatives(engine, module, annotation, result, 0);
    return result;
}

/// An axis of jaxtyping's shape string, as a size of a signature. Those that may broadcast are not fixed.
std::string axis_size(const std::string& axis) {
    const std::string size = axis.substr(axis.find('=') + 1);
    return axis.find('#') != std::string::npos || size.starts_with('_') || size.starts_with('?') ? ":" : size;
}

void add_shapes(Engine& engine, Module& module, const ast::Expr* annotation, ir::DeclaredShape place,
                std::vector<ir::DeclaredShape>& shapes, int depth) {
    if (annotation == nullptr || depth > max_alias_depth) return;
    for (const Alternative& member : alternatives_of(engine, module, annotation)) {
        const auto* text = member.arguments.size() == 2 ? ast::as<ast::Constant>(member.arguments[1]) : nullptr;
        const std::string array = text != nullptr ? decorator_name(*member.arguments[0]) : "";
        if (array == "ndarray" || array == "Tensor") {
            ir::DeclaredShape shape = place;
            std::istringstream axes(text->text);
            bool is_variadic = false;
            for (std::string axis; axes >> axis;) {
                is_variadic |= axis == "..." || axis.starts_with('*') || axis.starts_with("#*");
                shape.sizes.push_back(axis_size(axis));
            }
            if (!is_variadic) shapes.push_back(std::move(shape));
            continue;
        }
        const bool is_long_tuple = text != nullptr && text->type == ast::Constant::Type::ellipsis;
        const bool is_tuple = (member.name == "tuple" || member.name == "Tuple") && !is_long_tuple;
        for (std::size_t i = 0; i < member.arguments.size(); ++i) {
            ir::DeclaredShape inner = place;
            if (is_tuple) inner.items.push_back(i);
            if (member.name != "Callable")
                add_shapes(engine, module, member.arguments[i], std::move(inner), shapes, depth + 1);
        }
    }
}

bool may_be(Typer& t, const Type* member, const Alternative& annotation) {
    if (annotation.head == nullptr) return true;
    if (annotation.head->is(Kind::none)) return member->is(Kind::none);
    if (!annotation.head->is(Kind::class_value)) return true;
    const Class* declared = annotation.head->cls;
    const Class* actual = class_of(t, member);
    const auto is = [&](const Class* cls, const char* name) { return cls->derives_from(t.engine.builtin_class(name)); };
    // Only the core types are judged: any other class may be meant loosely, as a protocol is.
    const bool is_judged = declared->is_library && declared->module->name.starts_with("builtins") &&
                           (declared->form == Class::Form::native || declared->name == "tuple");
    if (!is_judged || actual->derives_from(declared) ||
        (actual->is_library && !actual->module->name.starts_with("builtins")))
        return true;
    if (declared->name == "complex") return is(actual, "int") || is(actual, "float");
    return (declared->name == "float" && is(actual, "int")) ||
           (declared->name == "bytes" && actual->name == "bytearray");
}

bool contradicts(Typer& t, const Type* type, const ast::Expr* annotation) {
    if (annotation == nullptr || type->is_vacant || type->is_marker("NotImplemented")) return false;
    const std::vector<Alternative> declared = alternatives_of(t.engine, t.module(), annotation);
    return std::ranges::none_of(members_of(type), [&](const Type* member) {
        return std::ranges::any_of(declared, [&](const Alternative& option) { return may_be(t, member, option); });
    });
}

/// Whether an argument, or what it holds, is not of the declared type.
bool strays(Typer& t, const Type* type, const ast::Expr* annotation) {
    if (annotation == nullptr) return false;
    const std::vector<Alternative> declared = alternatives_of(t.engine, t.module(), annotation);
    for (const Type* member : members_of(type)) {
        const auto option = std::ranges::find_if(declared, [&](const Alternative& a) { return may_be(t, member, a); });
        if (option == declared.end()) return true;
        if (option->head != nullptr && option->head->cls != nullptr && option->head->cls->name == "float" &&
            class_name(member) != "float")
            return true;
        for (std::size_t i = 0; i < member->cells.size() && i < option->arguments.size(); ++i) {
            if (strays(t, t.types.read(member->cells[i]), option->arguments[i])) return true;
        }
    }
    return false;
}

}  // namespace

std::vector<ir::DeclaredShape> annotated_shapes(Engine& engine, const Function& function) {
    std::vector<ir::DeclaredShape> shapes;
    const auto* definition = ast::as<ast::FunctionDef>(function.node);
    if (definition == nullptr || function.is_library()) return shapes;
    const auto add = [&](const std::string& parameter, const ast::Expr* annotation) {
        if (annotation != nullptr)
            add_shapes(engine, *function.module, annotation, {.parameter = parameter, .range = annotation->range},
                       shapes, 0);
    };
    for (const ast::Parameter& parameter : function.parameters) add(parameter.name->id, parameter.annotation);
    if (!function.is_generator()) add("", definition->returns);
    return shapes;
}

void check_declared_result(Typer& t, Value value) {
    const Function& function = *t.frame->function;
    const auto* definition = ast::as<ast::FunctionDef>(function.node);
    if (definition == nullptr || function.is_generator() || !contradicts(t, value.type, definition->returns)) return;
    // A call with other types than the parameters declare is not held to the declared result.
    for (std::size_t i = 0; i < function.parameters.size(); ++i) {
        const bool is_packed = function.parameters[i].passing == ast::Parameter::Passing::star ||
                               function.parameters[i].passing == ast::Parameter::Passing::double_star;
        if (!is_packed && strays(t, t.frame->arguments[i].type, function.parameters[i].annotation)) return;
    }
    // The path goes on, because the type may yet grow to one that agrees.
    const std::string declared(definition->returns->range.text());
    t.findings.push_back({.form = Finding::Form::refusal,
                          .diagnostic = {t.range,
                                         "'" + function.name + "' is declared to return " + declared +
                                             ", but this is " + spell(value.type),
                                         "correct the value, or change the annotation"}});
}

}  // namespace dy2cpp::types
