// Sends each kind of statement to its rule.
#include "syntax/walk.hpp"
#include "types/folding.hpp"
#include "types/limits.hpp"

namespace dy2cpp::types {
namespace {

template <class T>
const T& as(const ast::Stmt& statement) {
    return static_cast<const T&>(statement);
}

Value execute_if(Typer& t, const ast::If& node) {
    Condition condition = test(t, *node.condition);
    const auto run_arm = [&](bool outcome) {
        t.environment = std::move(outcome ? condition.if_true : condition.if_false);
        return run_block(t, outcome ? node.body : node.orelse);
    };
    if (const bool* known = condition.truth.type->constant<bool>()) return run_arm(*known);
    std::vector<Edge> edges = branch_on(
        t, condition.truth, [&] { return run_arm(true); }, [&] { return run_arm(false); });
    return edges.empty() ? path_ended : merge(t, edges, live_after(t, node));
}

void execute_assign(Typer& t, const ast::Assign& node) {
    const auto items = node.targets.size() == 1 ? unpacked_display(t, *node.value, *node.targets[0]) : std::nullopt;
    const Value value = items ? *items : evaluate(t, *node.value);
    for (const ast::Expr* target : node.targets) assign_to(t, *target, value);
}

void execute_kind(Typer& t, const ast::Stmt& node) {
    using ast::Kind;
    switch (node.kind) {
        case Kind::ExpressionStatement: evaluate(t, *as<ast::ExpressionStatement>(node).value); return;
        case Kind::Assign: return execute_assign(t, as<ast::Assign>(node));
        case Kind::AugmentedAssign: return execute_augmented(t, as<ast::AugmentedAssign>(node));
        case Kind::AnnotatedAssign: {
            const auto& assign = as<ast::AnnotatedAssign>(node);
            if (assign.value != nullptr) assign_to(t, *assign.target, evaluate(t, *assign.value));
            return;
        }
        case Kind::Delete:
            for (const ast::Expr* target : as<ast::Delete>(node).targets) delete_target(t, *target);
            return;
        case Kind::Pass:
        case Kind::Global:
        case Kind::Nonlocal: return;
        case Kind::Raise: return execute_raise(t, as<ast::Raise>(node));
        case Kind::While: return execute_while(t, as<ast::While>(node));
        case Kind::IndexedWhile: return execute_for(t, as<ast::IndexedWhile>(node));
        case Kind::Produce: return t.frame->produce(as<ast::Produce>(node));
        case Kind::Try: return execute_try(t, as<ast::Try>(node));
        case Kind::FunctionDef: return execute_def(t, as<ast::FunctionDef>(node));
        case Kind::ClassDef: return execute_class(t, as<ast::ClassDef>(node));
        case Kind::Import: return execute_import(t, as<ast::Import>(node));
        case Kind::ImportFrom: return execute_import_from(t, as<ast::ImportFrom>(node));
        case Kind::TypeAlias: return store_name(t, *as<ast::TypeAlias>(node).name, {t.types.marker("TypeAliasType")});
        case Kind::For: t.refuse("'async for' is not supported", "use an ordinary loop");
        case Kind::With:
            if (as<ast::With>(node).is_async) t.refuse("'async with' is not supported", "use an ordinary 'with'");
            t.refuse("this 'with' statement nests too deeply", "move its body into a function");
        default: t.refuse("this statement is not supported here");
    }
}

/// Goes on after a statement that failed, with its targets unbound, to find errors that do not follow from that one.
void execute_and_recover(Typer& t, const ast::Stmt& statement) {
    Environment before = t.environment;
    t.ended_in_error = false;
    try {
        execute_kind(t, statement);
    } catch (const PathEnded&) {
        if (!t.ended_in_error) throw;
        t.environment = std::move(before);
        const auto* assign = ast::as<ast::Assign>(&statement);
        for (const ast::Expr* target : assign != nullptr ? assign->targets : std::vector<ast::Expr*>{}) {
            if (const auto* name = ast::as<ast::Name>(target)) t.environment.erase(&local_for(t, *name->symbol));
        }
    }
}

/// The statements that may jump come first.
Value run_kind(Typer& t, const ast::Stmt& node) {
    using ast::Kind;
    switch (node.kind) {
        case Kind::Break: return end_with_jump(t, t.frame->break_target, t.none());
        case Kind::Continue: return end_with_jump(t, t.frame->continue_target, t.none());
        case Kind::Return: return execute_return(t, as<ast::Return>(node).value, as<ast::Return>(node).is_implicit);
        case Kind::Exit: return execute_return(t, as<ast::Exit>(node).value, false);
        case Kind::If: return execute_if(t, as<ast::If>(node));
        default: break;
    }
    const bool is_simple =
        node.kind == Kind::Assign || node.kind == Kind::ExpressionStatement || node.kind == Kind::AugmentedAssign;
    const bool recovers = t.engine.is_recovering && is_simple && t.handled.empty() && !t.module().is_library;
    (recovers ? execute_and_recover : execute_kind)(t, node);
    return t.none();
}

void require_work_within_limit(const Engine& engine) {
    const std::size_t work =
        engine.nodes.statements_made() + limits::work_per_specialisation * engine.specialisations.size();
    std::size_t allowed = limits::base_work;
    if (work <= allowed) return;
    for (const Module& module : engine.modules) {
        if (module.is_library || module.tree == nullptr || module.tree->body.empty()) continue;
        allowed += limits::work_per_byte * module.tree->body.back()->range.end;
    }
    if (work <= allowed) return;
    throw LimitExceeded{{{},
                         "the program grows too large here, as each function and loop is copied for its types",
                         "give fewer combinations of types to functions, and nest fewer loops over mixed tuples"}};
}

Value run_statement(Typer& t, const ast::Stmt& statement) {
    const At at(t, statement);
    // Leniency towards one operation does not reach the statements of the user's code that it runs.
    if (!t.module().is_library) t.is_lenient = false;
    try {
        if (!t.module().is_library) require_work_within_limit(t.engine);
        return run_kind(t, statement);
    } catch (const TypeTooDeep&) {
        t.refuse("the type of a value here nests too deeply, or without end",
                 "use a class or a list for a recursive structure, rather than nested tuples");
    } catch (LimitExceeded& exceeded) {
        SourceRange& range = exceeded.diagnostic.range;
        if (range.file == nullptr && statement.range.in_user_code()) range = statement.range;
        throw;
    }
}

}  // namespace

Value run_block(Typer& t, const ast::Block& block) {
    for (const ast::Stmt* statement : block) {
        if (run_statement(t, *statement) == path_ended) return path_ended;
    }
    return t.none();
}

void execute(Typer& t, const ast::Block& block) {
    if (run_block(t, block) == path_ended) throw PathEnded{};
}

void execute(Typer& t, const ast::Stmt& statement) {
    if (run_statement(t, statement) == path_ended) throw PathEnded{};
}

}  // namespace dy2cpp::types
