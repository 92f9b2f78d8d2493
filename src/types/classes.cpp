// Class statements. The body runs in place, and what it leaves bound becomes the class's attributes.
#include "syntax/walk.hpp"
#include "types/exception_bases.hpp"
#include "types/rules.hpp"

namespace dy2cpp::types {
namespace {

const std::map<std::string, std::string>& unsupported_methods() {
    static const std::map<std::string, std::string> table{
        {"__del__", "release resources in a method of your own, or with a context manager"},
        {"__getattribute__", "use properties, or __getattr__"},
        {"__subclasshook__", "use a typing.Protocol with @runtime_checkable"},
    };
    return table;
}

void read_declarations(Class& cls) {
    index_definitions(cls, cls.node->body);
    for (const ast::Stmt* statement : cls.node->body) {
        const auto* field = ast::as<ast::AnnotatedAssign>(statement);
        if (field != nullptr && field->is_simple) cls.annotated.push_back(ast::as<ast::Name>(field->target)->id);
    }
}

Class& new_class(Typer& t, const std::string& name, const ast::ClassDef* node) {
    Class& cls = t.engine.classes.emplace_back();
    cls.name = name;
    cls.module = &t.module();
    cls.node = node;
    const bool is_script = cls.module->is_main && t.engine.options.with_main;
    cls.module_name = is_script ? "__main__" : cls.module->name;
    std::string path = name;
    for (const ast::Scope* scope = node != nullptr ? node->name->symbol->scope : nullptr; scope != nullptr;
         scope = scope->parent) {
        if (const auto* outer = ast::as<ast::ClassDef>(scope->owner);
            outer != nullptr && scope->form == ast::Scope::Form::class_body) {
            path = outer->name->id + "." + path;
        } else if (const auto* function = ast::as<ast::FunctionDef>(scope->owner);
                   function != nullptr && scope->form == ast::Scope::Form::function) {
            path = function->name->id + ".<locals>." + path;
        }
    }
    cls.full_name = cls.module_name + "." + path;
    cls.is_local = t.specialisation.function->node != nullptr || t.frame->break_target.statement != nullptr;
    return cls;
}

/// Makes the class a record or an enumeration if its bases say so.
void choose_form(Typer& t, Class& cls) {
    const auto has_base = [&](const char* full_name) {
        return std::ranges::count(cls.mro, full_name, &Class::full_name) > 0;
    };
    if (has_base("enum.Enum")) {
        cls.form = Class::Form::enumeration;
        // In `class Colour(str, Enum)` it is Enum that says how members print.
        std::stable_partition(cls.mro.begin(), cls.mro.end(), [&](const Class* base) {
            return base->mro.size() > 1 && (cls.native_base == nullptr || !cls.native_base->derives_from(base));
        });
    } else if (has_base("typing.NamedTuple")) {
        cls.form = Class::Form::record;
        cls.native_base = nullptr;
        if (cls.bases[0]->form == Class::Form::record) cls.annotated = cls.bases[0]->annotated;
    } else if (has_base("tuple")) {
        t.refuse("a subclass of tuple is not supported", "derive from typing.NamedTuple");
    } else if (const auto record = std::ranges::find(cls.mro, Class::Form::record, &Class::form);
               record != cls.mro.end()) {
        t.refuse("a subclass of '" + (*record)->name + "' is not supported");
    }
    const auto is_left_out = [&](const Class* base) {
        return base->exception != nullptr && base->exception->is_builtin && !descends_in_cpp(cls, *base);
    };
    if (std::ranges::any_of(cls.mro, is_left_out)) {
        t.refuse("an exception class with two unrelated built-in bases is not supported", "derive it from one of them");
    }
}

Class& declare_class(Typer& t, const ast::ClassDef& node) {
    std::vector<Class*> bases;
    bool is_protocol = false;
    for (const ast::Expr* expression : node.bases) {
        const Type* base = evaluate(t, *expression).type;
        const At at(t, *expression);
        is_protocol = is_protocol || base->is_marker("Protocol");
        if (base->is(Kind::class_value)) {
            bases.push_back(base->cls);
        } else if (!base->is_marker("Generic") && !base->is_marker("Protocol")) {
            t.refuse("this base class is not supported, or is not known at translation time");
        }
    }
    bool is_abstract = is_protocol;
    for (const ast::Keyword& keyword : node.keywords) {
        if (keyword.name != "metaclass") continue;
        const At at(t, *keyword.value);
        if (!evaluate(t, *keyword.value).type->is_marker("ABCMeta"))
            t.refuse("metaclasses are not supported", "use a base class or a class decorator");
        is_abstract = true;
    }
    Class*& known = t.here()->cls;
    if (known != nullptr) return *known;
    Class& cls = new_class(t, node.name->id, &node);
    cls.bases = std::move(bases);
    cls.is_protocol = is_protocol;
    cls.checks_abstract_methods = is_abstract;
    read_declarations(cls);
    if (!link_class(t.engine, cls)) t.fail("TypeError", "Cannot create a consistent method resolution order (MRO)");
    choose_form(t, cls);
    known = &cls;
    return cls;
}

ClassBody run_class_body(Typer& t, Class& cls) {
    const ast::Scope& scope = *cls.node->scope;
    const Override in_class(t.frame->cls, &cls);
    enter_scope(t, scope);
    execute(t, cls.node->body);
    std::vector<const ast::Symbol*> symbols(scope.symbols.begin(), scope.symbols.end());
    std::erase_if(symbols, [](const ast::Symbol* symbol) { return symbol->is_generated || symbol->bindings.empty(); });
    std::ranges::stable_sort(symbols, {}, [](const ast::Symbol* symbol) { return symbol->bindings[0]->range.begin; });
    ClassBody body;
    for (const ast::Symbol* symbol : symbols) {
        const Binding* binding = t.environment.find(&local_for(t, *symbol));
        if (binding == nullptr) continue;
        const At at(t, *symbol->bindings[0]);
        if (const auto found = unsupported_methods().find(symbol->name); found != unsupported_methods().end()) {
            t.refuse("'" + symbol->name + "' is not supported", found->second);
        }
        if (binding->may_be_unbound)
            t.refuse("whether the class has '" + symbol->name + "' is not known at translation time");
        body.emplace_back(symbol->name, read_binding(t, *binding));
    }
    leave_scope(t, scope);
    return body;
}

void read_slots(Typer& t, Class& cls) {
    const auto declared = cls.definitions.find("__slots__");
    const auto* assign = declared != cls.definitions.end() ? ast::as<ast::Assign>(declared->second[0]) : nullptr;
    if (assign == nullptr) return;
    cls.slot_names.emplace();
    ast::walk(*assign->value, [&](const ast::Node& node) {
        if (const auto* name = ast::as<ast::Constant>(&node)) cls.slot_names->push_back(name->text);
        if (node.kind == ast::Kind::Name) t.refuse("__slots__ must be a list of literal names");
        return true;
    });
    const auto is_open = [](const std::string& name) { return name.starts_with("__"); };
    if (std::ranges::any_of(*cls.slot_names, is_open)) cls.slot_names.reset();
}

void store_body(Typer& t, Class& cls, const ClassBody& body) {
    const auto has = [&](const char* name) {
        return std::ranges::count(body, name, &ClassBody::value_type::first) > 0;
    };
    for (auto [name, value] : body) {
        const Type* type = value.type;
        // A built-in function does not bind as a method.
        if (is_function(type) && type->function->is_library() && !type->function->is_method &&
            ((type->is(Kind::function) && type->items.empty()) || type->function->module->name == "operator")) {
            value = call_builtin(t, "staticmethod", {value});
        } else if (name == "__init_subclass__" || name == "__class_getitem__") {
            if (is_function(type)) value = call_builtin(t, "classmethod", {value});
        }
        // What `dataclasses.field` returns describes the attribute rather than being it.
        const bool is_description =
            type->cls != nullptr && type->cls->full_name == "dataclasses.Field" && !type->is(Kind::class_value);
        define_attribute(t, cls, is_description ? "field_of_" + name : name, value);
    }
    if (has("__eq__") && !has("__hash__") && !has_library_decorator(t.engine, *cls.module, cls.node, "dataclass"))
        define_attribute(t, cls, "__hash__", t.none());
    for (const auto& [name, value] : body) {
        if (value.type->is(Kind::object) && find_special(t, value.type, "__set_name__") != nullptr) {
            call_method(t, value, "__set_name__", {{t.types.class_value(&cls)}, t.text(name)});
        }
    }
}

/// Runs an enumeration's `__init__` in place for each member, so that `self` is a constant.
void initialise_members(Typer& t, Class& cls) {
    const auto [owner, slot] = find_in_class(t, cls, "__init__");
    if (owner->is_library || cls.entries.empty()) return;
    const Value method = load_slot(t, *slot);
    if (!is_function(method.type)) t.refuse("this __init__ of an enumeration is not supported");
    const Override in_place(method.type->function->is_inline, true);
    for (const EnumEntry& entry : cls.entries) {
        const Override at_member(t.site, t.site->child(entry.member));
        const Value value{entry.value};
        const Arguments arguments{is_fixed_tuple(t, value.type) ? t.items(value) : std::vector{value}};
        if (!entry.is_alias) call(t, method, arguments.with_first({entry.member}));
    }
}

void announce_to_base(Typer& t, Class& cls) {
    Arguments arguments;
    for (const ast::Keyword& keyword : cls.node->keywords) {
        if (keyword.name != "metaclass") arguments.keywords.emplace_back(keyword.name, evaluate(t, *keyword.value));
    }
    const auto [owner, hook] = find_in_class(t, cls, "__init_subclass__", &cls);
    if (hook != nullptr && (owner->mro.size() > 1 || !arguments.keywords.empty())) {
        call(t, bind_descriptor(t, load_slot(t, *hook), {}, {t.types.class_value(&cls)}), arguments);
    }
}

}  // namespace

void define_attribute(Typer& t, Class& cls, const std::string& name, Value value) {
    if (cls.is_local && !value.type->has_one_value) {
        t.refuse("'" + name + "' of the class '" + cls.name + "' would differ each time the class statement runs",
                 "define the class at module level, and pass it what it needs");
    }
    Slot& slot = t.engine.slot(cls, name);
    slot.is_always_bound = true;
    store_slot(t, slot, value);
}

bool is_set_by_generated_init(Typer& t, Class& cls, const std::string& name) {
    const Slot* fields = find_in_class(t, cls, "fields_set_by_init").second;
    const Type* init = t.types.read(find_in_class(t, cls, "__init__").second->cell);
    return fields != nullptr && is_function(init) && init->function->is_library() &&
           std::ranges::count(t.types.read(fields->cell)->items, t.text(name).type) > 0;
}

Value make_record_class(Typer& t, const std::string& name, std::vector<std::string> fields, Class* base) {
    Class*& known = t.here()->cls;
    if (known == nullptr) {
        known = &new_class(t, name, nullptr);
        known->bases = {base};
        known->annotated = std::move(fields);
        link_class(t.engine, *known);
        choose_form(t, *known);
    }
    return {t.types.class_value(known)};
}

void execute_class(Typer& t, const ast::ClassDef& node) {
    const Value defined = apply_decorators(t, node.decorators, [&] {
        Class& cls = declare_class(t, node);
        ClassBody body = run_class_body(t, cls);
        read_slots(t, cls);
        if (cls.form == Class::Form::enumeration) define_members(t, cls, body);
        store_body(t, cls, body);
        initialise_members(t, cls);
        announce_to_base(t, cls);
        return Value{t.types.class_value(&cls)};
    });
    store_name(t, *node.name, defined);
}

}  // namespace dy2cpp::types
