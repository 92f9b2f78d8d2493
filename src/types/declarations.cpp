// Reads the decorators of the library's classes and functions.
//
//     @native("dy::list", name="list")        a native class with one cell,
//     class List[T]:
//         @writes("$self.append($item)")      and a primitive
//         def append(self, item: T) -> None: ...
#include <algorithm>
#include <span>

#include "types/engine.hpp"

namespace dy2cpp::types {
namespace {

/// The constant that a decorator gets for `keyword`, or as its first argument if that is empty.
const ast::Constant* option(const ast::Expr* decorator, std::string_view keyword) {
    const auto* call = ast::as<ast::Call>(decorator);
    if (call == nullptr) return nullptr;
    if (keyword.empty()) return call->arguments.empty() ? nullptr : ast::as<ast::Constant>(call->arguments[0]);
    const auto found = std::ranges::find(call->keywords, keyword, &ast::Keyword::name);
    return found != call->keywords.end() ? ast::as<ast::Constant>(found->value) : nullptr;
}

std::string text_option(const ast::Expr* decorator, std::string_view keyword) {
    const ast::Constant* constant = option(decorator, keyword);
    return constant != nullptr ? constant->text : "";
}

const std::string& literal_text(const ast::Expr* expression) {
    const auto* constant = ast::as<ast::Constant>(expression);
    if (constant == nullptr) internal_error("a primitive's meaning is written as a literal", expression->range);
    return constant->text;
}

void read_meaning(const ast::Call& decorator, ir::Primitive& primitive) {
    for (const ast::Keyword& keyword : decorator.keywords) {
        if (keyword.name == "raises" || keyword.name == "fusion" || keyword.name == "header") continue;
        const auto* shortcuts = ast::as<ast::Dict>(keyword.value);
        if (keyword.name != "shortcuts" || shortcuts == nullptr) {
            primitive.meaning[keyword.name] = literal_text(keyword.value);
            continue;
        }
        for (const auto& [condition, pattern] : shortcuts->entries)
            primitive.shortcuts.push_back({literal_text(condition), literal_text(pattern)});
    }
}

ir::Primitive read_primitive(const ast::Expr* decorator, const std::string& access, const Module& module) {
    using Access = ir::Primitive::Access;
    using Fusion = ir::Primitive::Fusion;
    if (option(decorator, "") == nullptr) internal_error("a primitive needs a literal pattern", decorator->range);
    const std::string fusion = text_option(decorator, "fusion");
    const std::string header = text_option(decorator, "header");
    ir::Primitive primitive{.pattern = text_option(decorator, ""),
                            .header = header.empty() ? module.header : header,
                            .raises = text_option(decorator, "raises")};
    if (access != "writes") primitive.access = access == "pure" ? Access::pure : Access::reads;
    if (!fusion.empty()) primitive.fusion = fusion == "map" ? Fusion::map : Fusion::consumer;
    read_meaning(*ast::as<ast::Call>(decorator), primitive);
    return primitive;
}

std::vector<std::size_t> named_parameters(const Function& function, const ast::Expr& decorator) {
    std::vector<std::size_t> positions;
    for (const ast::Expr* name : ast::as<ast::Call>(&decorator)->arguments) {
        const auto is_named = [&](const ast::Parameter& one) { return one.name->id == literal_text(name); };
        const auto found = std::ranges::find_if(function.parameters, is_named);
        if (found == function.parameters.end()) internal_error("there is no such parameter", name->range);
        positions.push_back(static_cast<std::size_t>(found - function.parameters.begin()));
    }
    return positions;
}

std::span<ast::Expr* const> decorators_of(const ast::Node* definition) {
    if (const auto* cls = ast::as<ast::ClassDef>(definition)) return cls->decorators;
    if (const auto* function = ast::as<ast::FunctionDef>(definition)) return function->decorators;
    return {};
}

const Type* descriptor(Engine& engine, const std::string& name, TypeList items) {
    Class* cls = engine.builtin_class(name);
    return engine.types.intern({.kind = Kind::tuple, .cls = cls, .items = std::move(items), .names = cls->annotated});
}

}  // namespace

std::string decorator_name(const ast::Expr& decorator) {
    if (const auto* call = ast::as<ast::Call>(&decorator)) return decorator_name(*call->callee);
    if (const auto* attribute = ast::as<ast::Attribute>(&decorator)) return attribute->name;
    const auto* name = ast::as<ast::Name>(&decorator);
    return name != nullptr ? name->id : "";
}

bool has_decorator(const ast::Node* definition, std::string_view name) {
    return std::ranges::any_of(decorators_of(definition),
                               [&](const ast::Expr* decorator) { return decorator_name(*decorator) == name; });
}

std::string library_name(Engine& engine, Module& module, const ast::Expr& decorator) {
    if (const auto* call = ast::as<ast::Call>(&decorator)) return library_name(engine, module, *call->callee);
    const Type* value = engine.resolve(module, decorator);
    // What a function imports for itself is not resolved, so its spelling has to do.
    if (value == nullptr) return decorator_name(decorator);
    if (value->is(Kind::marker)) return value->names[0];
    if (value->is(Kind::class_value)) return value->cls->is_library ? value->cls->name : "";
    return value->is(Kind::function) && value->function->is_library() ? value->function->name : "";
}

bool has_library_decorator(Engine& engine, Module& module, const ast::Node* definition, std::string_view name) {
    if (module.is_library) return has_decorator(definition, name);
    return std::ranges::any_of(decorators_of(definition), [&](const ast::Expr* decorator) {
        return library_name(engine, module, *decorator) == name;
    });
}

Class& define_library_class(Engine& engine, const ast::ClassDef& node, Module& module) {
    Class& cls = engine.classes.emplace_back();
    cls.is_library = true;
    cls.module = &module;
    cls.node = &node;
    cls.full_name = module.name.starts_with("builtins") ? node.name->id : module.name + "." + node.name->id;
    for (const ast::Expr* decorator : node.decorators) {
        const std::string kind = decorator_name(*decorator);
        const std::string name = text_option(decorator, kind == "named" ? "" : "name");
        if (!name.empty()) cls.full_name = name;
        if (kind == "record") cls.form = Class::Form::record;
        if (kind != "native") continue;
        cls.form = Class::Form::native;
        cls.cpp = text_option(decorator, "");
        const auto is_set = [&](const char* name) {
            const ast::Constant* flag = option(decorator, name);
            return flag != nullptr && flag->integer != 0;
        };
        cls.has_static_arguments = is_set("static");
        cls.widens_rank = is_set("widening");
    }
    cls.name = cls.full_name.substr(cls.full_name.rfind('.') + 1);
    cls.module_name = cls.name == cls.full_name ? "builtins" : cls.full_name.substr(0, cls.full_name.rfind('.'));
    cls.keeps_items_apart = cls.name == "method";
    cls.checks_abstract_methods = cls.full_name == "abc.ABC";
    for (const ast::TypeParameter& parameter : node.type_parameters) cls.type_parameters.push_back(parameter.name->id);
    index_definitions(cls, node.body);
    for (const ast::Stmt* statement : node.body) {
        const auto* field = ast::as<ast::AnnotatedAssign>(statement);
        if (field != nullptr && field->is_simple) cls.annotated.push_back(ast::as<ast::Name>(field->target)->id);
    }
    for (const ast::Expr* base : node.bases) {
        const auto* generic = ast::as<ast::Subscript>(base);
        const Type* value = engine.resolve(module, generic != nullptr ? *generic->object : *base);
        if (value == nullptr) internal_error("this base class is not known", base->range);
        if (value->is(Kind::class_value)) cls.bases.push_back(value->cls);
    }
    if (!link_class(engine, cls)) internal_error("these bases have no consistent order", node.range);
    return cls;
}

const Type* define_library_function(Engine& engine, const std::vector<const ast::Stmt*>& definitions, Module& module,
                                    Class* owner) {
    std::map<std::string, Function*> roles;
    std::string wrapper;
    for (const ast::Stmt* statement : definitions) {
        const auto* node = ast::as<ast::FunctionDef>(statement);
        if (node == nullptr) continue;
        Function& function = engine.function_for(*node, module, owner);
        function.splits_unions = module.definitions.contains("__split__");
        std::string role = "main";
        for (const ast::Expr* decorator : node->decorators) {
            const std::string name = decorator_name(*decorator);
            if (name == "inline") function.is_inline = true;
            if (name == "split") function.splits_unions = true;
            if (name == "consumes") function.consumes_generator = true;
            if (name == "inspects") function.inspected_parameters = named_parameters(function, *decorator);
            if (name == "displays") {
                for (const ast::Expr* parameter : ast::as<ast::Call>(decorator)->arguments) {
                    function.display_parameters.push_back(ast::as<ast::Constant>(parameter)->text);
                }
            }
            if (name == "pure" || name == "reads" || name == "writes") {
                function.primitive = read_primitive(decorator, name, module);
            }
            if (name == "property" || name == "staticmethod" || name == "classmethod") wrapper = name;
            if (name == "setter" || name == "deleter") role = name;
        }
        Function*& first = roles[role];
        if (first == nullptr) first = &function;
        if (first != &function && first->overloads.empty()) internal_error("this needs @overload", first->range());
        if (first != &function || has_decorator(node, "overload")) first->overloads.push_back(&function);
    }
    const auto value = [&](const char* role) {
        Function* function = roles[role];
        return function != nullptr ? engine.types.intern({.kind = Kind::function, .function = function})
                                   : engine.types.none();
    };
    if (wrapper == "property") return descriptor(engine, wrapper, {value("main"), value("setter"), value("deleter")});
    if (wrapper.empty() || roles["main"]->name == "__new__") return value("main");
    return descriptor(engine, wrapper, {value("main")});
}

}  // namespace dy2cpp::types
