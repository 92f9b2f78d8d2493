// Spells an IndexedWhile as a `while` over an index.
//
//     for i, (x, y) in enumerate(zip(xs, f()), 1):     xs_seq, f_seq = _indexables(xs, f())
//         body                                         index = 0
//                                                      try:
//                                              ->          while _has(xs_seq, index) and _has(f_seq, index):
//                                                              i, x, y = index + 1, xs_seq[index], f_seq[index]
//                                                              index += 1
//                                                              body
//                                                      finally:
//                                                          del f_seq, xs_seq
//
// The `finally` closes a generator as soon as the loop is left, as `for` does. A loop over ranges has none.

#include <algorithm>

#include "transforms/loop_source.hpp"
#include "transforms/rewrite.hpp"
#include "transforms/spell/steps.hpp"

namespace dy2cpp::transforms::spell {

using namespace ast;

namespace {

using Form = LoopSource::Form;

bool is_range(const LoopSource& source) {
    return source.form == Form::range || (source.form == Form::reversed && is_range(source.sources.front()));
}

bool is_compound(const LoopSource& source) { return source.form == Form::zip || source.form == Form::enumerate; }

bool is_integer_literal(const Expr* expression) {
    const auto* constant = as<Constant>(expression);
    return constant != nullptr && constant->type == Constant::Type::integer;
}

/// Lists the plain targets of an assignment beside their values, by matching up tuples on the two sides.
void pair_up(Expr* target, Expr* value, Expressions& targets, Expressions& values) {
    const auto* left = as<Tuple>(target);
    const auto* right = as<Tuple>(value);
    const auto is_starred = [](const Expr* item) { return item->kind == Kind::Starred; };
    if (left == nullptr || right == nullptr || left->items.size() != right->items.size() ||
        std::any_of(left->items.begin(), left->items.end(), is_starred)) {
        targets.push_back(target);
        values.push_back(value);
        return;
    }
    for (std::size_t position = 0; position < left->items.size(); ++position) {
        pair_up(left->items[position], right->items[position], targets, values);
    }
}

class LoopSpelling {
public:
    LoopSpelling(Module& module, IndexedWhile& loop, Place place)
        : build_(module, loop.source.range), loop_(loop), place_(place), index_(variable("index")) {}

    Block spell() {
        const Turn turn = open(loop_.source);
        start_index();

        auto* advance = build_.make<AugmentedAssign>();
        advance->target = build_.store(index_);
        advance->value = build_.integer(1);
        auto* result = build_.at(loop_.range).make<While>();
        result->condition = build_.all_of(turn.tests);
        result->body = {assign_targets(turn.item), advance};  // Before the body, so that `continue` is safe.
        append(result->body, loop_.body);
        result->orelse = loop_.orelse;
        append(setup_, with_release(*result));
        return setup_;
    }

private:
    /// What each turn evaluates for one source.
    struct Turn {
        Expressions tests;
        Expr* item = nullptr;
    };

    Symbol* variable(std::string name) const { return build_.variable(place_.scope, std::move(name)); }

    /// Assigns `value` to a new variable, which holds the sequence for `source`.
    Symbol* hold(const LoopSource& source, Expr* value) {
        const LoopSource& inner = source.form == Form::reversed ? source.sources.front() : source;
        Symbol* sequence = variable(inner.form == Form::iterable ? name_after(inner.arguments.front(), "seq")
                                    : inner.form == Form::range  ? name_after(loop_.target, "range")
                                                                 : "seq");
        if (!is_range(source)) held_.push_back(sequence);
        setup_.push_back(build_.assign(sequence, value));
        return sequence;
    }

    Expr* item_of(Symbol* sequence) const { return build_.subscript(build_.load(sequence), build_.load(index_)); }

    Turn turn_over(Symbol* sequence) const {
        return {{build_.call_helper("has", {build_.load(sequence), build_.load(index_)})}, item_of(sequence)};
    }

    /// The value of a source that is one sequence, before anything iterates over it.
    Expr* operand(const LoopSource& source) const {
        if (source.form != Form::reversed || !is_range(source)) return put_together(source, build_);
        auto* backwards = build_.make<Slice>();
        backwards->step = build_.integer(-1);
        return build_.subscript(put_together(source.sources.front(), build_), backwards);
    }

    Turn open(const LoopSource& source) {
        if (source.form == Form::enumerate) return open_enumerate(source);
        if (source.form == Form::zip) return source.arguments.empty() ? open_zip(source) : open_strict_zip(source);
        Expr* value = operand(source);
        return turn_over(hold(source, is_range(source) ? value : build_.call_helper("indexable", {value})));
    }

    Turn open_enumerate(const LoopSource& source) {
        const LoopSource& inner = source.sources.front();
        Expr* start = source.arguments.empty() ? nullptr : source.arguments.front();
        const bool is_computed = start != nullptr && !is_integer_literal(start);
        // A computed start is evaluated after the iterable, but before `iter` is called on it.
        Symbol* waiting = is_computed && inner.form == Form::iterable ? hold(inner, operand(inner)) : nullptr;
        Turn turn = waiting != nullptr ? turn_over(waiting) : open(inner);
        if (is_computed) {
            Symbol* first = variable("start");
            setup_.push_back(build_.assign(first, build_.call_helper("as_index", {start})));
            start = build_.load(first);
        }
        if (waiting != nullptr) {
            setup_.push_back(build_.assign(waiting, build_.call_helper("indexable", {build_.load(waiting)})));
        }
        turn.item = build_.tuple({count_from(start), turn.item});
        return turn;
    }

    Expr* count_from(Expr* start) const {
        if (start == nullptr) return build_.load(index_);
        auto* sum = build_.make<Binary>();
        sum->left = build_.load(index_);
        sum->right = start;
        return sum;
    }

    Turn open_zip(const LoopSource& source) {
        const std::size_t first_statement = setup_.size();
        const std::size_t first_held = held_.size();
        Turn turn;
        Expressions items;
        for (const LoopSource& inner : source.sources) {
            const Turn part = is_compound(inner) ? open(inner) : turn_over(hold(inner, operand(inner)));
            turn.tests.insert(turn.tests.end(), part.tests.begin(), part.tests.end());
            items.push_back(part.item);
        }
        turn.item = build_.tuple(std::move(items));
        const bool is_flat = std::none_of(source.sources.begin(), source.sources.end(), is_compound);
        make_indexable(first_held, is_flat ? first_statement : setup_.size());
        return turn;
    }

    /// One helper makes the tests, so a source inside a strict zip stays whole.
    Turn open_strict_zip(const LoopSource& source) {
        const std::size_t first_held = held_.size();
        Symbol* strict = variable("strict");
        Expressions arguments = {build_.load(index_), build_.load(strict)};
        Expressions items;
        for (const LoopSource& inner : source.sources) {
            Symbol* sequence = hold(inner, operand(inner));
            arguments.push_back(build_.load(sequence));
            items.push_back(item_of(sequence));
        }
        setup_.push_back(build_.assign(strict, build_.call_helper("bool", {source.arguments.front()})));
        make_indexable(first_held, setup_.size());
        return {{build_.call_helper("all_have", std::move(arguments))}, build_.tuple(std::move(items))};
    }

    /// Passes the sequences from `first_held` on through `indexables`. If the statements from `first_statement` on
    /// only assign them, those are merged into the call.
    void make_indexable(std::size_t first_held, std::size_t first_statement) {
        const std::size_t count = held_.size() - first_held;
        if (count == 0) return;
        const Block merged = setup_.size() - first_statement == count ? split_off(setup_, first_statement) : Block{};
        Expressions targets;
        Expressions values;
        for (std::size_t position = 0; position < count; ++position) {
            Symbol* sequence = held_[first_held + position];
            targets.push_back(build_.store(sequence));
            values.push_back(merged.empty() ? build_.load(sequence) : as<Assign>(merged[position])->value);
        }
        setup_.push_back(count == 1 ? build_.assign(targets.front(), build_.call_helper("indexable", values))
                                    : build_.assign(build_.tuple(targets), build_.call_helper("indexables", values)));
    }

    void start_index() {
        auto* last = as<Assign>(setup_.back());
        if (last->targets.front()->kind == Kind::Name) {
            last->targets = {build_.tuple({last->targets.front(), build_.store(index_)})};
            last->value = build_.tuple({last->value, build_.integer(0)});
        } else {
            setup_.push_back(build_.assign(index_, build_.integer(0)));
        }
    }

    Stmt* assign_targets(Expr* item) const {
        Expressions targets;
        Expressions values;
        pair_up(loop_.target, item, targets, values);
        if (targets.size() == 1) return build_.assign(targets.front(), values.front());
        return build_.assign(build_.tuple(std::move(targets)), build_.tuple(std::move(values)));
    }

    /// Lets go of the sequences when `for` would: on every way out, and before the `else`.
    Block with_release(While& loop) {
        if (held_.empty()) return {&loop};
        std::reverse(held_.begin(), held_.end());  // The order in which `zip` drops its iterators.
        if (!loop.orelse.empty()) loop.orelse.insert(loop.orelse.begin(), build_.assign_none(held_));
        if (place_.block_depth + block_depth({&loop}) >= max_block_depth) return {&loop, build_.unbind(held_)};
        auto* attempt = build_.make<Try>();
        attempt->body = {&loop};
        attempt->finally = {build_.unbind(held_)};
        return {attempt};
    }

    Builder build_;
    IndexedWhile& loop_;
    Place place_;
    Symbol* index_;
    Block setup_;
    std::vector<Symbol*> held_;  ///< the sequences, other than ranges
};

}  // namespace

void spell_loops(Module& module) {
    rewrite_each<IndexedWhile>(
        module, [&](IndexedWhile& loop, Place place) { return LoopSpelling(module, loop, place).spell(); });
}

}  // namespace dy2cpp::transforms::spell
