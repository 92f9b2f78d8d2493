#include "emit/expressions.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "emit/literals.hpp"
#include "emit/pattern.hpp"
#include "emit/reserved_words.hpp"
#include "ir/queries.hpp"

namespace dy2cpp::emit {

using namespace ir;

namespace {

/// Any int up to this size is exactly a double.
constexpr std::int64_t max_exact_in_double = std::int64_t{1} << 53;

Code write_text(const Type& type, const std::string& text, Fit fit) {
    if (type.cpp == "dy::bytes") return {bytes_literal(text) + "_b"};
    const bool can_be_plain = fit == Fit::implicit && text.find('\0') == std::string::npos;
    return {text_literal(text) + (can_be_plain ? "" : "_s")};
}

}  // namespace

ExpressionWriter::ExpressionWriter(Symbols& symbols, Conversions& conversions, const Function* caller,
                                   KernelWriter write_kernel)
    : symbols_(symbols),
      types_(symbols.types),
      conversions_(conversions),
      caller_(caller),
      write_kernel_(std::move(write_kernel)) {}

Code ExpressionWriter::write(const Expr& node, Fit fit) {
    const auto operand = [&](std::size_t index) { return write(*node.operands[index], Fit::exact); };
    switch (node.op) {
        case Expr::Op::constant: return write_constant(node, fit);
        case Expr::Op::local: return {locals.at(node.variable)};
        case Expr::Op::global: return write_global(*node.global);
        case Expr::Op::field: return write_field(node);
        case Expr::Op::is_bound: return write_flag(*node.operands[0]);
        case Expr::Op::call: return write_call(node);
        case Expr::Op::primitive: return write_primitive(node, node.primitive->pattern, fit);
        case Expr::Op::allocate:
            return {"dy::make<" + types_.declared_name(*node.type) + ">(" +
                    (symbols_.classes.needs_blank(*node.type) ? "dy::blank)" : ")")};
        case Expr::Op::make_tuple: return write_tuple(node, fit);
        case Expr::Op::tuple_item: return conversions_.item(operand(0), *node.operands[0]->type, node.index);
        case Expr::Op::convert: return write_conversion(*node.operands[0], *node.type, fit);
        case Expr::Op::holds: return write_test(node, true);
        case Expr::Op::logical_not: return write_negated(*node.operands[0]);
        case Expr::Op::logical_and: return binary(operand(0), "&&", operand(1));
        case Expr::Op::logical_or: return binary(operand(0), "||", operand(1));
        case Expr::Op::select: return write_select(node, fit);
        case Expr::Op::exception_class: {
            const std::string descriptor = symbols_.descriptor(*node.exception);
            return {fit == Fit::exact ? "dy::exception_type(" + descriptor + ")" : descriptor};
        }
        case Expr::Op::yield: return {"co_yield " + operand(0).text, Precedence::conditional};
        case Expr::Op::kernel: break;
    }
    return write_kernel_(node);
}

Code ExpressionWriter::write_negated(const Expr& condition) {
    if (condition.op == Expr::Op::logical_not) return write(*condition.operands[0], Fit::exact);
    if (condition.op == Expr::Op::holds) return write_test(condition, false);
    const std::string_view opposite = opposite_pattern(condition);
    if (!opposite.empty()) return write_primitive(condition, opposite, Fit::exact);
    const Code code = write(condition, Fit::exact);
    if (code.precedence == Precedence::unary && code.text.starts_with('!')) {
        return {code.text.substr(1), Precedence::unary};
    }
    return unary('!', code);
}

Code ExpressionWriter::write_flag(const Expr& place) {
    if (place.op == Expr::Op::global) return {visible_name(symbols_.flag(*place.global))};
    return {member_of(*place.operands[0], types_.flag(*place.operands[0]->type, place.name))};
}

std::string ExpressionWriter::member_of(const Expr& object, const std::string& name) {
    const std::string text = write(object, Fit::exact).at(Precedence::postfix);
    return (text == this_reference ? "this" : text) + "->" + name;
}

Code ExpressionWriter::write_field(const Expr& node) {
    const Type& type = *node.operands[0]->type;
    return {member_of(*node.operands[0], types_.member(type, node.name))};
}

std::string ExpressionWriter::visible_name(const std::string& name) {
    return symbols_.is_hidden_in(caller_, name) ? symbols_.program_namespace() + "::" + name : name;
}

Code ExpressionWriter::write_constant(const Expr& node, Fit fit) {
    const Type& type = *node.type;
    if (const auto* truth = std::get_if<bool>(&node.literal)) return {*truth ? "true" : "false"};
    if (const auto* integer = std::get_if<std::int64_t>(&node.literal)) return write_integer(type, *integer, fit);
    if (const auto* text = std::get_if<std::string>(&node.literal)) return write_text(type, *text, fit);
    if (const auto* real = std::get_if<double>(&node.literal)) {
        if (type.cpp == "double") return float_literal(*real);
        if (type.cpp == "float" && std::abs(*real) < std::numeric_limits<float>::max())
            return single_literal(static_cast<float>(*real));
        return {"static_cast<" + types_.spell(type) + ">(" + float_literal(*real).text + ")"};
    }
    return conversions_.default_value(type);
}

Code ExpressionWriter::write_integer(const Type& type, std::int64_t value, Fit fit) {
    const Code digits = integer_literal(value);
    if (type.cpp == "std::int64_t") return fit == Fit::exact ? Code{"std::int64_t{" + digits.text + "}"} : digits;
    if (type.cpp == "double" && value > -max_exact_in_double && value < max_exact_in_double) {
        return float_literal(static_cast<double>(value));
    }
    if (const auto found = std::find(type.values.begin(), type.values.end(), value); found != type.values.end()) {
        const std::string& name = type.field_names[static_cast<std::size_t>(found - type.values.begin())];
        return {types_.spell(type) + "::" + types_.member(type, name)};
    }
    return {"static_cast<" + types_.spell(type) + ">(" + digits.text + ")"};
}

Code ExpressionWriter::write_global(const Global& global) {
    if (global.initializer == nullptr) return {visible_name(symbols_.name(global))};
    return {library_namespace + "::" + symbols_.name(global) + "()"};
}

Code ExpressionWriter::write_call(const Expr& node) {
    const Function& callee = *node.function;
    const bool is_member = callee.role == Function::Role::member;
    std::vector<std::string> arguments;
    bool has_class_argument = false;
    for (std::size_t i = is_member ? 1 : 0; i < node.operands.size(); ++i) {
        const Expr& operand = *node.operands[i];
        if (is_one_valued(*operand.type)) continue;
        // `dy::make` passes its arguments on, which it cannot do with braces.
        const bool is_exact =
            symbols_.is_overloaded(callee) || (constructs(callee) && operand.op == Expr::Op::make_tuple);
        arguments.push_back(write(operand, is_exact ? Fit::exact : Fit::implicit).text);
        has_class_argument |= !is_arithmetic(*operand.type);
    }
    const std::string& name = symbols_.name(callee);
    const std::string list = "(" + join(arguments) + ")";
    if (is_member) return {member_of(*node.operands[0], name) + list};
    if (constructs(callee)) return {"dy::make<" + types_.declared_name(*callee.home) + ">" + list};
    if (callee.home != nullptr) return {types_.declared_name(*callee.home) + "::" + name + list};
    const bool is_qualified =
        callee.is_library || caller_->is_library || (has_class_argument && may_be_found_by_argument(name));
    return {(is_qualified ? symbols_.qualified_name(callee) : visible_name(name)) + list};
}

Code ExpressionWriter::write_primitive(const Expr& node, std::string_view pattern, Fit fit) {
    if (!node.primitive->header.empty()) symbols_.headers.insert(node.primitive->header);
    Code code = expand_pattern(pattern, node, fit, types_,
                               [&](const Expr& operand, Fit operand_fit) { return write(operand, operand_fit); });
    // The runtime knows a recursive type only as the container that it derives from.
    const bool may_be_base =
        node.primitive->access == Primitive::Access::pure ? !pattern.starts_with("$R") : !node.operands.empty();
    if (fit == Fit::implicit || !may_be_base || !is_recursive(*node.type)) return code;
    return {types_.spell(*node.type) + "(" + code.text + ")"};
}

Code ExpressionWriter::write_tuple(const Expr& node, Fit fit) {
    const bool is_named = !types_.declared_name(*node.type).empty();
    // With one item, braces could also mean a copy of that item.
    const bool is_plain = node.operands.size() > 1 && (fit == Fit::implicit || !is_named);
    const bool is_deduced = is_plain && fit != Fit::implicit;
    std::vector<std::string> items;
    for (const Expr* item : node.operands) items.push_back(write(*item, is_deduced ? Fit::exact : Fit::numeric).text);
    if (!is_plain) return conversions_.tuple(*node.type, items);
    return {(is_deduced ? "std::tuple{" : "{") + join(items) + "}"};
}

Code ExpressionWriter::write_conversion(const Expr& operand, const Type& to, Fit fit) {
    const Type& from = *operand.type;
    const auto* integer = std::get_if<std::int64_t>(&operand.literal);
    if (integer != nullptr && is_integer(from) && from.cpp != "std::uint64_t" && is_arithmetic(to)) {
        return write_integer(to, *integer, fit);
    }
    const bool has_room = to.kind != Type::Kind::tuple || to.arguments.size() == operand.operands.size();
    if (operand.op == Expr::Op::make_tuple && is_any_tuple(to) && has_room) {
        std::vector<std::string> items;
        for (const Expr* item : operand.operands) {
            items.push_back(write_conversion(*item, item_type(to, items.size()), Fit::numeric).text);
        }
        return conversions_.tuple(to, items);
    }
    if (&from == &to || (is_arithmetic(from) && from.cpp == to.cpp)) return write(operand, fit);
    const bool takes_literal = is_optional(to) && to.arguments[1] == &from;
    return conversions_.convert(write(operand, takes_literal ? Fit::numeric : Fit::exact), from, to, fit);
}

Code ExpressionWriter::write_select(const Expr& node, Fit fit) {
    const Expr& first = *node.operands[1];
    const Expr& second = *node.operands[2];
    const auto is_literal = [](const Expr& arm) { return arm.op == Expr::Op::constant; };
    // One arm of the right type is enough to widen a literal in the other.
    const Fit first_fit = fit != Fit::exact || !is_literal(second) ? Fit::numeric : Fit::exact;
    const Fit second_fit = fit != Fit::exact || is_literal(second) ? Fit::numeric : Fit::exact;
    return {write(*node.operands[0], Fit::exact).at(Precedence::logical_or) + " ? " +
                write(first, first_fit).at(Precedence::logical_or) + " : " + write(second, second_fit).text,
            Precedence::conditional};
}

Code ExpressionWriter::write_test(const Expr& node, bool expected) {
    const Expr& operand = *node.operands[0];
    return conversions_.test(write(operand, Fit::exact), *operand.type, node.index, expected);
}

}  // namespace dy2cpp::emit
