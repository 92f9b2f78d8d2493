// The first step of scope resolution: which scope each name appears in, and what is done with it there.
#include <utility>

#include "syntax/dispatch.hpp"
#include "syntax/mangle.hpp"
#include "syntax/parser/error.hpp"
#include "syntax/parser/scopes.hpp"
#include "syntax/parser/validate.hpp"
#include "syntax/walk.hpp"

namespace dy2cpp::syntax {
namespace {

using namespace ast;
using Form = Scope::Form;

class NameCollector {
public:
    explicit NameCollector(Module& module) : module_(module) {}

    NameTables run() {
        module_.scope = enter(Form::module, nullptr);
        visit(module_.body);
        return std::move(result_);
    }

private:
    /// Where the collector is. `visit` restores it after each node.
    struct Place {
        ScopeTable* table = nullptr;
        std::string_view class_name = {};
        bool is_in_annotation = false;
        bool is_in_iterable = false;  ///< of a comprehension
    };

    void visit(Node* node) {
        if (node == nullptr) return;
        const Place saved = place_;
        dispatch(*node, [this](auto& concrete) { collect(concrete); });
        place_ = saved;
    }

    template <class T>
    void visit(const std::vector<T*>& nodes) {
        for (Node* node : nodes) visit(node);
    }

    void visit_marked(bool Place::*flag, Expr* node) {
        const bool saved = std::exchange(place_.*flag, true);
        visit(node);
        place_.*flag = saved;
    }

    void annotation(Expr* node) { visit_marked(&Place::is_in_annotation, node); }

    Scope* enter(Form form, const Node* owner) {
        ScopeTable* parent = place_.table;
        const bool is_expression = owner != nullptr && owner->kind < Kind::ExpressionStatement;
        if (is_expression && parent->scope->form == Form::type_parameters &&
            parent->parent->scope->form == Form::class_body) {
            fail(owner->range,
                 "in a class, Python 3.12 allows no lambda or comprehension in a generic or a type alias");
        }
        Scope* scope = module_.make_scope(form, parent != nullptr ? parent->scope : nullptr, owner);
        result_.tables.push_back({scope, parent});
        place_.table = &result_.tables.back();
        return scope;
    }

    NameUsage& mention(Name& name, bool binds) {
        result_.mentions.push_back(
            {&name, mangle(place_.class_name, name.id), place_.table, binds, place_.is_in_annotation});
        return place_.table->names[result_.mentions.back().mangled];
    }

    void bind(Name* name, bool is_import = false) {
        if (name == nullptr) return;
        reject_debug_constant(name->id, name->range);
        NameUsage& usage = mention(*name, true);
        if (usage.is_walrus_target) fail_on_loop_variable(*name);
        usage.is_local = true;
        usage.is_assigned |= !is_import;
    }

    void bind_target(Expr* target) {
        if (auto* name = as<Name>(target)) return bind(name);
        if (const auto* attribute = as<Attribute>(target)) reject_debug_constant(attribute->name, target->range);
        if (target == nullptr || target->kind == Kind::Attribute || target->kind == Kind::Subscript)
            return visit(target);
        visit_children(*target, {.expression = [this](Expr* item) { bind_target(item); }, .block = {}, .pattern = {}});
    }

    void bind_parameter(Name& name) {
        bind(&name);
        if (std::exchange(place_.table->names[result_.mentions.back().mangled].is_parameter, true)) {
            fail(name.range, "there are two parameters named " + in_quotes(name.id));
        }
    }

    [[noreturn]] static void fail_on_loop_variable(const Name& name) {
        fail(name.range, in_quotes(name.id) + " cannot be both a comprehension's loop variable and the target of ':='");
    }

    void collect(Node& node) { visit_children(node, children_); }
    void collect(Name& node) { mention(node, false).is_read = true; }

    // ---------------------------------------------------------------------------------------------------- bindings

    void collect(Assign& node) {
        visit(node.value);
        for (Expr* target : node.targets) bind_target(target);
    }

    void collect(AugmentedAssign& node) {
        bind_target(node.target);
        visit(node.value);
    }

    void collect(AnnotatedAssign& node) {
        visit(node.value);
        annotation(node.annotation);
        auto* name = as<Name>(node.target);
        if (name == nullptr || (!node.is_simple && node.value != nullptr)) return bind_target(node.target);
        reject_debug_constant(name->id, name->range);
        NameUsage& usage = mention(*name, node.value != nullptr);
        if (!node.is_simple) return;
        if ((usage.declared_global != nullptr || usage.declared_nonlocal != nullptr) &&
            place_.table->parent != nullptr) {
            fail(name->range, "a global or nonlocal name cannot be annotated");
        }
        usage.is_local = usage.is_assigned = true;
    }

    void collect(Delete& node) {
        for (Expr* target : node.targets) bind_target(target);
    }

    void collect(For& node) {
        visit(node.iterable);
        bind_target(node.target);
        visit(node.body);
        visit(node.orelse);
    }

    void collect(With& node) {
        for (const With::Item& item : node.items) {
            visit(item.manager);
            bind_target(item.target);
        }
        visit(node.body);
    }

    void collect(Try& node) {
        visit(node.body);
        for (const Try::Handler& handler : node.handlers) {
            visit(handler.type);
            bind(handler.name);
            visit(handler.body);
        }
        visit(node.orelse);
        visit(node.finally);
    }

    void collect(Import& node) { bind_aliases(node.aliases); }
    void collect(ImportFrom& node) { bind_aliases(node.aliases); }

    void bind_aliases(const std::vector<Alias>& aliases) {
        for (const Alias& alias : aliases) bind(alias.target, true);
    }

    void collect(CapturePattern& node) {
        visit(node.pattern);
        bind(node.name);
    }

    void collect(StarPattern& node) { bind(node.name); }

    void collect(MappingPattern& node) {
        visit(node.keys);
        visit(node.values);
        bind(node.rest);
    }

    void collect(Walrus& node) {
        if (place_.is_in_iterable) fail(node.range, "':=' cannot be used in the iterable of a comprehension");
        visit(node.value);
        if (place_.table->scope->form != Form::comprehension) return bind(node.target);

        reject_debug_constant(node.target->id, node.target->range);
        mention(*node.target, true).is_walrus_target = true;
        const std::string& mangled = result_.mentions.back().mangled;
        ScopeTable* home = place_.table;
        for (; home->scope->form == Form::comprehension; home = home->parent) {
            if (home->names[mangled].is_local) fail_on_loop_variable(*node.target);
        }
        if (home->scope->form != Form::module && home->scope->form != Form::function) {
            fail(node.range, "':=' in a comprehension cannot bind a name in a class body or among type parameters");
        }
        NameUsage& usage = home->names[mangled];
        usage.is_local = usage.is_assigned = true;
    }

    void collect(Global& node) {
        for (Name* name : node.names) declare(*name, "global").declared_global = name;
    }

    void collect(Nonlocal& node) {
        if (place_.table->parent == nullptr) fail(node.range, "'nonlocal' is outside a function");
        for (Name* name : node.names) declare(*name, "nonlocal").declared_nonlocal = name;
    }

    NameUsage& declare(Name& name, const std::string& keyword) {
        NameUsage& usage = mention(name, false);
        const std::string subject = in_quotes(name.id);
        if (usage.is_parameter) fail(name.range, subject + " is a parameter, so it cannot be " + keyword);
        if (usage.is_read || usage.is_assigned) {
            fail(name.range,
                 subject + " is " + (usage.is_assigned ? "assigned" : "used") + " before it is declared " + keyword,
                 "move the declaration up");
        }
        if ((keyword == "global" ? usage.declared_nonlocal : usage.declared_global) != nullptr) {
            fail(name.range, subject + " cannot be both global and nonlocal");
        }
        return usage;
    }

    // ------------------------------------------------------------------------------------------------------ scopes

    void collect(FunctionDef& node) {
        bind(node.name);
        visit(node.decorators);
        for (const Parameter& parameter : node.parameters) visit(parameter.default_value);
        enter_type_parameters(node, node.type_parameters, place_.class_name);
        for (const Parameter& parameter : node.parameters) annotation(parameter.annotation);
        annotation(node.returns);
        node.scope = enter_function(node, node.parameters);
        visit(node.body);
    }

    void collect(Lambda& node) {
        for (const Parameter& parameter : node.parameters) visit(parameter.default_value);
        node.scope = enter_function(node, node.parameters);
        visit(node.body);
    }

    Scope* enter_function(const Node& owner, const std::vector<Parameter>& parameters) {
        Scope* scope = enter(Form::function, &owner);
        for (const Parameter& parameter : parameters) bind_parameter(*parameter.name);
        return scope;
    }

    void collect(ClassDef& node) {
        bind(node.name);
        visit(node.decorators);
        enter_type_parameters(node, node.type_parameters, node.name->id);
        visit(node.bases);
        for (const Keyword& keyword : node.keywords) visit(keyword.value);
        node.scope = enter(Form::class_body, &node);
        place_.class_name = node.name->id;
        visit(node.body);
    }

    void collect(TypeAlias& node) {
        bind(node.name);
        enter_type_parameters(node, node.type_parameters, place_.class_name);
        if (node.type_parameters.empty()) enter(Form::type_parameters, &node);
        annotation(node.value);
    }

    void enter_type_parameters(const Node& owner, const std::vector<TypeParameter>& parameters,
                               std::string_view mangling_class) {
        if (parameters.empty()) return;
        enter(Form::type_parameters, &owner);
        const std::string_view saved = std::exchange(place_.class_name, mangling_class);
        for (const TypeParameter& parameter : parameters) bind_parameter(*parameter.name);
        place_.class_name = saved;
        for (const TypeParameter& parameter : parameters) annotation(parameter.bound);
    }

    void collect(Comprehension& node) {
        for (const Comprehension::Clause& clause : node.clauses) {
            visit_marked(&Place::is_in_iterable, clause.iterable);
            if (node.scope == nullptr) node.scope = enter(Form::comprehension, &node);
            bind_target(clause.target);
            visit(clause.conditions);
        }
        node.scope->is_generator = node.result == Comprehension::Result::generator;
        visit(node.key);
        visit(node.value);
    }

    void collect(Yield& node) { collect_yield(node.value); }
    void collect(YieldFrom& node) { collect_yield(node.value); }

    void collect_yield(Expr* value) {
        place_.table->scope->is_generator = true;
        visit(value);
    }

    Module& module_;
    NameTables result_;
    Place place_;
    const ChildVisitor children_ = for_each_node([this](Node& child) { visit(&child); });
};

}  // namespace

NameTables collect_names(Module& module) { return NameCollector(module).run(); }

}  // namespace dy2cpp::syntax
