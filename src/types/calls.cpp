// Calls: finds what is called, and picks among a library function's overloads.
#include "types/folding.hpp"
#include "types/replay.hpp"
#include "types/signatures.hpp"

namespace dy2cpp::types {
namespace {

using Passing = ast::Parameter::Passing;

/// Where a union stands that only some members of match, so that the call must be split on it.
struct Mismatch {
    Fit fit = Fit::yes;
    Value split = {};
};

Mismatch match_candidate(Typer& t, Value callee, Function& candidate, const Arguments& arguments,
                         const BoundArguments& bound, TypeVariables& variables) {
    Mismatch result;
    const auto check = [&](const ast::Parameter& parameter, Value value) {
        if (result.fit == Fit::no) return;
        const Fit fit = match_annotation(t, *candidate.module, parameter.annotation, value.type, variables);
        if (fit < result.fit) result = {fit, value};
    };
    for (std::size_t i = 0; i < candidate.parameters.size(); ++i) {
        const ast::Parameter& parameter = candidate.parameters[i];
        if (parameter.passing == Passing::star) {
            for (const Value& value : bound.extra_positional) check(parameter, value);
            if (arguments.more_positional.type != nullptr && candidate.primitive) result.fit = Fit::no;
        } else if (bound.values[i]) {
            check(parameter, *bound.values[i]);
        } else if (candidate.primitive && parameter.default_value != nullptr) {
            check(parameter, *default_value(t, callee, candidate, parameter));
        }
    }
    return result;
}

Value split_on(Typer& t, Value callee, const Arguments& arguments, Value united) {
    return dispatch(t, united, [&](Value member) {
        Arguments narrowed = arguments;
        const auto narrow = [&](Value& value) {
            if (value.variable == united.variable && value.type == united.type) value = member;
        };
        std::ranges::for_each(narrowed.positional, narrow);
        for (auto& keyword : narrowed.keywords) narrow(keyword.second);
        return call_function(t, callee, narrowed);
    });
}

std::vector<Value> all_values(const Arguments& arguments) {
    std::vector<Value> values = arguments.positional;
    for (const auto& keyword : arguments.keywords) values.push_back(keyword.second);
    return values;
}

std::string display_name(const Function& function) {
    if (!function.is_method || function.owner == nullptr) return function.name;
    return function.name == "__new__" ? function.owner->name : function.owner->name + "." + function.name;
}

Value invoke(Typer& t, Value callee, Function& function, const Arguments& arguments, const BoundArguments& bound,
             TypeVariables variables) {
    const std::vector<Value> values = complete_arguments(
        t, display_name(function), function.parameters, arguments, bound,
        [&](const ast::Parameter& parameter) { return default_value(t, callee, function, parameter); });
    if (function.primitive) return call_primitive(t, function, values, std::move(variables));
    const bool is_fusing =
        std::ranges::any_of(values, [&](Value value) { return t.deferred.contains(value.variable); });
    const bool yields_for_caller = function.is_library() && function.name == "delegate";
    const bool inlines = function.is_inline || (is_fusing && function.consumes_generator);
    if (inlines && (!function.is_generator() || yields_for_caller)) return call_inline(t, callee, function, values);
    return call_specialised(t, callee, function, values);
}

/// Python's words for an argument that is not the number that a function with one signature wants.
void fail_if_not_number(Typer& t, const Function& function, const Arguments& arguments) {
    for (std::size_t i = 0; i < std::min(function.parameters.size(), arguments.positional.size()); ++i) {
        const Annotation& wanted = read_annotation(t, *function.module, function.parameters[i].annotation);
        const Type* type = arguments.positional[i].type;
        if (wanted.form != Annotation::Form::via || type->is(Kind::alternatives) || find_special(t, type, wanted.name))
            continue;
        const std::string name = class_name(type);
        if (wanted.name == "__float__") t.fail("TypeError", "must be real number, not " + name);
        if (wanted.name == "__index__")
            t.fail("TypeError", "'" + name + "' object cannot be interpreted as an integer");
    }
}

/// Whether a library method's class says, in `__complete__`, that it has every parameter that Python's has.
bool is_complete(Typer& t, const Function& function) {
    const Slot* names = function.is_method ? find_in_class(t, *function.owner, "__complete__").second : nullptr;
    return names != nullptr && std::ranges::count(t.types.read(names->cell)->items, t.text(function.name).type) > 0;
}

[[noreturn]] void fail_to_match(Typer& t, const Function& function, const Arguments& arguments,
                                const std::string& arity) {
    if (!arity.empty()) {
        // Our declaration may lack a parameter that Python's has, so a handler must not hide this.
        if (function.is_library() && !arguments.keywords.empty() && !is_complete(t, function))
            t.refuse(arity + ", or does not support it");
        t.fail("TypeError", arity);
    }
    if (function.overloads.empty()) fail_if_not_number(t, function, arguments);
    std::string listed;
    const std::vector<Value> values = all_values(arguments);
    for (std::size_t i = function.is_method ? 1 : 0; i < values.size(); ++i) {
        listed += (listed.empty() ? "" : ", ") + spell(values[i].type);
    }
    t.fail("TypeError", display_name(function) + "() cannot take (" + listed + ")");
}

Value call_overloads(Typer& t, Value callee, Function& function, const Arguments& arguments) {
    const std::vector<Function*> candidates = function.overloads.empty() ? std::vector{&function} : function.overloads;
    const bool is_matched = function.primitive || !function.overloads.empty();
    if (is_matched && arguments.more_keywords.type != nullptr) {
        t.refuse("'**' with a dict is not supported in a call of " + display_name(function), "name the arguments");
    }
    std::optional<std::string> arity;
    const std::string name = display_name(function);
    for (Function* candidate : candidates) {
        const BoundArguments bound = bind_arguments(name, candidate->parameters, arguments);
        if (!arity || bound.error.empty()) arity = bound.error;
        if (!bound.error.empty()) continue;
        TypeVariables variables;
        if (is_matched) {
            if (!arguments.positional.empty()) variables = class_variables(*candidate, arguments.positional[0].type);
            const Mismatch mismatch = match_candidate(t, callee, *candidate, arguments, bound, variables);
            if (mismatch.fit == Fit::no) continue;
            if (mismatch.fit == Fit::partly) return split_on(t, callee, arguments, mismatch.split);
        }
        return invoke(t, callee, *candidate, arguments, bound, std::move(variables));
    }
    if (arity->empty() && is_binary_method(function.name)) return {t.types.marker("NotImplemented")};
    fail_to_match(t, function, arguments, *arity);
}

/// Methods that a class inherits from a native one work on the native value, unless they annotate `self` as `Any`.
Arguments with_native_self(Typer& t, const Function& function, Arguments arguments) {
    if (!function.is_method || arguments.positional.empty()) return arguments;
    const ast::Expr* annotation = function.parameters.empty() ? nullptr : function.parameters[0].annotation;
    if (annotation != nullptr && decorator_name(*annotation) == "Any") return arguments;
    const Type* self = arguments.positional[0].type;
    const bool is_wrapper = (self->is(Kind::object) || self->is(Kind::enumeration)) && self->cls != nullptr;
    const Class* native = is_wrapper ? self->cls->native_base : nullptr;
    if (native != nullptr && native->derives_from(function.owner) && function.owner->mro.size() > 1) {
        arguments.positional[0] = native_part(t, arguments.positional[0]);
    }
    return arguments;
}

/// `str.__new__(cls, text)` for a subclass makes an instance around the native value.
std::optional<Value> wrapped_native(Typer& t, const Function& function, Arguments arguments) {
    if (function.name != "__new__" || !function.is_library() || arguments.positional.empty()) return std::nullopt;
    Class* cls = arguments.positional[0].type->is(Kind::class_value) ? arguments.positional[0].type->cls : nullptr;
    if (cls == nullptr || cls->form != Class::Form::plain || cls->native_base == nullptr || cls->exception != nullptr ||
        !cls->native_base->derives_from(function.owner)) {
        return std::nullopt;
    }
    arguments.positional.erase(arguments.positional.begin());
    const Value instance = allocate(t, *cls);
    store_field(t, instance, native_field, construct(t, *cls->native_base, arguments));
    return instance;
}

/// The library function that a call will reach, as far as can be told without typing it.
const Function* library_callee(Typer& t, Value callee) {
    const Type* type = callee.type;
    if (type->is(Kind::tuple) && type->cls == t.engine.machinery_class("method")) type = type->items[0];
    if (type->is(Kind::class_value)) {
        const Slot* slot = nullptr;
        for (const char* name : {"__class_call__", "__new__", "__init__"}) {
            if (slot == nullptr) slot = find_in_class(t, *type->cls, name).second;
        }
        type = slot->cell->type->is(Kind::tuple) ? slot->cell->type->items[0] : slot->cell->type;
    }
    return type->is(Kind::function) && type->function->is_library() ? type->function : nullptr;
}

Value call_with_syntax(Typer& t, Value callee, const ast::Call& node) {
    if (callee.type->is(Kind::intrinsic)) {
        if (const auto result = call_special_form(t, callee.type->names[0], node)) return *result;
    }
    const Function* library = library_callee(t, callee);
    const bool is_bound = callee.type->is(Kind::tuple);
    if (library != nullptr) {
        if (const auto result = call_with_display(t, callee, *library, node)) return *result;
    }
    const auto is_generator = [](const ast::Expr* argument) {
        const auto* comprehension = ast::as<ast::Comprehension>(argument);
        return comprehension != nullptr && comprehension->result == ast::Comprehension::Result::generator;
    };
    if (library != nullptr && std::ranges::count_if(node.arguments, is_generator) == 1) {
        const Typer::Checkpoint start = t.checkpoint();
        const auto outer_generators = t.deferred;
        try {
            return call(t, callee, evaluate_arguments(t, node, true, library, is_bound));
        } catch (const CannotFuse& failure) {
            if (outer_generators.contains(failure.generator)) throw;
            t.roll_back(start);
        }
    }
    const Arguments arguments = evaluate_arguments(t, node, false, library, is_bound);
    return call(t, callee, arguments);
}

/// `shape.area()` on a union tests the receiver once, rather than making a union of bound methods.
Value call_on_union(Typer& t, Value receiver, const std::string& name, const ast::Call& node) {
    receiver = dispatch(t, receiver, [&](Value member) {
        if (!is_computed_attribute(t, member.type, name) &&
            has_attribute(t, member, name).type == t.boolean(false).type)
            fail_missing_attribute(t, member, name);
        return member;
    });
    const auto is_method = [&](const Type* member) { return is_plain_method(t, member, name); };
    if (!receiver.type->is(Kind::alternatives) || !std::ranges::all_of(receiver.type->items, is_method)) {
        return call_with_syntax(t, get_attribute(t, receiver, name), node);
    }
    const Arguments arguments = evaluate_arguments(t, node);
    return dispatch(t, receiver, [&](Value member) { return call(t, get_attribute(t, member, name), arguments); });
}

Value type_call(Typer& t, Value callee, const Arguments& given) {
    Function& function = *callee.type->function;
    if (const std::optional<Value> instance = wrapped_native(t, function, given)) return *instance;
    const Arguments arguments = with_native_self(t, function, given);
    const std::vector<Value> values = all_values(arguments);
    const auto is_vacant = [](Value value) { return value.type->is_vacant; };
    const Override lenient(t.is_lenient,
                           t.is_lenient || (function.is_library() && (std::ranges::any_of(values, is_vacant) ||
                                                                      arguments.more_keywords.type != nullptr)));
    if (arguments.more_positional.type != nullptr) {
        std::vector<const std::vector<ast::Parameter>*> signatures{&function.parameters};
        for (const Function* overload : function.overloads) signatures.push_back(&overload->parameters);
        return spread_positional(t, signatures, arguments, [&](const Arguments& spread) {
            return spread.more_positional.type != nullptr ? call_overloads(t, callee, function, spread)
                                                          : call_function(t, callee, spread);
        });
    }
    if (function.is_library() && arguments.keywords.empty() && arguments.more_keywords.type == nullptr) {
        if (const std::optional<Value> folded = fold(t, function, arguments.positional)) return *folded;
    }
    const auto united = std::ranges::find_if(values, [](Value value) { return value.type->is(Kind::alternatives); });
    if (function.splits_unions && united != values.end()) return split_on(t, callee, arguments, *united);
    return call_overloads(t, callee, function, arguments);
}

}  // namespace

Value call_function(Typer& t, Value callee, const Arguments& arguments) {
    ++t.call_count;
    return replay_or_type(t, callee, arguments, [&] { return type_call(t, callee, arguments); });
}

Value call(Typer& t, Value callee, const Arguments& arguments) {
    return dispatch(t, callee, [&](Value member) {
        const Type* type = member.type;
        require_present(t, member);
        if (is_function(type)) return call_function(t, member, arguments);
        if (type->is(Kind::intrinsic)) return call_intrinsic(t, type->names[0], arguments);
        if (type->is(Kind::class_value)) return construct(t, *type->cls, arguments);
        if (type->is(Kind::type_value)) return construct(t, *class_of(t, type->items[0]), arguments);
        if (type->is(Kind::tuple) && type->cls == t.engine.machinery_class("method")) {
            return call(t, t.item(member, 0), arguments.with_first(t.item(member, 1)));
        }
        const Slot* method = find_special(t, type, "__call__");
        if (method == nullptr) t.fail("TypeError", "'" + class_name(type) + "' object is not callable");
        return call(t, bind_descriptor(t, load_slot(t, *method), member, {t.types.class_value(class_of(t, type))}),
                    arguments);
    });
}

Value evaluate_call(Typer& t, const ast::Call& node) {
    const auto* method = ast::as<ast::Attribute>(node.callee);
    if (method == nullptr) return call_with_syntax(t, evaluate(t, *node.callee), node);
    const Value receiver = evaluate(t, *method->object);
    if (receiver.type->is(Kind::alternatives) && !(t.module().is_library && method->name.starts_with("__"))) {
        return call_on_union(t, receiver, method->name, node);
    }
    return dispatch(t, receiver, [&](Value member) {
        Value callee;
        {
            const Override substituted(t.substitution, {method->object, member});
            callee = evaluate(t, *method);
        }
        return call_with_syntax(t, callee, node);
    });
}

Value call_builtin(Typer& t, const std::string& name, std::vector<Value> arguments) {
    return call(t, {t.engine.library_value("builtins", name)}, {std::move(arguments)});
}

Value call_lowering(Typer& t, const std::string& name, std::vector<Value> arguments) {
    return call(t, {t.engine.library_value("lowering", name)}, {std::move(arguments)});
}

Value call_method(Typer& t, Value self, const std::string& name, std::vector<Value> arguments) {
    return dispatch(t, self, [&](Value member) {
        const Slot* slot = find_special(t, member.type, name);
        if (slot == nullptr) fail_missing_attribute(t, member, name);
        const Value method = load_slot(t, *slot);
        if (is_function(method.type)) return call_function(t, method, Arguments{arguments}.with_first(member));
        return call(t, bind_descriptor(t, method, member, {t.types.class_value(class_of(t, member.type))}),
                    {arguments});
    });
}

}  // namespace dy2cpp::types
