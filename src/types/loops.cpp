// Loops. The body is typed again until the variables' types at its head stop growing.
//
//     total = 0                 first pass: total is 0 at the head, and a float at the end
//     for x in floats:          second pass: total is `int | float` at the head, and nothing more arrives
//         total += x
#include "types/rules.hpp"

namespace dy2cpp::types {
namespace {

constexpr int max_passes = 60;

bool is_settled(Typer& t, const Environment& head, const Environment& next) {
    if (head.places != next.places) return false;
    return std::ranges::equal(head.bindings, next.bindings, [&](const Binding& a, const Binding& b) {
        return a.local == b.local && a.storage.variable == b.storage.variable && a.may_be_unbound == b.may_be_unbound &&
               t.types.canonical(a.type) == t.types.canonical(b.type);
    });
}

/// Starts from what an earlier pass over an enclosing loop found, so that nested loops do not cost exponential time.
Environment first_head(Typer& t, const Site* site, const Keep& keep) {
    Environment seed = t.environment;
    if (const auto earlier = t.loop_heads.find(site); earlier != t.loop_heads.end()) {
        for (const Binding& known : earlier->second.bindings) {
            if (!known.is_alias && (seed.find(known.local) != nullptr || known.may_be_unbound)) seed.set(known);
        }
        seed.places = earlier->second.places;
    }
    return joined(t, {&t.environment, &seed}, keep);
}

/// Types `turn` as the body of a loop. The jumps that leave it stay pending.
void repeat_to_fixed_point(Typer& t, ir::Stmt* loop, Edge entry, const Keep& keep, const Action& turn) {
    const Site* site = t.here(&t.specialisation);
    t.environment = entry.environment;
    Environment head = first_head(t, site, keep);
    const Override conditional(t.condition_depth, t.condition_depth + 1);
    const Typer::Checkpoint start = t.checkpoint();
    for (int pass = 0;; ++pass) {
        if (pass == max_passes)
            t.refuse("the types in this loop keep changing", "give each kind of value its own name");
        const std::optional<Edge> end = follow(t, loop->body, head, turn);
        std::vector<Edge> back_edges = take_jumps(t, {loop, true});
        const std::size_t continuing = back_edges.size();
        if (end) back_edges.push_back(*end);
        std::vector<const Environment*> arrivals{&head};
        for (const Edge& edge : back_edges) arrivals.push_back(&edge.environment);
        Environment next = joined(t, arrivals, keep);
        if (is_settled(t, head, next)) {
            conform(t, entry, head);
            for (Edge& edge : back_edges) conform(t, edge, head);
            back_edges.resize(continuing);
            close_jumps(t, back_edges, {loop, true});
            t.loop_heads[site] = std::move(head);
            return;
        }
        head = std::move(next);
        t.engine.nodes.discard(loop->body);
        t.roll_back(start);
    }
}

/// Where a loop's `break` goes if not to its own end, and which variables are needed once it is exhausted.
struct LoopExit {
    ir::Stmt* past_else = nullptr;
    Keep keep;
};

void with_else(Typer& t, const ast::Stmt& node, const ast::Block& orelse,
               const std::function<void(const LoopExit&)>& loop) {
    if (orelse.empty()) return loop({nullptr, live_after(t, node)});
    ir::Stmt* outer = t.statement(StmtOp::block);
    auto end = follow(t, outer->body, t.environment, [&] {
        loop({outer, live_at_head(t, node)});
        const Override conditional(t.condition_depth, t.condition_depth + 1);
        execute(t, orelse);
        return t.none();
    });
    merge_exits(t, outer, std::move(end), live_after(t, node));
}

/// The frame of every loop: `turns` runs inside a statement that it leaves when exhausted.
void run_loop(Typer& t, const LoopExit& exit, ir::Stmt* (*open)(Typer&, const Cursor*), const Cursor* cursor,
              const std::function<void(ir::Stmt* loop, Edge entry)>& turns) {
    Edge entry{t.statement(StmtOp::block), t.environment, t.none()};
    ir::Stmt* loop = open(t, cursor);
    {
        const Override breaks(t.frame->break_target, {exit.past_else != nullptr ? exit.past_else : loop});
        turns(loop, std::move(entry));
    }
    merge_exits(t, loop, std::nullopt, exit.keep);
}

ir::Stmt* open_loop(Typer& t, const Cursor* cursor) {
    if (cursor == nullptr) return t.statement(StmtOp::loop);
    const bool counts = cursor->form == Cursor::Form::counting;
    ir::Stmt* loop = t.statement(StmtOp::loop, t.operand(counts ? cursor->value : t.integer(0)));
    loop->counter = t.variable(t.int_type(), "index");
    loop->step = counts ? cursor->step : 1;
    return loop;
}

ir::Stmt* open_block(Typer& t, const Cursor* /*cursor*/) { return t.statement(StmtOp::block); }

/// One copy of the body, in a block that `continue` leaves.
void run_turn(Typer& t, const ast::IndexedWhile& node, const Action& item) {
    ir::Stmt* turn = t.statement(StmtOp::block);
    const Override continues(t.frame->continue_target, {turn});
    auto end = follow(t, turn->body, t.environment, [&] {
        assign_to(t, *node.target, item());
        return run_block(t, node.body);
    });
    merge_exits(t, turn, std::move(end), live_at_head(t, node));
}

void unroll(Typer& t, const ast::IndexedWhile& node, const Cursor& cursor, std::size_t length, Target exhausted) {
    const Override repeated(t.condition_depth, t.condition_depth + (t.module().is_library ? 0 : 1));
    for (std::size_t i = 0; i < length; ++i) {
        const Override at_turn(t.site, t.site->child(&node, static_cast<std::int64_t>(i) + 1));
        run_turn(t, node, [&] { return next_item(t, cursor, t.integer(static_cast<std::int64_t>(i)), exhausted); });
    }
    // `zip` asks the iterators before the shortest tuple for one more item.
    for (const Cursor& part : cursor.parts) {
        if (unrolled_length(part) == length) break;
        if (part.is_lazy) next_item(t, part, t.integer(static_cast<std::int64_t>(length)), exhausted);
    }
}

/// Puts the body inside the loops of a generator expression.
void fuse(Typer& t, const ast::IndexedWhile& node, const Cursor& cursor) {
    const bool is_numbered = cursor.form == Cursor::Form::enumerate;
    const Value generator = is_numbered ? cursor.parts[0].value : cursor.value;
    if (!t.frame->function->consumes_generator && !t.is_trial) throw CannotFuse{generator.variable};
    const Value count{t.int_type(), is_numbered ? t.variable(t.int_type(), "count") : nullptr};
    if (is_numbered) t.assign(t.place(count), t.operand(cursor.value));

    const DeferredGenerator source = t.deferred.at(generator.variable);
    Frame* const consumer = t.frame;
    const SourceRange range = t.range;
    auto consumers = t.fused_consumers;
    consumers.emplace_back(consumer, &node);
    const Override fused(t.fused_consumers, consumers);
    const Override in_producer(t.frame, source.frame);
    const FusedProducer outer_producer = t.fused_producer;
    const Override producing(t.fused_producer, {generator.variable, t.handled.size()});
    run_generator(t, *source.node, source.source, [&](Value item) {
        const Override in_consumer(t.frame, consumer);
        const Override consuming(t.fused_producer, outer_producer);
        const Override at_call(t.range, range);
        if (!is_numbered) return run_turn(t, node, [&] { return item; });
        const Value number = t.emit(t.place(count), count.type);
        run_turn(t, node, [&] { return t.make_tuple({number, item}); });
        t.assign(t.place(count), t.operand(binary(t, ast::BinaryOperator::add, number, t.integer(1))));
    });
}

void run_cursor(Typer& t, const ast::IndexedWhile& node, const Cursor& cursor, const LoopExit& exit) {
    const bool is_fused = cursor.form == Cursor::Form::fused ||
                          (cursor.form == Cursor::Form::enumerate && cursor.parts[0].form == Cursor::Form::fused);
    const std::optional<std::size_t> length = is_fused ? std::nullopt : unrolled_length(cursor);
    if (is_fused || length) {
        return run_loop(t, exit, open_block, nullptr, [&](ir::Stmt* turns, Edge entry) {
            follow(t, turns->body, std::move(entry.environment), [&] {
                is_fused ? fuse(t, node, cursor) : unroll(t, node, cursor, *length, {turns});
                return end_with_jump(t, {turns}, t.none());
            });
        });
    }
    run_loop(t, exit, open_loop, &cursor, [&](ir::Stmt* loop, Edge entry) {
        const auto* counted = cursor.form == Cursor::Form::counting ? ast::as<ast::Name>(node.target) : nullptr;
        if (counted != nullptr && counted->id != "_") loop->counter->name = counted->id;
        const Override continues(t.frame->continue_target, {loop, true});
        repeat_to_fixed_point(t, loop, std::move(entry), live_at_head(t, node), [&] {
            const Value index = t.emit(t.place({t.int_type(), loop->counter}), t.int_type());
            assign_to(t, *node.target, next_item(t, cursor, index, {loop}));
            return run_block(t, node.body);
        });
    });
}

void run_while(Typer& t, const ast::While& node, const LoopExit& exit) {
    run_loop(t, exit, open_loop, nullptr, [&](ir::Stmt* loop, Edge entry) {
        const Override continues(t.frame->continue_target, {loop, true});
        repeat_to_fixed_point(t, loop, std::move(entry), live_at_head(t, node), [&] {
            choose(
                t, test(t, *node.condition), [&] { return t.none(); }, [&]() -> Value { jump(t, {loop}, t.none()); });
            return run_block(t, node.body);
        });
    });
}

void run_for(Typer& t, const ast::IndexedWhile& node, const LoopExit& exit) {
    if (t.frame->early_source.first == &node) return run_cursor(t, node, Cursor(t.frame->early_source.second), exit);
    // A generator that only the loop holds is closed when the loop ends, so it gets a scope of its own.
    ir::Stmt* scope = t.statement(StmtOp::block);
    auto end = follow(t, scope->body, t.environment, [&] {
        const Cursor cursor = open_cursor(t, node.source, true);
        scope->is_scope = cursor.is_lazy;
        run_cursor(t, node, cursor, exit);
        return t.none();
    });
    merge_exits(t, scope, std::move(end));
}

}  // namespace

void execute_while(Typer& t, const ast::While& node) {
    with_else(t, node, node.orelse, [&](const LoopExit& exit) { run_while(t, node, exit); });
}

void execute_for(Typer& t, const ast::IndexedWhile& node) {
    with_else(t, node, node.orelse, [&](const LoopExit& exit) { run_for(t, node, exit); });
}

}  // namespace dy2cpp::types
