// Types a function's body, as a specialisation of its own or in place of a call.
#include <span>

#include "syntax/walk.hpp"
#include "types/declared_shapes.hpp"
#include "types/places.hpp"

namespace dy2cpp::types {
namespace {

constexpr int max_inline_depth = 200;
/// A result is recomputed on each run, which sheds guesses made from cells that were still empty. After this many
/// runs it only grows, so that it must settle.
constexpr int runs_before_accumulating = 12;
/// A result this deep may be a tuple that nests without end, which only joining can tell.
constexpr int depth_before_accumulating = 2;
constexpr int max_runs = 2000;

enum GeneratorCell : std::uint8_t { yielded, sent, returned };

Cell* generator_cell(Typer& t, GeneratorCell which) { return t.cell_at(&t.specialisation.root, which); }

bool is_static_parameter(const Function& function, const ast::Parameter& parameter) {
    const auto* generic = ast::as<ast::Subscript>(parameter.annotation);
    const ast::Expr* form = generic != nullptr ? generic->object : parameter.annotation;
    return function.is_library() && form != nullptr && decorator_name(*form) == "Static";
}

/// Whether `**kwargs` can stay a record that keeps each value's type, because it is forwarded and never changed.
bool keeps_keywords_static(const Function& function, const ast::Symbol* symbol) {
    static const std::set<std::string> mutators{"clear", "pop", "popitem", "setdefault", "update"};
    bool is_forwarded = function.is_library();
    bool is_changed = false;
    const auto is_it = [&](const ast::Expr* expression) {
        const auto* name = ast::as<ast::Name>(expression);
        return name != nullptr && name->symbol == symbol;
    };
    const auto changes_it = [&](const ast::Expr* target) {
        const auto* item = ast::as<ast::Subscript>(target);
        return item != nullptr && is_it(item->object);
    };
    ast::walk(*function.node, [&](const ast::Node& node) {
        if (const auto* call = ast::as<ast::Call>(&node)) {
            is_forwarded |=
                std::ranges::any_of(call->keywords, [&](const auto& k) { return k.name.empty() && is_it(k.value); });
            const auto* callee = ast::as<ast::Name>(call->callee);
            const bool is_built_in =
                callee != nullptr && callee->symbol->bindings.empty() && callee->id != "isinstance";
            is_changed |= !function.is_library() && !is_built_in && std::ranges::any_of(call->arguments, is_it);
        } else if (const auto* attribute = ast::as<ast::Attribute>(&node)) {
            is_changed |= is_it(attribute->object) && mutators.contains(attribute->name);
        } else if (const auto* assign = ast::as<ast::Assign>(&node)) {
            is_changed |=
                std::ranges::any_of(assign->targets, changes_it) || (!function.is_library() && is_it(assign->value));
        } else if (const auto* update = ast::as<ast::AugmentedAssign>(&node)) {
            is_changed |= changes_it(update->target) || is_it(update->target);
        } else if (const auto* deletion = ast::as<ast::Delete>(&node)) {
            is_changed |= std::ranges::any_of(deletion->targets, changes_it);
        }
        return true;
    });
    return is_forwarded && !is_changed;
}

const ast::Block* body_of(const Function& function) {
    if (function.node == nullptr) return &function.module->tree->body;
    const auto* definition = ast::as<ast::FunctionDef>(function.node);
    return definition != nullptr ? &definition->body : nullptr;
}

/// Runs the body of the current frame's function. Every path that returns jumps to the frame's exit.
Value run_body(Typer& t, Value callee) {
    Function& function = *t.frame->function;
    const ast::Block* body = body_of(function);
    if (body != nullptr && function.liveness == nullptr) function.liveness = std::make_unique<syntax::Liveness>(*body);
    const auto* generator = ast::as<ast::Comprehension>(function.node);
    if (function.scope != nullptr && generator == nullptr) enter_scope(t, *function.scope);
    if (is_function(callee.type)) bind_captures(t, callee);
    for (std::size_t i = 0; i < function.parameters.size(); ++i) {
        const ast::Symbol* symbol = function.parameters[i].name->symbol;
        Value value = t.frame->arguments[i];
        if (function.parameters[i].passing == ast::Parameter::Passing::double_star && value.type->is(Kind::tuple) &&
            !keeps_keywords_static(function, symbol)) {
            const At at(t, *function.parameters[i].name);
            value = call_method(t, value, "copy");
        }
        bind_parameter(t, *symbol, value);
    }

    const auto* definition = ast::as<ast::FunctionDef>(function.node);
    if (definition != nullptr && definition->is_async)
        t.refuse("'async def' is not supported", "use an ordinary function");
    if (body != nullptr) {
        if (run_block(t, *body) == path_ended) return path_ended;
    } else if (generator != nullptr) {
        const At at(t, *generator);
        run_generator(t, *generator, cursor_over(t, t.frame->arguments[0]),
                      [&](Value item) { evaluate_yield(t, item); });
    } else {
        const auto* lambda = ast::as<ast::Lambda>(function.node);
        const ast::Expr& result = lambda != nullptr ? *lambda->body : *static_cast<const ast::Expr*>(function.node);
        const At at(t, result);
        return end_with_jump(t, t.frame->exit, evaluate(t, result));
    }
    return end_with_jump(t, t.frame->exit, t.none());
}

void describe(ir::Function& code, const Function& function) {
    code = {};
    code.name = function.name;
    code.module = function.module->name;
    code.range = function.range();
    code.is_library = function.is_library();
    code.is_generator = function.is_generator();
    if (const ast::Block* body = body_of(function)) code.docstring = ast::docstring(*body).value_or("");
    if (function.is_method) code.owner = function.owner->name;
    const ast::Scope* outer = function.scope != nullptr ? function.scope->parent : nullptr;
    if (const auto* parent = outer != nullptr ? ast::as<ast::FunctionDef>(outer->owner) : nullptr) {
        if (outer->form == ast::Scope::Form::function) code.owner = parent->name->id;
    }
}

/// Makes the IR parameters. An argument with one value needs none.
Value declare_parameters(Typer& t, ir::Function& code) {
    const Function& function = *t.frame->function;
    const TypeList& types = t.specialisation.arguments;
    Value callee;
    for (std::size_t i = 0; i < types.size(); ++i) {
        Value value{t.types.canonical(types[i])};
        if (!value.type->has_one_value) {
            const bool is_named = i > 0 && i <= function.parameters.size();
            value.variable = is_named ? version_of(t, local_for(t, *function.parameters[i - 1].name->symbol),
                                                   t.types.widen(value.type))
                                      : t.variable(value.type, i == 0 ? "closure" : "source");
            code.is_method = code.is_method || i == 0 || (i == 1 && function.is_method);
            code.parameters.push_back(value.variable);
        }
        if (i == 0) {
            callee = value;
        } else {
            t.frame->arguments.push_back(value);
        }
    }
    return callee;
}

/// A constant argument may be what decides a type, as `keepdims` or an attribute's name does. Rather than track that,
/// a function that is refused for arguments of the general types is tried again with the constants of this call.
Specialisation* with_constants(Typer& t, Specialisation* general, Value callee, const std::vector<Value>& arguments) {
    for (const Reader* caller = &t.specialisation; caller != nullptr; caller = caller->parent) {
        if (static_cast<const Specialisation*>(caller)->function == general->function) return general;
    }
    TypeList types{callee.type};
    for (const Value& argument : arguments) types.push_back(argument.type);
    Specialisation* exact = t.engine.specialise(*general->function, std::move(types), nullptr);
    return exact != nullptr && !exact->is_refused ? exact : general;
}

/// A function that only inspects a container depends on nothing but its contents. So all the containers with equal
/// contents share one specialisation, which is given a stand-in. They have one concrete type in the end.
Value with_fixed_cells(Typer& t, Value container) {
    if (!container.type->is(Kind::native) || container.type->cls->cpp == "dy::generator") return container;
    Type stand_in = *container.type;
    for (Cell*& cell : stand_in.cells) {
        const Type* contents = t.types.read(cell);
        if (contents->has_cells) return container;
        cell = t.types.fixed_cell(contents);
    }
    container.type = t.types.intern(std::move(stand_in));
    return container;
}

}  // namespace

void type_specialisation(Engine& engine, Specialisation& specialisation) {
    Function& function = *specialisation.function;
    if (specialisation.runs > max_runs)
        internal_error("the types of " + function.name + " do not settle", function.range());
    ir::Function& code = *specialisation.code;
    describe(code, function);
    const NameSet earlier_writes = specialisation.writes;
    Typer t(engine, specialisation);
    // The main module is typed both as a script and as an import, and must define the same classes each time.
    Specialisation& allocator = function.node == nullptr ? *function.specialisations[0] : specialisation;
    Frame frame{.function = &function, .site = &allocator.root};
    t.frame = &frame;
    t.site = frame.site;
    t.block = &code.body;
    t.range = t.inner_range = function.range();

    const Type* result = t.types.never();
    if (function.is_generator()) {
        t.types.store(generator_cell(t, sent), t.types.none());
        Class* cls = engine.builtin_class("Generator");
        const std::vector cells{generator_cell(t, yielded), generator_cell(t, sent), generator_cell(t, returned)};
        t.types.replace(specialisation.result, t.types.intern({.kind = Kind::native, .cls = cls, .cells = cells}));
    }
    const Value callee = declare_parameters(t, code);
    code.declared_shapes = annotated_shapes(engine, function);
    try {
        follow(t, code.body, {}, [&] { return run_body(t, callee); });
        std::vector<Edge> exits = take_jumps(t, {});
        const Type* earlier = specialisation.result->type;
        if (specialisation.runs > runs_before_accumulating || earlier->depth > depth_before_accumulating)
            result = earlier;
        if (function.is_generator()) {
            for (const Edge& exit : exits) t.types.store(generator_cell(t, returned), t.types.widen(exit.value.type));
            result = t.types.read(generator_cell(t, returned));
        } else {
            for (const Edge& exit : exits) result = t.types.join(result, exit.value.type);
            t.types.replace(specialisation.result, result);
        }
        for (const Edge& exit : exits) {
            t.block = &exit.end->body;
            t.range = exit.end->range;
            t.statement(StmtOp::return_value, t.operand(t.convert(exit.value, result)));
        }
    } catch (const TypeTooDeep&) {
        t.findings.push_back(
            {.form = Finding::Form::refusal,
             .diagnostic = {function.range(), "the type that '" + function.name + "' returns nests without end",
                            "use a class or a list for a recursive structure, rather than nested tuples"}});
    }
    code.result = engine.handle(specialisation.result->type);
    if (specialisation.writes != earlier_writes) t.types.notify(specialisation.result);
    if (function.is_generator()) note_unseen_writes(engine, specialisation.writes);
    specialisation.is_refused = std::ranges::any_of(t.findings, [](const Finding& finding) {
        return finding.form == Finding::Form::refusal || (finding.callee != nullptr && finding.callee->is_refused);
    });
    specialisation.findings = std::move(t.findings);
}

Value call_specialised(Typer& t, Value callee, Function& function, std::vector<Value> arguments) {
    for (const std::size_t i : function.inspected_parameters) arguments[i] = with_fixed_cells(t, arguments[i]);
    TypeList types{callee.type};
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (t.deferred.contains(arguments[i].variable)) throw CannotFuse{arguments[i].variable};
        const Type* type = arguments[i].type;
        const bool is_kept = type->is(Kind::none) ||
                             (i < function.parameters.size() && is_static_parameter(function, function.parameters[i]));
        types.push_back(is_kept ? type : t.types.widen(type));
    }
    Specialisation* target = t.engine.specialise(function, std::move(types), t.here(&function));
    if (target == nullptr) {
        t.refuse("'" + function.name + "' calls itself with ever new types",
                 "keep the types of its arguments the same from call to call");
    }
    if (target->is_refused && !function.is_library()) target = with_constants(t, target, callee, arguments);
    t.note_call(target);
    note_writes(t, target->writes);
    if (target->may_stop_iteration) note_stop_iteration(t);

    std::vector<ir::Expr*> operands;
    for (std::size_t i = 0; i <= arguments.size(); ++i) {
        const Type* wanted = target->arguments[i];
        if (!wanted->has_one_value)
            operands.push_back(t.operand(t.convert(i == 0 ? callee : arguments[i - 1], wanted)));
    }
    // A module that is still running, in an import cycle, has no result yet.
    const Type* result = function.node == nullptr && target->is_running ? t.types.none() : t.types.read(target->result);
    ir::Expr* call = t.expression(ExprOp::call, result, std::move(operands));
    call->function = target->code;
    t.ended_in_error =
        std::ranges::any_of(target->findings, [](const Finding& f) { return f.form != Finding::Form::call; });
    return t.emit(call, result);
}

Value call_inline(Typer& t, Value callee, Function& function, const std::vector<Value>& arguments) {
    if (t.inline_depth > max_inline_depth) t.refuse("'" + function.name + "' is inlined into itself without end");
    ir::Stmt* body = t.statement(StmtOp::block);
    Frame frame{.function = &function, .site = t.here(&function), .exit = {body}, .arguments = arguments};
    // The caller's locals may be many, and only its generator expressions can reach them from here.
    const auto is_deferred = [&](Value argument) { return t.deferred.contains(argument.variable); };
    const bool is_fusing = std::ranges::any_of(arguments, is_deferred);
    Environment outer = is_fusing ? t.environment : Environment{{}, t.environment.places};
    std::vector<Binding> set_aside = is_fusing ? std::vector<Binding>{} : std::move(t.environment.bindings);
    const std::size_t first_jump = t.jumps.size();
    {
        const Override in_frame(t.frame, &frame);
        const Override at_site(t.site, frame.site);
        const Override deeper(t.inline_depth, t.inline_depth + 1);
        const Override own_syntax(t.substitution, {});
        follow(t, body->body, outer, [&] { return run_body(t, callee); });
    }
    for (Jump& pending : std::span(t.jumps).subspan(first_jump)) {
        if (pending.target != frame.exit) continue;
        const auto is_callees = [&](const Binding& binding) { return outer.find(binding.local) == nullptr; };
        std::erase_if(pending.edge.environment.bindings, is_callees);
    }
    const Value result = merge_exits(t, body, std::nullopt);
    if (!is_fusing) t.environment.bindings = std::move(set_aside);
    return result;
}

Value execute_return(Typer& t, const ast::Expr* value, bool is_implicit) {
    const Value result = evaluate_or_none(t, value);
    if (!is_implicit && !t.module().is_library) check_declared_result(t, result);
    return end_with_jump(t, t.frame->exit, result);
}

Value evaluate_yield(Typer& t, Value value) {
    ir::Expr* item = t.operand(stored(t, generator_cell(t, yielded), value));
    const Type* received = t.types.read(generator_cell(t, sent));
    t.environment.places.clear();
    return t.emit(t.expression(ExprOp::yield, received, {item}), received);
}

}  // namespace dy2cpp::types
