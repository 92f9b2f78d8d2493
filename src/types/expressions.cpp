// Sends each kind of expression to its rule.
#include "types/folding.hpp"
#include "types/literal_arithmetic.hpp"
#include "types/places.hpp"
#include "types/spelled_constants.hpp"

namespace dy2cpp::types {
namespace {

template <class T>
const T& as(const ast::Expr& expression) {
    return static_cast<const T&>(expression);
}

Value evaluate_constant(Typer& t, const ast::Constant& node) {
    if (const Type* type = literal_type(t.engine, &node)) return {type};
    if (node.type == ast::Constant::Type::imaginary) return call_builtin(t, "complex", {t.real(0), t.real(node.real)});
    t.refuse("this integer does not fit in 64 bits", "write it as a float if it need not be exact");
}

Value evaluate_subscript(Typer& t, const ast::Subscript& node) {
    if (const auto selected = subscript_display(t, node)) return *selected;
    const Value object = evaluate(t, *node.object);
    // `list[int]` and `Optional[T]` only say something to type checkers.
    const Type* type = object.type;
    if (type->is(Kind::marker)) return object;
    if (type->is(Kind::class_value) && find_special(t, type, "__getitem__") == nullptr) return object;
    return subscript(t, object, evaluate(t, *node.index));
}

Value evaluate_attribute(Typer& t, const ast::Attribute& node) {
    const Value object = evaluate(t, *node.object);
    // The library writes `x.__repr__()` for `repr(x)`, where x may be a class.
    const auto* name = ast::as<ast::Name>(node.object);
    const bool acts_as_operator = t.module().is_library && node.name.starts_with("__") &&
                                  node.name != "__init_subclass__" && name != nullptr &&
                                  name->symbol->scope->form == ast::Scope::Form::function;
    const Value result = dispatch(t, object, [&](Value member) {
        const bool is_class = member.type->is(Kind::class_value) || member.type->is(Kind::type_value);
        const Slot* special = acts_as_operator && is_class ? find_special(t, member.type, node.name) : nullptr;
        if (special == nullptr) return get_attribute(t, member, node.name);
        return bind_descriptor(t, load_slot(t, *special), member, member);
    });
    require_present(t, result);
    return result;
}

Value evaluate_kind(Typer& t, const ast::Expr& node) {
    using ast::Kind;
    switch (node.kind) {
        case Kind::Constant: return evaluate_constant(t, as<ast::Constant>(node));
        case Kind::Name: {
            const Value value = read_place(t, node, [&] { return load_name(t, as<ast::Name>(node)); });
            require_present(t, value);
            return value;
        }
        case Kind::Helper: {
            const std::string& name = as<ast::Helper>(node).name;
            const bool is_lowering = t.engine.library_module("lowering")->definitions.contains(name);
            return {t.engine.library_value(is_lowering ? "lowering" : "builtins", name)};
        }
        case Kind::Attribute:
            return read_place(t, node, [&] { return evaluate_attribute(t, as<ast::Attribute>(node)); });
        case Kind::Subscript: return evaluate_subscript(t, as<ast::Subscript>(node));
        case Kind::Slice: {
            const auto& slice = as<ast::Slice>(node);
            Class* cls = t.engine.builtin_class("slice");
            const std::vector bounds{evaluate_or_none(t, slice.start), evaluate_or_none(t, slice.stop),
                                     evaluate_or_none(t, slice.step)};
            return t.make_tuple(bounds, cls, cls->annotated);
        }
        case Kind::Tuple: return evaluate_sequence(t, as<ast::Tuple>(node).items, node.kind);
        case Kind::List: return evaluate_sequence(t, as<ast::List>(node).items, node.kind);
        case Kind::Set: return evaluate_sequence(t, as<ast::Set>(node).items, node.kind);
        case Kind::Dict: return evaluate_dict(t, as<ast::Dict>(node));
        case Kind::Unary: {
            const auto& operation = as<ast::Unary>(node);
            if (const Type* number = literal_type(t.engine, &node)) return {number};
            if (const std::optional<Value> number = literal_integer(t, node)) return *number;
            if (operation.op == ast::UnaryOperator::logical_not) return test(t, node).truth;
            const Value operand = evaluate(t, *operation.operand);
            return spelled_by_operator(t, operation.op, operand, unary(t, operation.op, operand));
        }
        case Kind::Binary: return evaluate_binary(t, as<ast::Binary>(node));
        case Kind::Boolean: return evaluate_boolean(t, as<ast::Boolean>(node));
        case Kind::Compare: return evaluate_compare(t, as<ast::Compare>(node));
        case Kind::Conditional: {
            const auto& choice = as<ast::Conditional>(node);
            return choose(
                t, test(t, *choice.condition), [&] { return evaluate(t, *choice.if_true); },
                [&] { return evaluate(t, *choice.if_false); });
        }
        case Kind::Call: return evaluate_call(t, as<ast::Call>(node));
        case Kind::Lambda: return make_function(t, node);
        case Kind::Walrus: {
            const Value value = evaluate(t, *as<ast::Walrus>(node).value);
            store_name(t, *as<ast::Walrus>(node).target, value);
            return value;
        }
        case Kind::Comprehension: return evaluate_comprehension(t, as<ast::Comprehension>(node));
        case Kind::FormattedString: return evaluate_formatted(t, as<ast::FormattedString>(node));
        case Kind::Yield: return evaluate_yield(t, evaluate_or_none(t, as<ast::Yield>(node).value));
        case Kind::YieldFrom: return call_lowering(t, "delegate", {evaluate(t, *as<ast::YieldFrom>(node).value)});
        case Kind::Await: t.refuse("'await' is not supported", "call an ordinary function");
        default: t.refuse("this expression is not supported here");
    }
}

}  // namespace

Value evaluate(Typer& t, const ast::Expr& expression) {
    if (t.substitution.first == &expression) return t.substitution.second;
    const At at(t, expression);
    return evaluate_kind(t, expression);
}

Value evaluate_or_none(Typer& t, const ast::Expr* expression) {
    return expression != nullptr ? evaluate(t, *expression) : t.none();
}

}  // namespace dy2cpp::types
