// Paths that part and meet. Where a variable arrives with different types, each path converts it on the way in.
//
//     if c: x = 1             if (c) { x_int = 1;   x = convert(x_int); }
//     else: x = None          else   { x_none = {}; x = convert(x_none); }       x: int | None
#include <span>
#include <tuple>

#include "types/places.hpp"

namespace dy2cpp::types {
namespace {

Edge open_edge(Typer& t, Value value) { return {t.statement(StmtOp::block), std::move(t.environment), value}; }

bool shares_storage(const Binding& left, const Binding& right) {
    return left.storage.variable == right.storage.variable &&
           (left.storage.variable != nullptr || left.type == right.type);
}

Binding joined_binding(Typer& t, const std::vector<const Binding*>& arrivals, bool is_missing_somewhere) {
    Binding result = *arrivals[0];
    const bool stays =
        std::ranges::all_of(arrivals, [&](const Binding* other) { return shares_storage(result, *other); });
    result.may_be_unbound = is_missing_somewhere;
    for (const Binding* arrival : arrivals) {
        // Storage that may never have been assigned cannot be trusted to hold the narrowed type when it is moved.
        const bool is_trusted = stays || !arrival->may_be_unbound;
        result.type = t.types.join(result.type, is_trusted ? arrival->type : arrival->storage.type);
        result.may_be_unbound = result.may_be_unbound || arrival->may_be_unbound;
    }
    if (stays) return result;

    std::vector<const Binding*> homes = arrivals;
    homes.insert(homes.begin(), t.pinned.find(result.local));
    const auto home = std::ranges::find_if(homes, [&](const Binding* candidate) {
        return candidate != nullptr && !candidate->is_alias && t.types.fits(result.type, candidate->storage.type);
    });
    const Type* type = t.types.widen(result.type);
    result.storage = home != homes.end() ? (*home)->storage : Value{type, version_of(t, *result.local, type)};
    result.is_alias = false;
    return result;
}

Keep by_liveness(const Typer& t, const ast::Stmt& statement, bool at_head) {
    std::vector<std::tuple<const Frame*, const ast::Stmt*, bool>> points{{t.frame, &statement, at_head}};
    if (at_head && t.frame->produce) {
        for (const auto& [frame, loop] : t.fused_consumers) points.emplace_back(frame, loop, true);
    }
    return [points](const Binding& binding) {
        const ast::Symbol& symbol = *binding.local->symbol;
        // A loop of a comprehension assigns its variables before it reads them.
        if (symbol.scope->form == ast::Scope::Form::comprehension && binding.may_be_unbound) return false;
        if (binding.local->is_boxed) return true;
        for (const auto& [frame, point, is_head] : points) {
            const auto own = frame->site->locals.find(&symbol);
            const syntax::Liveness* liveness = frame->function->liveness.get();
            if (own == frame->site->locals.end() || &own->second != binding.local || liveness == nullptr) continue;
            if (symbol.scope != frame->function->scope) return true;
            return is_head ? liveness->is_live_at_head(*point, symbol) : liveness->is_live_after(*point, symbol);
        }
        return true;
    };
}

}  // namespace

Keep live_after(const Typer& t, const ast::Stmt& statement) { return by_liveness(t, statement, false); }
Keep live_at_head(const Typer& t, const ast::Stmt& statement) { return by_liveness(t, statement, true); }

std::optional<Edge> follow(Typer& t, ir::Block& block, Environment environment, const Action& action) {
    const Override in_block(t.block, &block);
    t.environment = std::move(environment);
    try {
        const Value value = action();
        return value != path_ended ? std::optional(open_edge(t, value)) : std::nullopt;
    } catch (const PathEnded&) {
        return std::nullopt;
    }
}

Value end_with_jump(Typer& t, Target target, Value value) {
    t.jumps.push_back({target, open_edge(t, value)});
    t.ended_in_error = false;
    return path_ended;
}

void jump(Typer& t, Target target, Value value) {
    std::ignore = end_with_jump(t, target, value);
    throw PathEnded{};
}

std::vector<Edge> take_jumps(Typer& t, Target target) {
    std::vector<Edge> edges;
    for (Jump& pending : t.jumps) {
        if (pending.target == target) edges.push_back(std::move(pending.edge));
    }
    std::erase_if(t.jumps, [&](const Jump& pending) { return pending.target == target; });
    return edges;
}

void close_jumps(Typer& t, const std::vector<Edge>& edges, Target target) {
    for (const Edge& edge : edges) {
        const Override in_edge(t.block, &edge.end->body);
        const Override at_edge(t.range, edge.end->range);
        t.statement(target.repeats ? StmtOp::repeat : StmtOp::leave)->destination = target.statement;
    }
}

Environment joined(Typer& t, const std::vector<const Environment*>& environments, const Keep& keep) {
    // Each environment is in order, so they are read side by side.
    std::vector<std::span<const Binding>> unread;
    for (const Environment* environment : environments) unread.emplace_back(environment->bindings);
    Environment result{{}, common_places(environments)};
    std::vector<const Binding*> arrivals;
    while (true) {
        std::erase_if(unread, [](std::span<const Binding> rest) { return rest.empty(); });
        if (unread.empty()) return result;
        const Local* oldest = std::ranges::min(unread, {}, [](auto rest) { return rest[0].local->id; })[0].local;
        arrivals.clear();
        for (std::span<const Binding>& rest : unread) {
            if (rest[0].local == oldest) arrivals.push_back(std::exchange(rest, rest.subspan(1)).data());
        }
        Binding first = *arrivals[0];
        first.may_be_unbound = arrivals.size() < environments.size();
        if (!keep || keep(first)) result.bindings.push_back(joined_binding(t, arrivals, first.may_be_unbound));
    }
}

void conform(Typer& t, Edge& edge, const Environment& environment) {
    const Override in_edge(t.block, &edge.end->body);
    const Override at_edge(t.range, edge.end->range);
    for (const Binding& wanted : environment.bindings) {
        const Binding* held = edge.environment.find(wanted.local);
        if (held == nullptr || shares_storage(*held, wanted)) continue;
        Binding source = *held;
        if (source.may_be_unbound) source.type = source.storage.type;
        t.assign(t.place(wanted.storage), t.operand(t.convert(read_binding(t, source), wanted.storage.type)));
    }
}

Value merge(Typer& t, std::vector<Edge>& edges, const Keep& keep) {
    if (edges.empty()) throw PathEnded{};
    std::vector<const Environment*> environments;
    const Type* type = t.types.never();
    for (const Edge& edge : edges) {
        environments.push_back(&edge.environment);
        type = t.types.join(type, edge.value.type);
    }
    Environment environment = joined(t, environments, keep);
    const Value result{type, type->has_one_value ? nullptr : t.variable(type, "")};
    for (Edge& edge : edges) {
        if (result.variable != nullptr) {
            const Override in_edge(t.block, &edge.end->body);
            const Override at_edge(t.range, edge.end->range);
            t.assign(t.place(result), t.operand(t.convert(edge.value, type)));
        }
        conform(t, edge, environment);
    }
    t.environment = std::move(environment);
    return result.variable != nullptr ? t.emit(t.place(result), type) : result;
}

Value merge_exits(Typer& t, ir::Stmt* statement, std::optional<Edge> fall_through, const Keep& keep) {
    std::vector<Edge> edges = take_jumps(t, {statement});
    // A lone exit at the very end needs neither the jump nor the block, which is flattened later.
    if (edges.size() + (fall_through ? 1 : 0) == 1 && statement->op == StmtOp::block && !keep) {
        Edge& only = fall_through ? *fall_through : edges[0];
        if (statement->body.back() == only.end) {
            t.environment = std::move(only.environment);
            return only.value;
        }
    }
    const std::size_t leaving = edges.size();
    if (fall_through) edges.push_back(std::move(*fall_through));
    const Value result = merge(t, edges, keep);
    edges.resize(leaving);
    close_jumps(t, edges, {statement});
    return result;
}

std::vector<Edge> branch_on(Typer& t, Value truth, const Action& if_true, const Action& if_false) {
    ir::Stmt* branch = t.statement(StmtOp::branch, t.operand(truth));
    Environment entry = std::move(t.environment);
    const Override conditional(t.condition_depth, t.condition_depth + 1);
    std::vector<Edge> edges;
    if (auto edge = follow(t, branch->body, entry, if_true)) edges.push_back(std::move(*edge));
    if (auto edge = follow(t, branch->orelse, std::move(entry), if_false)) edges.push_back(std::move(*edge));
    return edges;
}

Value choose(Typer& t, Value truth, const Action& if_true, const Action& if_false, const Keep& keep) {
    if (const bool* known = truth.type->constant<bool>()) return *known ? if_true() : if_false();
    std::vector<Edge> edges = branch_on(t, truth, if_true, if_false);
    return merge(t, edges, keep);
}

void tolerate(Typer& t, std::size_t first) {
    for (std::size_t i = first; i < t.findings.size(); ++i) t.findings[i].is_tolerated = true;
}

Value dispatch(Typer& t, Value value, const std::function<Value(Value)>& action) {
    if (!value.type->is(Kind::alternatives)) {
        const Override lenient(t.is_lenient, t.is_lenient || value.type->is_vacant);
        return action(value);
    }
    const TypeList& members = value.type->items;
    const Environment entry = t.environment;
    const std::size_t first_finding = t.findings.size();
    bool works_for_some = false;
    std::vector<Edge> edges;
    ir::Block* rest = t.block;
    for (std::size_t i = 0; i < members.size(); ++i) {
        ir::Block* arm = rest;
        if (i + 1 < members.size()) {
            const Override in_rest(t.block, rest);
            ir::Expr* holds = t.expression(ExprOp::holds, t.bool_type(), {t.operand(value)});
            holds->index = i;
            ir::Stmt* branch = t.statement(StmtOp::branch, t.operand(t.emit(holds, t.bool_type())));
            arm = &branch->body;
            rest = &branch->orelse;
        }
        const Override at_member(t.site, t.site->child(t.node, -1 - members[i]->family));
        const Override conditional(t.condition_depth, t.condition_depth + 1);
        const std::size_t before = t.findings.size();
        auto edge = follow(t, *arm, entry, [&] { return action(t.convert(value, members[i])); });
        const bool failed = !edge && t.findings.size() > before && t.findings.back().form == Finding::Form::failure;
        works_for_some = works_for_some || !failed;
        if (edge) edges.push_back(std::move(*edge));
    }
    if (works_for_some) {
        tolerate(t, first_finding);
    } else if (members[0]->is(Kind::none)) {
        // The failure of another member says more than that of None.
        t.findings[first_finding].is_tolerated = true;
    }
    return merge(t, edges);
}

const Type* try_out(Typer& t, const Action& action) {
    const Typer::Checkpoint point = t.checkpoint();
    ir::Block discarded;
    const std::optional<Edge> edge = follow(t, discarded, t.environment, action);
    t.roll_back(point);
    t.engine.nodes.discard(discarded);
    return edge ? edge->value.type : t.types.never();
}

}  // namespace dy2cpp::types
