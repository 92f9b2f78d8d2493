// What a for loop runs over. `enumerate`, `zip` and unit-step `range` cost nothing here; every other iterable goes
// through `indexable`, `has` and `item` in the library.
//
//     enumerate(zip(xs, ys), 1)        if (!has(xs, i) || !has(ys, i)) break;  (1 + i, (item(xs, i), item(ys, i)))
#include <algorithm>

#include "types/nested_tuples.hpp"
#include "types/rules.hpp"

namespace dy2cpp::types {
namespace {

using Form = ast::LoopSource::Form;

/// A longer tuple of mixed types is looped over as a union instead.
constexpr std::size_t max_unrolled = 24;
constexpr std::int64_t max_static_range = 1024;

bool has_mixed_items(Typer& t, const Type* tuple) {
    return std::ranges::any_of(tuple->items,
                               [&](const Type* item) { return t.types.widen(item) != t.types.widen(tuple->items[0]); });
}

/// A library class may loop as the tuple that `__tuple__` gives, unless a subclass has its own `__iter__`.
bool stands_for_tuple(Typer& t, const Type* type) {
    if (user_hook(t, type, "__tuple__") == nullptr) return false;
    const Class* owner = find_in_class(t, *type->cls, "__iter__").first;
    return owner != nullptr && owner->is_library;
}

/// The cursor must be a variable of its own, because testing it may advance it in place.
Cursor indexed(Typer& t, Value cursor, const Type* iterable) {
    if (cursor.type->has_one_value) return {.value = cursor};
    const Value own{cursor.type, t.variable(cursor.type, "items")};
    t.assign(t.place(own), t.operand(cursor));
    const auto is_cursor = [&](const Type* member) { return member->family == cursor.type->family; };
    const bool is_sequence =
        std::ranges::any_of(members_of(iterable), is_cursor) && find_special(t, cursor.type, "__next__") == nullptr;
    return {.value = own, .is_lazy = !is_sequence};
}

const ast::Call* call_of(Typer& t, const ast::Expr* expression, const char* module, const char* name) {
    const auto* call = ast::as<ast::Call>(expression);
    const bool matches = call != nullptr && decorator_name(*call) == name &&
                         t.engine.resolve(t.module(), *call->callee) == t.engine.library_value(module, name);
    return matches ? call : nullptr;
}

bool is_unrolled(Typer& t, const ast::LoopSource& source) {
    return source.form == Form::iterable && call_of(t, source.arguments[0], "intrinsics", "unrolled") != nullptr;
}

Value as_index(Typer& t, const ast::Expr& expression) {
    const Value value = evaluate(t, expression);
    return t.types.widen(value.type) == t.int_type() ? value : call_lowering(t, "as_index", {value});
}

Cursor open_range(Typer& t, const ast::LoopSource& source, bool may_count) {
    std::vector<Value> bounds;
    for (const ast::Expr* argument : source.arguments) bounds.push_back(as_index(t, *argument));
    const std::optional<std::int64_t> step = bounds.size() == 3 ? constant_index(bounds[2].type) : 1;
    if (!may_count || (step != 1 && step != -1)) return cursor_over(t, call_builtin(t, "range", bounds));
    if (bounds.size() == 1) bounds.insert(bounds.begin(), t.integer(0));
    return {.form = Cursor::Form::counting, .value = bounds[0], .stop = bounds[1], .step = static_cast<int>(*step)};
}

/// A loop over `numba.prange(...)` is one over a range, with a mark for the optimiser.
std::optional<Cursor> open_parallel_range(Typer& t, const ast::LoopSource& source, bool may_count) {
    const ast::Call* prange =
        source.form == Form::iterable ? call_of(t, source.arguments[0], "numba", "prange") : nullptr;
    if (prange == nullptr || !prange->keywords.empty() || prange->arguments.empty() || prange->arguments.size() > 3) {
        return std::nullopt;
    }
    const auto is_starred = [](const ast::Expr* argument) { return ast::as<ast::Starred>(argument) != nullptr; };
    if (std::any_of(prange->arguments.begin(), prange->arguments.end(), is_starred)) return std::nullopt;
    Cursor cursor = open_range(t, {Form::range, source.range, {}, prange->arguments}, may_count);
    call(t, {t.engine.library_value("numba", "_request_threads")}, {});
    return cursor;
}

void leave_unless(Typer& t, Value condition, Target exhausted) {
    choose(
        t, truth(t, condition), [&] { return t.none(); }, [&]() -> Value { jump(t, exhausted, t.none()); });
}

void require_item(Typer& t, const Cursor& cursor, Value index, Target exhausted) {
    if (cursor.form == Cursor::Form::indexed)
        leave_unless(t, call_method(t, cursor.value, "__has__", {index}), exhausted);
    for (const Cursor& part : cursor.parts) require_item(t, part, index, exhausted);
}

Value fetch(Typer& t, const Cursor& cursor, Value index, std::optional<Target> exhausted) {
    switch (cursor.form) {
        case Cursor::Form::fixed: return t.item(cursor.value, static_cast<std::size_t>(*constant_index(index.type)));
        case Cursor::Form::indexed:
            if (exhausted) require_item(t, cursor, index, *exhausted);
            return call_method(t, cursor.value, "__item__", {index});
        case Cursor::Form::enumerate: {
            const Value item = fetch(t, cursor.parts[0], index, exhausted);
            const bool from_zero = constant_index(cursor.value.type) == 0;
            return t.make_tuple({from_zero ? index : binary(t, ast::BinaryOperator::add, index, cursor.value), item});
        }
        case Cursor::Form::zip: {
            std::vector<Value> items;
            for (const Cursor& part : cursor.parts) items.push_back(fetch(t, part, index, exhausted));
            return t.make_tuple(items);
        }
        default: throw CannotFuse{cursor.value.variable};
    }
}

Value static_range(Typer& t, const ast::Call& call) {
    std::vector<std::int64_t> bounds;
    for (const ast::Expr* argument : call.arguments) {
        const auto bound = constant_index(evaluate(t, *argument).type);
        if (!bound || std::abs(*bound) > max_static_range) t.refuse("this count must be a small constant");
        bounds.push_back(*bound);
    }
    if (bounds.size() == 1) bounds.insert(bounds.begin(), 0);
    const std::int64_t step = bounds.size() == 3 ? bounds[2] : 1;
    std::vector<Value> items;
    for (std::int64_t i = bounds[0]; step > 0 ? i < bounds[1] : i > bounds[1]; i += step) items.push_back(t.integer(i));
    return t.make_tuple(items);
}

}  // namespace

Cursor cursor_over(Typer& t, Value iterable) {
    const Type* type = iterable.type;
    if (stands_for_tuple(t, type)) return cursor_over(t, call_method(t, iterable, "__tuple__"));
    if (t.deferred.contains(iterable.variable) && type->is(Kind::native))
        return {.form = Cursor::Form::fused, .value = iterable};
    if (is_fixed_tuple(t, type) &&
        (type->items.empty() || (has_mixed_items(t, type) && type->items.size() <= max_unrolled))) {
        return {.form = Cursor::Form::fixed, .value = iterable};
    }
    // A cursor inside a union would be advanced in a copy, so there it has to be a handle.
    const TypeList members = members_of(type);
    const bool is_mixed = std::ranges::count_if(members, [](const Type* m) { return !m->is(Kind::none); }) > 1;
    return indexed(t,
                   dispatch(t, iterable,
                            [&](Value member) {
                                if (is_fixed_tuple(t, member.type)) {
                                    return t.convert(member, as_var_tuple(t.types, member.type));
                                }
                                return call_lowering(t, is_mixed ? "shared_indexable" : "indexable", {member});
                            }),
                   type);
}

Value source_object(Typer& t, const ast::LoopSource& source) {
    Arguments arguments;
    for (const ast::LoopSource& part : source.sources) arguments.positional.push_back(source_object(t, part));
    for (const ast::Expr* argument : source.arguments) {
        const Value value = evaluate(t, *argument);
        if (source.form == Form::zip) {
            arguments.keywords.emplace_back("strict", value);
        } else {
            arguments.positional.push_back(value);
        }
    }
    static const std::map<Form, const char*> names{
        {Form::range, "range"}, {Form::enumerate, "enumerate"}, {Form::zip, "zip"}, {Form::reversed, "reversed"}};
    if (source.form == Form::iterable) return arguments.positional[0];
    const Override at_source(t.site, t.site->child(&source));
    return call(t, {t.engine.library_value("builtins", names.at(source.form))}, arguments);
}

Cursor open_cursor(Typer& t, const ast::LoopSource& source, bool may_count) {
    const Override at_source(t.site, t.site->child(&source));
    const Override at_range(t.range, source.range.in_user_code() ? source.range : t.range);
    if (source.form == Form::range) return open_range(t, source, may_count);
    if (std::optional<Cursor> cursor = open_parallel_range(t, source, may_count)) return *cursor;
    if (is_unrolled(t, source)) {
        return {.form = Cursor::Form::fixed, .value = static_sequence(t, *source.arguments[0])};
    }
    if (source.form == Form::reversed) {
        const Value sequence = source_object(t, source.sources[0]);
        if (is_fixed_tuple(t, sequence.type)) {
            const std::vector<Value> items = t.items(sequence);
            return cursor_over(t, t.make_tuple({items.rbegin(), items.rend()}));
        }
        if (sequence.type->is(Kind::alternatives)) return cursor_over(t, call_builtin(t, "reversed", {sequence}));
        return indexed(t, call_lowering(t, "reversed_indexable", {sequence}), sequence.type);
    }
    const bool is_strict_zip = source.form == Form::zip && !source.arguments.empty();
    if (source.form == Form::iterable || is_strict_zip) return cursor_over(t, source_object(t, source));

    Cursor cursor{.form = source.form == Form::zip ? Cursor::Form::zip : Cursor::Form::enumerate};
    // Every operand is evaluated before any of them is asked for its iterator.
    std::vector<std::optional<Value>> iterables;
    for (const ast::LoopSource& part : source.sources) {
        const bool is_plain = part.form == Form::iterable && !is_unrolled(t, part);
        iterables.push_back(is_plain ? std::optional(source_object(t, part)) : std::nullopt);
        cursor.parts.push_back(is_plain ? Cursor{} : open_cursor(t, part, false));
    }
    cursor.value = source.arguments.empty() ? t.integer(0) : as_index(t, *source.arguments[0]);
    for (std::size_t i = 0; i < iterables.size(); ++i) {
        const Override at_part(t.site, t.site->child(&source.sources[i]));
        if (iterables[i]) cursor.parts[i] = cursor_over(t, *iterables[i]);
        cursor.is_lazy = cursor.is_lazy || cursor.parts[i].is_lazy;
    }
    return cursor;
}

std::optional<std::size_t> unrolled_length(const Cursor& cursor) {
    if (cursor.form == Cursor::Form::fixed) return cursor.value.type->items.size();
    std::optional<std::size_t> shortest;
    for (const Cursor& part : cursor.parts) {
        const auto length = unrolled_length(part);
        if (length && (!shortest || *length < *shortest)) shortest = length;
    }
    return shortest;
}

Value next_item(Typer& t, const Cursor& cursor, Value index, Target exhausted) {
    if (cursor.form == Cursor::Form::counting) {
        const auto op = cursor.step > 0 ? ast::CompareOperator::less : ast::CompareOperator::greater;
        leave_unless(t, compare(t, op, index, cursor.stop), exhausted);
        return index;
    }
    if (cursor.is_lazy) return fetch(t, cursor, index, exhausted);
    require_item(t, cursor, index, exhausted);
    return fetch(t, cursor, index, std::nullopt);
}

Value static_sequence(Typer& t, const ast::Expr& expression) {
    if (const auto* call = call_of(t, &expression, "intrinsics", "unrolled"))
        return static_sequence(t, *call->arguments[0]);
    if (const auto* call = call_of(t, &expression, "builtins", "range")) return static_range(t, *call);
    if (const auto* call = call_of(t, &expression, "builtins", "reversed")) {
        const std::vector<Value> items = t.items(static_sequence(t, *call->arguments[0]));
        return t.make_tuple({items.rbegin(), items.rend()});
    }
    Cursor cursor{.form = Cursor::Form::zip};
    const auto add_part = [&](const ast::Expr* part) {
        cursor.parts.push_back({.form = Cursor::Form::fixed, .value = static_sequence(t, *part)});
    };
    if (const auto* numbered = call_of(t, &expression, "builtins", "enumerate")) {
        add_part(numbered->arguments[0]);
        cursor.form = Cursor::Form::enumerate;
        cursor.value = numbered->arguments.size() > 1 ? evaluate(t, *numbered->arguments[1]) : t.integer(0);
    } else if (const auto* zipped = call_of(t, &expression, "builtins", "zip")) {
        std::ranges::for_each(zipped->arguments, add_part);
    } else {
        const Value value = evaluate(t, expression);
        if (!value.type->is(Kind::tuple)) t.refuse("a tuple of known length is needed here, not " + spell(value.type));
        return value;
    }
    std::vector<Value> items;
    for (std::size_t i = 0; i < *unrolled_length(cursor); ++i) {
        items.push_back(fetch(t, cursor, t.integer(static_cast<std::int64_t>(i)), std::nullopt));
    }
    return t.make_tuple(items);
}

}  // namespace dy2cpp::types
