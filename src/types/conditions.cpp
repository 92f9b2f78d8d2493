// Truth, short circuits and narrowing. A test on a union is tried on each member, with no rule for any one test:
//
//     x: int | str | None             int: True, str: False, None: False
//     if isinstance(x, int): ...      so x is an int here, and `str | None` in the else branch
#include "types/places.hpp"

namespace dy2cpp::types {
namespace {

/// The members for which the test may be true, and those for which it may be false.
std::pair<const Type*, const Type*> partition(Typer& t, Value value, const std::function<Value(Value)>& check) {
    TypeList passing;
    TypeList failing;
    for (const Type* member : members_of(value.type)) {
        const Override at_member(t.site, t.site->child(t.node, -1 - member->family));
        const Type* outcome = try_out(t, [&] { return check(t.convert(value, member)); });
        const bool* known = outcome->constant<bool>();
        if (outcome->is(Kind::never)) continue;
        if (known == nullptr || *known) passing.push_back(member);
        if (known == nullptr || !*known) failing.push_back(member);
    }
    return {t.types.join_all(passing), t.types.join_all(failing)};
}

bool is_variable(const ast::Expr* expression) {
    return expression->kind == ast::Kind::Name || expression->kind == ast::Kind::Walrus ||
           expression->kind == ast::Kind::Attribute;
}

/// The variable or field that a test is about, if it is the first thing that the test evaluates.
const ast::Expr* subject_of(Typer& t, const ast::Expr& expression) {
    if (is_variable(&expression)) return &expression;
    if (const auto* comparison = ast::as<ast::Compare>(&expression)) {
        const ast::CompareOperator op = comparison->ops[0];
        const bool is_equality = op == ast::CompareOperator::equal || op == ast::CompareOperator::not_equal ||
                                 op >= ast::CompareOperator::is;
        return comparison->ops.size() == 1 && is_equality ? subject_of(t, *comparison->operands[0]) : nullptr;
    }
    const auto* call = ast::as<ast::Call>(&expression);
    if (call == nullptr || call->arguments.empty() || !is_variable(call->arguments[0])) return nullptr;
    const Type* callee = t.engine.resolve(t.module(), *call->callee);
    const bool is_built_in =
        call->callee->kind == ast::Kind::Helper || (callee != nullptr && callee->is(Kind::intrinsic));
    return is_built_in ? call->arguments[0] : nullptr;
}

/// The local variable that `subject` names, if it still holds `value`.
const Local* local_holding(Typer& t, const ast::Expr& subject, Value value) {
    const auto* walrus = ast::as<ast::Walrus>(&subject);
    const ast::Name* name = walrus != nullptr ? walrus->target : ast::as<ast::Name>(&subject);
    if (name == nullptr) return nullptr;
    const Local* local = &local_for(t, *name->symbol);
    const Binding* binding = t.environment.find(local);
    const bool holds_it =
        binding != nullptr && !local->is_boxed && t.types.canonical(binding->type) == t.types.canonical(value.type);
    return holds_it ? local : nullptr;
}

Condition test_simple(Typer& t, const ast::Expr& expression) {
    const ast::Expr* subject = subject_of(t, expression);
    const std::size_t calls = t.call_count;
    const Value held = subject != nullptr ? evaluate(t, *subject) : Value{};
    const bool is_united = subject != nullptr && held.type->is(Kind::alternatives);
    const bool is_plain_read = t.call_count == calls;
    // If the test itself may assign the place, this note will be gone afterwards.
    if (is_united && is_plain_read) narrow_place(t, t.environment, *subject, held.type);
    const auto value_with = [&](Value member) {
        const Override substituted(t.substitution, {subject, member});
        return evaluate(t, expression);
    };
    const Value value = value_with(held);
    const Value outcome = truth(t, value);
    Condition result{value, outcome, t.environment, t.environment};
    if (!is_united || outcome.type->has_literal()) return result;

    const Local* local = local_holding(t, *subject, held);
    if (local == nullptr && !(is_plain_read && is_narrowed(t, *subject))) return result;
    const auto [passing, failing] = partition(t, held, [&](Value member) { return truth(t, value_with(member)); });
    if (passing->is(Kind::never) && failing->is(Kind::never)) return result;
    if (passing->is(Kind::never) || failing->is(Kind::never)) result.truth = t.boolean(failing->is(Kind::never));
    // What the library does from here on concerns some members only, though no dispatch shows it.
    t.is_lenient = t.is_lenient || t.module().is_library;
    const auto narrow = [&](Environment& environment, const Type* type) {
        if (type->is(Kind::never)) return;
        if (local == nullptr) return narrow_place(t, environment, *subject, type);
        environment.find(local)->type = type;
    };
    narrow(result.if_true, passing);
    narrow(result.if_false, failing);
    return result;
}

/// The current environment, with only the types that the variables have on the given paths.
Environment refined(Typer& t, const std::vector<Environment>& paths) {
    if (paths.empty()) return t.environment;
    std::vector<const Environment*> all;
    for (const Environment& path : paths) all.push_back(&path);
    Environment result{{}, common_places(all)};
    for (Binding binding : t.environment.bindings) {
        binding.type = t.types.never();
        binding.may_be_unbound = false;
        for (const Environment& path : paths) {
            const Binding* held = path.find(binding.local);
            if (held != nullptr) binding.type = t.types.join(binding.type, held->type);
            binding.may_be_unbound = binding.may_be_unbound || held == nullptr || held->may_be_unbound;
        }
        if (!binding.type->is(Kind::never)) result.bindings.push_back(binding);
    }
    return result;
}

Condition test_boolean(Typer& t, const ast::Boolean& node) {
    std::vector<Environment> true_paths;
    std::vector<Environment> false_paths;
    const auto arrive = [&](bool outcome, const Environment& path) {
        (outcome ? true_paths : false_paths).push_back(path);
    };
    const std::function<Value(std::size_t)> from = [&](std::size_t index) {
        const Condition operand = test(t, *node.operands[index]);
        if (index + 1 == node.operands.size()) {
            const bool* known = operand.truth.type->constant<bool>();
            if (known == nullptr || *known) arrive(true, operand.if_true);
            if (known == nullptr || !*known) arrive(false, operand.if_false);
            return operand.truth;
        }
        const Action go_on = [&] { return from(index + 1); };
        const Action stop = [&] {
            arrive(!node.is_and, t.environment);
            return t.boolean(!node.is_and);
        };
        return node.is_and ? choose(t, operand, go_on, stop) : choose(t, operand, stop, go_on);
    };
    const Value outcome = from(0);
    return {outcome, outcome, refined(t, true_paths), refined(t, false_paths)};
}

std::optional<bool> constant_truth(const Type* type) {
    if (type->is(Kind::none)) return false;
    if (type->is(Kind::tuple) && type->cls == nullptr) return !type->items.empty();
    if (!type->is(Kind::native)) return std::nullopt;
    if (const auto index = constant_index(type)) return *index != 0;
    if (const auto* number = type->constant<double>()) return *number != 0;
    if (const auto* text = type->constant<std::string>()) return !text->empty();
    return std::nullopt;
}

}  // namespace

Value truth(Typer& t, Value value) {
    return dispatch(t, value, [&](Value member) {
        if (member.type == t.bool_type()) return member;
        if (const auto known = constant_truth(member.type)) return t.boolean(*known);
        if (find_special(t, member.type, "__bool__") != nullptr) {
            return dispatch(t, call_method(t, member, "__bool__"), [&](Value result) {
                if (t.types.widen(result.type) == t.bool_type()) return result;
                t.fail("TypeError", "__bool__ should return bool, returned " + class_name(result.type));
            });
        }
        if (member.type->is(Kind::class_value) || find_special(t, member.type, "__len__") == nullptr) {
            return t.boolean(true);
        }
        return truth(t, call_method(t, member, "__len__"));
    });
}

Value negate(Typer& t, Value truth) {
    if (const bool* known = truth.type->constant<bool>()) return t.boolean(!*known);
    return t.emit(t.expression(ExprOp::logical_not, truth.type, {t.operand(truth)}), truth.type);
}

Condition test(Typer& t, const ast::Expr& expression) {
    const At at(t, expression);
    if (const auto* boolean = ast::as<ast::Boolean>(&expression)) return test_boolean(t, *boolean);
    const auto* inversion = ast::as<ast::Unary>(&expression);
    if (inversion == nullptr || inversion->op != ast::UnaryOperator::logical_not) return test_simple(t, expression);
    Condition inner = test(t, *inversion->operand);
    const Value outcome = negate(t, inner.truth);
    return {outcome, outcome, std::move(inner.if_false), std::move(inner.if_true)};
}

Value choose(Typer& t, const Condition& condition, const Action& if_true, const Action& if_false, const Keep& keep) {
    const auto narrowed = [&t](const Environment& environment, const Action& action) -> Action {
        return [&] {
            t.environment = environment;
            return action();
        };
    };
    return choose(t, condition.truth, narrowed(condition.if_true, if_true), narrowed(condition.if_false, if_false),
                  keep);
}

Value evaluate_boolean(Typer& t, const ast::Boolean& node, std::size_t first) {
    const ast::Expr& operand = *node.operands[first];
    if (first + 1 == node.operands.size()) return evaluate(t, operand);
    Condition condition;
    if (operand.kind == ast::Kind::Boolean) {
        const Value value = evaluate(t, operand);
        const Value outcome = truth(t, value);
        condition = {value, outcome, t.environment, t.environment};
    } else {
        condition = test(t, operand);
    }
    const Action go_on = [&] { return evaluate_boolean(t, node, first + 1); };
    const Action stop = [&] {
        if (condition.value.type == t.bool_type()) return t.boolean(!node.is_and);
        if (!condition.value.type->is(Kind::alternatives)) return condition.value;
        const auto [passing, failing] = partition(t, condition.value, [&](Value member) { return truth(t, member); });
        return t.convert(condition.value, node.is_and ? failing : passing);
    };
    return node.is_and ? choose(t, condition, go_on, stop) : choose(t, condition, stop, go_on);
}

}  // namespace dy2cpp::types
