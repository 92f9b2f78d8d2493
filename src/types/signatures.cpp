// Matches arguments against the annotations of the library's primitives and overloads; see docs/library.md.
#include "types/signatures.hpp"
#include "types/nested_tuples.hpp"

namespace dy2cpp::types {
namespace {

class Matcher {
public:
    Matcher(Typer& typer, Module& module, TypeVariables& variables)
        : t(typer), module_(module), variables_(variables) {}

    Fit match(const ast::Expr* expression, const Type* type) {
        const Annotation& annotation = read_annotation(t, module_, expression);
        if (annotation.form == Annotation::Form::variable) return verdict(match_variable(annotation.name, type));
        if (annotation.form == Annotation::Form::anything || annotation.form == Annotation::Form::key) return Fit::yes;
        if (!type->is(Kind::alternatives)) return verdict(match_member(annotation, type));

        std::size_t matching = 0;
        for (const Type* member : type->items) {
            TypeVariables trial = variables_;
            matching += Matcher(t, module_, trial).match_member(annotation, member) ? 1 : 0;
        }
        // Members that would bind type parameters differently cannot share one call.
        const bool is_uniform = annotation.form == Annotation::Form::either ||
                                annotation.form == Annotation::Form::via ||
                                (annotation.cls != nullptr && annotation.cls->form == Class::Form::native &&
                                 annotation.cls->type_parameters.empty());
        return matching == 0 ? Fit::no : matching == type->items.size() && is_uniform ? Fit::yes : Fit::partly;
    }

private:
    static Fit verdict(bool matches) { return matches ? Fit::yes : Fit::no; }

    bool match_variable(const std::string& name, const Type* type) {
        const auto [place, is_new] = variables_.try_emplace(name, TypeVariable{t.types.widen(type)});
        return is_new || place->second.cell != nullptr || t.types.widen(place->second.type) == t.types.widen(type);
    }

    bool match_member(const Annotation& annotation, const Type* type) {
        using Form = Annotation::Form;
        const auto& arguments = annotation.arguments;
        switch (annotation.form) {
            case Form::either:
                return std::ranges::any_of(arguments,
                                           [&](const ast::Expr* part) { return match(part, type) == Fit::yes; }) ||
                       (annotation.name == "Optional" && type->is(Kind::none));
            case Form::via: return find_special(t, type, annotation.name) != nullptr && !type->is(Kind::class_value);
            case Form::literal:
                return std::ranges::any_of(arguments, [&](const ast::Expr* part) {
                    const Type* wanted = literal_type(t.engine, part);
                    return wanted == type || (wanted->is(Kind::none) && type->is(Kind::none));
                });
            case Form::type:
                if (!type->is(Kind::class_value) && !type->is(Kind::type_value)) return false;
                return arguments.empty() || match_static(arguments[0], value_as_type(t, {type}));
            case Form::constant: return type->has_one_value && (arguments.empty() || match_static(arguments[0], type));
            case Form::exception_type:
                return type->is(Kind::class_value) ? type->cls->exception != nullptr : type->cls == annotation.cls;
            case Form::cls: return match_class(annotation, type);
            default: return false;
        }
    }

    /// A type argument, which must be the very same where it is known already.
    bool match_static(const ast::Expr* expression, const Type* type) {
        if (const Type* literal = literal_type(t.engine, expression); literal != nullptr && literal->has_literal())
            return literal == type;
        const Annotation& annotation = read_annotation(t, module_, expression);
        if (annotation.form != Annotation::Form::variable) return match(expression, type) == Fit::yes;
        const auto [place, is_new] = variables_.try_emplace(annotation.name, TypeVariable{type});
        return is_new || place->second.type == type;
    }

    bool match_cell(const ast::Expr* expression, Cell* cell) {
        const Annotation& annotation = read_annotation(t, module_, expression);
        if (annotation.form == Annotation::Form::anything) return true;
        if (annotation.form == Annotation::Form::variable) {
            const auto [place, is_new] = variables_.try_emplace(annotation.name, TypeVariable{.cell = cell});
            return is_new || place->second.cell != nullptr || place->second.type == t.types.widen(t.types.read(cell));
        }
        const Type* held = t.types.read(cell);
        const bool is_exact = annotation.form != Annotation::Form::cls || class_of(t, held) == annotation.cls;
        return !held->is(Kind::never) &&
               (annotation.form == Annotation::Form::either || !held->is(Kind::alternatives)) && is_exact &&
               match(expression, held) == Fit::yes;
    }

    bool match_class(const Annotation& annotation, const Type* type) {
        if (!class_of(t, type)->derives_from(annotation.cls)) return false;
        const auto& arguments = annotation.arguments;
        if (arguments.empty()) return true;
        if (annotation.cls == t.engine.builtin_class("tuple")) {
            if (annotation.is_variadic) {
                const Type* item = any_item(t.types, type);
                return item->is(Kind::never) && !is_type_parameter(arguments[0])
                           ? true
                           : match(arguments[0], item) == Fit::yes;
            }
            return type->is(Kind::tuple) && std::ranges::equal(arguments, type->items, [&](auto* part, auto* item) {
                       return match(part, item) == Fit::yes;
                   });
        }
        if (type->is(Kind::object) && type->cls->native_base != nullptr) type = field_type(t, {type}, native_field);
        if (!type->is(Kind::native)) return true;
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            if (i < type->cells.size() && !match_cell(arguments[i], type->cells[i])) return false;
            if (i < type->items.size() && !match_static(arguments[i], type->items[i])) return false;
        }
        return true;
    }

    Typer& t;
    Module& module_;
    TypeVariables& variables_;
};

Annotation read_marker(const std::string& name, Annotation annotation) {
    using Form = Annotation::Form;
    static const std::map<std::string, Form> forms{
        {"Index", Form::via},       {"Real", Form::via},        {"Via", Form::via},     {"Key", Form::key},
        {"Literal", Form::literal}, {"Static", Form::constant}, {"Never", Form::never}, {"NoReturn", Form::never},
        {"Optional", Form::either}, {"Union", Form::either}};
    const auto found = forms.find(name);
    annotation.form = found != forms.end() ? found->second : Form::anything;
    annotation.name = name == "Index" ? "__index__" : name == "Real" ? "__float__" : name;
    if (name == "Via") annotation.name = ast::as<ast::Constant>(annotation.arguments[0])->text;
    return annotation;
}

Annotation take_apart(Typer& t, Module& module, const ast::Expr* expression) {
    using Form = Annotation::Form;
    if (expression == nullptr) return {};
    if (is_type_parameter(expression)) return {.form = Form::variable, .name = ast::as<ast::Name>(expression)->id};
    if (const auto* either = ast::as<ast::Binary>(expression);
        either != nullptr && either->op == ast::BinaryOperator::bit_or) {
        return {.form = Form::either, .arguments = {either->left, either->right}};
    }
    Annotation annotation;
    if (const auto* generic = ast::as<ast::Subscript>(expression)) {
        const auto* several = ast::as<ast::Tuple>(generic->index);
        annotation.arguments = several != nullptr ? several->items : std::vector{generic->index};
        const Type* last = annotation.arguments.empty() ? nullptr : literal_type(t.engine, annotation.arguments.back());
        annotation.is_variadic = last != nullptr && last->is_marker("Ellipsis");
        expression = generic->object;
    }
    // An alias such as `type Number = int | float` stands for what it is defined as.
    if (const auto* name = ast::as<ast::Name>(expression); name != nullptr && annotation.arguments.empty()) {
        const auto own = module.definitions.find(name->id);
        const auto* alias = own != module.definitions.end() ? ast::as<ast::TypeAlias>(own->second.back()) : nullptr;
        if (alias != nullptr) return read_annotation(t, module, alias->value);
    }
    if (expression->kind != ast::Kind::Name && expression->kind != ast::Kind::Attribute &&
        expression->kind != ast::Kind::Constant) {
        return {.form = Form::computed};
    }
    const Type* value = t.engine.resolve(module, *expression);
    if (const auto* quoted = value != nullptr ? value->constant<std::string>() : nullptr) {
        const Slot* slot = t.engine.library_slot(module, *quoted);
        value = slot != nullptr ? slot->cell->type : nullptr;
    }
    if (value == nullptr) internal_error("this annotation is not known", expression->range);
    if (value->is(Kind::marker)) return read_marker(value->names[0], std::move(annotation));
    if (value->is(Kind::intrinsic) && value->names[0] == "type") {
        annotation.form = Form::type;
    } else if (value->is(Kind::none) || value->is(Kind::class_value)) {
        annotation.cls = value->is(Kind::none) ? class_of(t, value) : value->cls;
        const bool is_handle = annotation.cls->cpp == "dy::exception_type";
        annotation.form = annotation.cls->mro.size() == 1 ? Form::anything
                          : is_handle                     ? Form::exception_type
                                                          : Form::cls;
    } else {
        annotation.form = Form::computed;
    }
    return annotation;
}

}  // namespace

bool is_type_parameter(const ast::Expr* expression) {
    const auto* name = ast::as<ast::Name>(expression);
    return name != nullptr && name->symbol != nullptr && name->symbol->scope->form == ast::Scope::Form::type_parameters;
}

const Annotation& read_annotation(Typer& t, Module& module, const ast::Expr* expression) {
    std::shared_ptr<const Annotation>& known = t.engine.annotations[expression];
    if (known == nullptr) known = std::make_shared<Annotation>(take_apart(t, module, expression));
    return *known;
}

TypeVariables class_variables(const Function& function, const Type* self) {
    TypeVariables variables;
    if (!function.is_method || self->kind >= Kind::function) return variables;
    const std::vector<std::string>& names = function.owner->type_parameters;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i < self->cells.size()) variables[names[i]].cell = self->cells[i];
        if (i < self->items.size() && !self->is(Kind::tuple)) variables[names[i]].type = self->items[i];
    }
    return variables;
}

Fit match_annotation(Typer& t, Module& module, const ast::Expr* annotation, const Type* type,
                     TypeVariables& variables) {
    return Matcher(t, module, variables).match(annotation, type);
}

Value type_parameter_value(Typer& t, const std::string& name) {
    const Frame& frame = *t.frame;
    TypeVariables variables = frame.type_variables != nullptr ? *frame.type_variables : TypeVariables{};
    if (frame.type_variables == nullptr && !frame.arguments.empty()) {
        variables = class_variables(*frame.function, frame.arguments[0].type);
        for (std::size_t i = 0; i < frame.function->parameters.size(); ++i) {
            match_annotation(t, t.module(), frame.function->parameters[i].annotation, frame.arguments[i].type,
                             variables);
        }
    }
    const auto found = variables.find(name);
    if (found == variables.end()) internal_error("nothing binds the type parameter " + name, t.inner_range);
    return type_as_value(t, found->second.cell != nullptr ? t.types.read(found->second.cell) : found->second.type);
}

Value type_as_value(Typer& t, const Type* type) {
    if (type->has_literal()) return {type};
    const bool is_plain = type->is(Kind::none) || type->is(Kind::enumeration) ||
                          (type->is(Kind::native) && type->cells.empty() && type->items.empty());
    if (is_plain) return {t.types.class_value(class_of(t, type))};
    return {t.types.intern({.kind = Kind::type_value, .items = {t.types.widen(type)}})};
}

const Type* value_as_type(Typer& t, Value value) {
    const Type* type = value.type;
    if (type->is(Kind::type_value)) return type->items[0];
    if (type->has_literal() || type->is(Kind::none)) return type;
    if (type->is(Kind::class_value)) {
        if (type->cls == class_of(t, t.types.none())) return t.types.none();
        if (type->cls->form == Class::Form::enumeration)
            return t.types.intern({.kind = Kind::enumeration, .cls = type->cls});
        if (type->cls->form == Class::Form::native && type->cls->type_parameters.empty()) {
            return t.types.intern({.kind = Kind::native, .cls = type->cls});
        }
    }
    t.refuse("a type that is known at translation time is needed here, not " + spell(type));
}

}  // namespace dy2cpp::types
