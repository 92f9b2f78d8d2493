// The user's annotations convert nothing, but a result that contradicts one is an error.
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
