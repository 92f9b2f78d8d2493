// `try` and `raise`. A handler sees every type that the body may have left in a variable, so such a variable is
// pinned to storage that holds them all. A `finally` is typed once for each way out.
//
//     try: return f()            block { try { result = f(); leave } catch (e) { g(); raise e } }
//     finally: g()               g(); return result
#include "types/intrinsics.hpp"

namespace dy2cpp::types {
namespace {

using Log = std::vector<std::pair<const Frame*, Binding>>;

struct Guarded {
    ir::Stmt* attempt;
    std::optional<Edge> completed;
    Environment at_handler;
    Value caught;
};

/// What a handler may find, given what the body assigned. Returns false if the storage had to change.
bool absorb(Typer& t, Environment& at_handler, const Log& log, const Keep& keep) {
    bool is_stable = true;
    for (const auto& [frame, assigned] : log) {
        if (frame != t.frame || !keep(assigned) ||
            assigned.local->symbol->scope->form == ast::Scope::Form::comprehension)
            continue;
        Environment known;
        if (const Binding* binding = at_handler.find(assigned.local)) known.set(*binding);
        const Environment seen{{assigned}};
        const Binding both = joined(t, {&known, &seen}, {}).bindings[0];
        is_stable = is_stable && both.storage.variable == assigned.storage.variable &&
                    (known.bindings.empty() || both.storage.variable == known.bindings[0].storage.variable);
        at_handler.set(both);
    }
    return is_stable;
}

Guarded guard(Typer& t, const ast::Try& node, const Class* catches, const std::function<void()>& body) {
    const Keep keep = live_at_head(t, node);
    const Typer::Checkpoint start = t.checkpoint();
    Environment at_handler = joined(t, {&t.environment}, keep);
    at_handler.places.clear();
    Environment pins = t.pinned;
    const Override conditional(t.condition_depth, t.condition_depth + 1);
    while (true) {
        Edge entry{t.statement(StmtOp::block), t.environment, t.none()};
        conform(t, entry, at_handler);
        for (const Binding& wanted : at_handler.bindings) {
            if (Binding* held = t.environment.find(wanted.local)) {
                held->storage = wanted.storage;
                held->is_alias = wanted.is_alias;
            }
            if (!wanted.is_alias) pins.set(wanted);
        }
        ir::Stmt* attempt = t.statement(StmtOp::attempt);
        Log log;
        std::optional<Edge> completed;
        {
            const Override pinning(t.pinned, pins);
            const Override logging(t.assignments, &log);
            completed = follow(t, attempt->body, t.environment, [&] {
                body();
                return t.none();
            });
        }
        if (t.assignments != nullptr) t.assignments->insert(t.assignments->end(), log.begin(), log.end());
        if (absorb(t, at_handler, log, keep)) {
            const Type* type = t.engine.builtin_type("BaseException");
            attempt->exception = catches->exception;
            attempt->caught = t.variable(type, "error");
            return {attempt, std::move(completed), std::move(at_handler), {type, attempt->caught}};
        }
        t.roll_back(start);
    }
}

[[noreturn]] void raise_value(Typer& t, Value exception) {
    t.statement(StmtOp::raise, t.operand(exception));
    t.ended_in_error = false;
    throw PathEnded{};
}

void collect_classes(Typer& t, const Type* type, std::vector<const Class*>& classes) {
    if (type->is(Kind::tuple)) {
        for (const Type* item : type->items) collect_classes(t, item, classes);
    } else if (type->is(Kind::class_value) && type->cls->exception != nullptr) {
        classes.push_back(type->cls);
    } else {
        // Not known yet, or only at run time.
        classes.push_back(t.engine.builtin_class("BaseException"));
    }
}

std::vector<const Class*> caught_classes(Typer& t, const ast::Try::Handler& handler) {
    std::vector<const Class*> classes;
    collect_classes(t, try_out(t, [&] { return evaluate_or_none(t, handler.type); }), classes);
    return classes;
}

/// The nearest of the runtime's classes that all of these derive from.
const Class* common_builtin_base(const std::vector<const Class*>& classes) {
    return *std::ranges::find_if(classes[0]->mro, [&](const Class* base) {
        return base->exception != nullptr && base->exception->is_builtin &&
               std::ranges::all_of(classes, [&](const Class* cls) { return cls->derives_from(base); });
    });
}

void run_handlers(Typer& t, const ast::Try& node, std::size_t index, Value caught, const Class* known_class) {
    if (index == node.handlers.size()) raise_value(t, caught);
    const ast::Try::Handler& handler = node.handlers[index];
    const std::vector<const Class*> classes = caught_classes(t, handler);
    Value matches = t.boolean(true);
    if (handler.type != nullptr) {
        const Value wanted = evaluate(t, *handler.type);
        const auto covers = [&](const Class* cls) { return known_class->derives_from(cls); };
        if (!wanted.type->has_one_value || std::ranges::none_of(classes, covers))
            matches = is_instance(t, caught, wanted);
    }
    const Action handle = [&] {
        const Override handling(t.frame->handled_exception, caught);
        if (handler.name != nullptr) store_name(t, *handler.name, as_raised(t, caught, classes));
        execute(t, handler.body);
        if (handler.name != nullptr) {
            store_name(t, *handler.name, t.none());
            delete_name(t, *handler.name);
        }
        return t.none();
    };
    const Action pass_on = [&] {
        run_handlers(t, node, index + 1, caught, known_class);
        return t.none();
    };
    choose(t, matches, handle, pass_on, node.finally.empty() ? live_after(t, node) : Keep{});
}

void run_with_handlers(Typer& t, const ast::Try& node) {
    if (node.handlers.empty()) return execute(t, node.body);
    std::vector<const Class*> classes;
    std::vector<const Class*> handled = t.handled;
    for (const ast::Try::Handler& handler : node.handlers) {
        const std::vector<const Class*> caught = caught_classes(t, handler);
        classes.insert(classes.end(), caught.begin(), caught.end());
        // The handler that a `with` becomes seldom swallows anything.
        if (ast::as<ast::Helper>(handler.type) == nullptr) handled.insert(handled.end(), caught.begin(), caught.end());
    }
    if (classes.empty()) t.refuse("this handler catches nothing");
    const Class* base = common_builtin_base(classes);

    ir::Stmt* whole = t.statement(StmtOp::block);
    auto end = follow(t, whole->body, t.environment, [&] {
        Guarded guarded = guard(t, node, base, [&] {
            const Override handling(t.handled, handled);
            execute(t, node.body);
        });
        const Override conditional(t.condition_depth, t.condition_depth + 1);
        follow(t, guarded.attempt->orelse, guarded.at_handler, [&]() -> Value {
            run_handlers(t, node, 0, t.emit(t.place(guarded.caught), guarded.caught.type), base);
            jump(t, {whole}, t.none());
        });
        if (!guarded.completed) t.unreachable();
        t.environment = guarded.completed->environment;
        execute(t, node.orelse);
        return t.none();
    });
    merge_exits(t, whole, std::move(end), node.finally.empty() ? live_after(t, node) : Keep{});
}

void run_with_finally(Typer& t, const ast::Try& node) {
    std::int64_t copies = 0;
    const auto run_finally = [&] {
        const Override at_copy(t.site, t.site->child(&node, ++copies));
        execute(t, node.finally);
    };
    ir::Stmt* whole = t.statement(StmtOp::block);
    const std::size_t first_jump = t.jumps.size();
    std::vector<Jump> crossing;
    follow(t, whole->body, t.environment, [&]() -> Value {
        Guarded guarded = guard(t, node, t.engine.builtin_class("BaseException"), [&] { run_with_handlers(t, node); });
        crossing.assign(t.jumps.begin() + static_cast<std::ptrdiff_t>(first_jump), t.jumps.end());
        t.jumps.resize(first_jump);
        follow(t, guarded.attempt->orelse, guarded.at_handler, [&]() -> Value {
            const Value caught = t.emit(t.place(guarded.caught), guarded.caught.type);
            const Override handling(t.frame->handled_exception, caught);
            run_finally();
            raise_value(t, caught);
        });
        if (!guarded.completed) t.unreachable();
        t.environment = guarded.completed->environment;
        run_finally();
        jump(t, {whole}, t.none());
    });

    // Each jump out of the body first leaves one more block, runs its own copy of the clause, and then goes on.
    while (!crossing.empty()) {
        const Target target = crossing[0].target;
        ir::Block inner = std::exchange(whole->body, {});
        follow(t, whole->body, {}, [&]() -> Value {
            ir::Stmt* detour = t.statement(StmtOp::block);
            detour->body = std::move(inner);
            for (Jump& pending : crossing) {
                if (pending.target == target) t.jumps.push_back({{detour}, std::move(pending.edge)});
            }
            std::erase_if(crossing, [&](const Jump& pending) { return pending.target == target; });
            const Value value = merge_exits(t, detour, std::nullopt, [](const Binding&) { return true; });
            run_finally();
            jump(t, target, value);
        });
    }
    merge_exits(t, whole, std::nullopt, live_after(t, node));
}

Value as_exception(Typer& t, Value value) {
    return dispatch(t, value, [&](Value member) {
        if (member.type->is(Kind::class_value) && member.type->cls->exception != nullptr) member = call(t, member, {});
        if (class_of(t, member.type)->exception == nullptr)
            t.fail("TypeError", "exceptions must derive from BaseException");
        return native_part(t, member);
    });
}

/// The usual `raise ValueError(text)` ends the path here, as one statement that reads the same in C++.
Value evaluate_raised(Typer& t, const ast::Raise& node) {
    const auto* made = ast::as<ast::Call>(node.exception);
    if (t.module().is_library || node.cause != nullptr || made == nullptr || made->arguments.size() != 1 ||
        !made->keywords.empty() || made->arguments[0]->kind == ast::Kind::Starred ||
        made->callee->kind != ast::Kind::Name) {
        return evaluate(t, *node.exception);
    }
    const At at(t, *made);
    const Value callee = evaluate(t, *made->callee);
    const ir::ExceptionClass* cls = callee.type->is(Kind::class_value) ? callee.type->cls->exception : nullptr;
    if (cls == nullptr || !cls->is_builtin ||
        find_in_class(t, *callee.type->cls, "__new__").first->name != "BaseException") {
        return evaluate(t, *made);
    }
    const Value message = evaluate(t, *made->arguments[0]);
    if (t.types.widen(message.type) != t.str_type()) return call(t, callee, {{message}});
    t.statement(StmtOp::raise, t.operand(message))->exception = cls;
    t.ended_in_error = false;
    throw PathEnded{};
}

/// The library always names the class when it raises a new `StopIteration`.
bool may_be_stop_iteration(Typer& t, const ast::Expr* raised) {
    if (const auto* made = ast::as<ast::Call>(raised)) raised = made->callee;
    if (ast::as<ast::Helper>(raised) != nullptr) return false;  // The AssertionError of an `assert`.
    const Type* named = raised != nullptr ? t.engine.resolve(t.module(), *raised) : nullptr;
    if (named == nullptr || !named->is(Kind::class_value)) return !t.module().is_library;
    return named->cls->derives_from(t.engine.builtin_class("StopIteration"));
}

}  // namespace

Value as_raised(Typer& t, Value caught, const std::vector<const Class*>& classes) {
    t.types.read(t.engine.exception_registry);
    std::vector<Class*> candidates;
    for (Class* raised : t.engine.raised_classes) {
        const auto is_caught = [&](const Class* cls) { return raised->derives_from(cls); };
        if (std::ranges::any_of(classes, is_caught)) candidates.push_back(raised);
    }
    const bool may_be_builtin =
        std::ranges::any_of(classes, [](const Class* cls) { return cls->exception->is_builtin; });
    const std::function<Value(std::size_t)> from = [&](std::size_t index) -> Value {
        if (index == candidates.size()) {
            if (!may_be_builtin) t.unreachable();
            return caught;
        }
        Class* cls = candidates[index];
        const Action downcast = [&] {
            return t.convert(caught,
                             t.types.intern({.kind = Kind::object, .cls = cls, .object = cls->exception_object}));
        };
        if (!may_be_builtin && index + 1 == candidates.size()) return downcast();
        const Value is_exact =
            identical(t, call_exception_helper(t, "exception_type_of", {caught}), {t.types.class_value(cls)});
        return choose(t, is_exact, downcast, [&] { return from(index + 1); });
    };
    return from(0);
}

Value call_exception_helper(Typer& t, const std::string& name, std::vector<Value> arguments) {
    return call(t, {t.engine.library_value("builtins.exceptions", name)}, {std::move(arguments)});
}

Value exception_type(Typer& t, Value cls) {
    if (!cls.type->is(Kind::class_value)) return cls;
    Class* handle = t.engine.library_value("builtins.exceptions", "ExceptionType")->cls;
    const Type* type = t.types.intern({.kind = Kind::native, .cls = handle});
    ir::Expr* result = t.expression(ExprOp::exception_class, type);
    result->exception = cls.type->cls->exception;
    return t.emit(result, type);
}

void execute_try(Typer& t, const ast::Try& node) {
    if (node.is_star) t.refuse("'except*' is not supported", "catch one exception that holds a list of the others");
    node.finally.empty() ? run_with_handlers(t, node) : run_with_finally(t, node);
}

void execute_raise(Typer& t, const ast::Raise& node) {
    if (may_be_stop_iteration(t, node.exception)) note_stop_iteration(t);
    if (node.exception == nullptr) {
        if (t.frame->handled_exception.type == nullptr) {
            t.refuse("a bare 'raise' must be inside its handler", "pass the exception as an argument and raise that");
        }
        raise_value(t, t.frame->handled_exception);
    }
    const Value exception = as_exception(t, evaluate_raised(t, node));
    if (node.cause != nullptr) {
        dispatch(t, evaluate(t, *node.cause), [&](Value cause) {
            if (!cause.type->is(Kind::none)) call_exception_helper(t, "set_cause", {exception, as_exception(t, cause)});
            return t.none();
        });
    }
    raise_value(t, exception);
}

}  // namespace dy2cpp::types
