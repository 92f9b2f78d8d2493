#include "types/callees.hpp"

#include <algorithm>
#include <array>

namespace dy2cpp::types {
namespace {

using Form = Callee::Form;
using Passing = ast::Parameter::Passing;

constexpr std::array comparisons{"__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__"};

/// Null if the name is not set, so far.
/// The defs of one name, less the stubs of `typing.overload`.
std::vector<const ast::FunctionDef*> defs_of(const Namespace& space, const std::string& name) {
    std::vector<const ast::FunctionDef*> result;
    const auto found = space.definitions.find(name);
    if (found == space.definitions.end()) return result;
    for (const ast::Stmt* statement : found->second) {
        const auto* node = ast::as<ast::FunctionDef>(statement);
        if (node != nullptr && !has_decorator(node, "overload")) result.push_back(node);
    }
    return result;
}

void describe(Engine& engine, Callee& callee, Function& function) {
    callee.function = &function;
    if (!function.is_library()) callee.range = function.range();
    const bool is_bound = callee.cls != nullptr && !has_decorator(function.node, "staticmethod");
    for (std::size_t i = is_bound ? 1 : 0; i < function.parameters.size(); ++i) {
        const ast::Parameter& parameter = function.parameters[i];
        if (parameter.passing == Passing::double_star) continue;
        const Type* default_type = literal_type(engine, parameter.default_value);
        if (const auto computed = function.defaults.find(parameter.name->id); computed != function.defaults.end()) {
            default_type = computed->second.cell->find()->type;
        }
        callee.parameters.push_back({parameter.name->id, parameter.passing, parameter.annotation, function.module,
                                     parameter.default_value != nullptr, default_type, i});
    }
}

/// The `__init__` that a dataclass is given has no annotations or defaults of its own: the class body has them.
void describe_fields(Callee& constructor) {
    for (Callee::Parameter& parameter : constructor.parameters) {
        for (Class* base : constructor.cls->mro) {
            if (base->is_library || std::ranges::count(base->annotated, parameter.name) == 0) continue;
            for (const ast::Stmt* statement : base->node->body) {
                const auto* field = ast::as<ast::AnnotatedAssign>(statement);
                const auto* name = field != nullptr ? ast::as<ast::Name>(field->target) : nullptr;
                if (name != nullptr && name->id == parameter.name) parameter.annotation = field->annotation;
            }
            parameter.module = base->module;
            parameter.default_type = parameter.has_default ? own_value(*base, parameter.name) : nullptr;
            break;
        }
    }
}

bool is_abstract(const Class& cls) {
    std::set<std::string> seen;
    for (const Class* base : cls.mro) {
        for (const auto& [name, statements] : base->definitions) {
            if (seen.insert(name).second && has_decorator(statements.back(), "abstractmethod")) return true;
        }
    }
    return cls.is_protocol;
}

/// Special methods that only Python's own machinery calls.
bool is_machinery(const std::string& name) {
    static const std::set<std::string> names{"__class_getitem__", "__deepcopy__", "__delattr__",       "__exit__",
                                             "__getattr__",       "__init__",     "__init_subclass__", "__new__",
                                             "__post_init__",     "__set_name__", "__setattr__",       "__enter__",
                                             "_missing_"};
    return names.contains(name);
}

std::optional<Form> form_of(const ast::FunctionDef& node) {
    if (has_decorator(&node, "deleter")) return std::nullopt;
    if (has_decorator(&node, "setter")) return Form::setter;
    if (has_decorator(&node, "property") || has_decorator(&node, "cached_property")) return Form::getter;
    const bool is_static = has_decorator(&node, "staticmethod") || has_decorator(&node, "classmethod");
    return is_static ? Form::static_method : Form::method;
}

std::vector<std::string> names_to_export(Engine& engine, Class& base) {
    std::vector<std::string> names;
    if (!base.is_library) {
        for (const auto& [name, statements] : base.definitions) names.push_back(name);
        std::ranges::sort(names, {}, [&](const std::string& name) { return base.definitions[name][0]->range.begin; });
    } else if (base.definitions.contains("__exported__")) {
        for (const Type* name : engine.library_slot(base, "__exported__")->cell->type->items) {
            names.push_back(*name->constant<std::string>());
        }
    }
    return names;
}

/// The methods for showing and comparing that a decorator of the library has given to the class.
std::vector<std::pair<std::string, Function*>> supplied_methods(const Class& cls) {
    std::vector<std::pair<std::string, Function*>> methods;
    const auto look_for = [&](const char* name) {
        const Type* value = !cls.is_library && !cls.definitions.contains(name) ? own_value(cls, name) : nullptr;
        if (value != nullptr && value->is(Kind::function)) methods.emplace_back(name, value->function);
    };
    look_for("__repr__");
    std::ranges::for_each(comparisons, look_for);
    return methods;
}

}  // namespace

const Type* own_value(const Namespace& space, const std::string& name) {
    const auto found = space.slots.find(name);
    const Type* type = found != space.slots.end() ? found->second.cell->find()->type : nullptr;
    return type != nullptr && !type->is(Kind::never) ? type : nullptr;
}

const ast::FunctionDef* Callee::definition() const {
    return function != nullptr ? ast::as<ast::FunctionDef>(function->node) : nullptr;
}

bool Callee::is_comparison() const {
    return form == Form::method && parameters.size() == 1 && std::ranges::count(comparisons, name) > 0;
}

std::string Callee::owner() const { return !union_name.empty() || cls == nullptr ? union_name : cls->name; }

std::string Callee::path() const { return cls == nullptr || form == Form::constructor ? name : owner() + "." + name; }

std::vector<std::string> public_names(Module& module) {
    if (module.definitions.empty()) index_definitions(module, module.tree->body);
    const std::set<const ast::Stmt*> top_level(module.tree->body.begin(), module.tree->body.end());
    std::vector<std::string> names;
    for (const auto& [name, statements] : module.definitions) {
        const ast::Kind kind = statements.back()->kind;
        const bool is_definition = kind == ast::Kind::FunctionDef || kind == ast::Kind::ClassDef;
        // What is defined under `if __name__ == "__main__":` is not there when the module is imported.
        const bool is_top_level = top_level.contains(statements.back());
        if (is_definition && is_top_level && !name.starts_with('_')) names.push_back(name);
    }
    std::ranges::sort(names, {}, [&](const std::string& name) { return module.definitions[name].back()->range.begin; });
    return names;
}

std::optional<Callee> find_callee(Engine& engine, Module& module, const std::string& name) {
    const Type* value = own_value(module, name);
    if (value == nullptr) return std::nullopt;
    if (value->is(Kind::class_value)) return constructor_of(engine, *value->cls);
    if (module.definitions.empty()) index_definitions(module, module.tree->body);
    Callee callee{.name = name, .module = &module, .range = {module.tree->source.get(), 0, 0}};
    if (const auto nodes = defs_of(module, name); !nodes.empty()) {
        describe(engine, callee, engine.function_for(*nodes.back(), module, nullptr));
    } else if (value->function != nullptr && !value->function->is_library()) {
        describe(engine, callee, *value->function);
    } else {
        callee.form = Form::variable;
        if (module.definitions.contains(name)) callee.range = module.definitions[name].back()->range;
    }
    return callee;
}

std::optional<Callee> constructor_of(Engine& engine, Class& cls) {
    if (cls.is_library || cls.form != Class::Form::plain || cls.exception != nullptr || is_abstract(cls)) {
        return std::nullopt;
    }
    Callee callee{.form = Form::constructor, .name = cls.name, .module = cls.module, .cls = &cls};
    callee.range = cls.node->name->range;
    for (Class* base : cls.mro) {
        if (base->is_library) continue;
        for (const char* name : {"__init__", "__new__"}) {
            const auto nodes = defs_of(*base, name);
            if (nodes.empty()) continue;
            describe(engine, callee, engine.function_for(*nodes.back(), *base->module, base));
            return callee;
        }
        if (const Type* generated = own_value(*base, "__init__"); generated != nullptr && generated->function) {
            describe(engine, callee, *generated->function);
            describe_fields(callee);
            return callee;
        }
    }
    return callee;
}

std::vector<Callee> methods_of(Engine& engine, Class& cls) {
    std::vector<Callee> methods;
    std::set<std::string> seen;
    const auto add = [&](Form form, const std::string& name, Function& function) {
        Callee& method = methods.emplace_back(Callee{form, name, cls.module, &cls});
        method.range = cls.node != nullptr ? cls.node->name->range : SourceRange{};
        describe(engine, method, function);
    };
    for (Class* base : cls.mro) {
        for (const std::string& name : names_to_export(engine, *base)) {
            if (!seen.insert(name).second || is_machinery(name)) continue;
            for (const ast::FunctionDef* node : defs_of(*base, name)) {
                const std::optional<Form> form = form_of(*node);
                if (!form) continue;
                // A later def replaces an earlier one.
                std::erase_if(methods, [&](const Callee& known) { return known.name == name && known.form == form; });
                add(*form, name, engine.function_for(*node, *base->module, base));
            }
        }
        for (const auto& [name, function] : supplied_methods(*base)) {
            if (seen.insert(name).second) add(Form::method, name, *function);
        }
    }
    return methods;
}

}  // namespace dy2cpp::types
