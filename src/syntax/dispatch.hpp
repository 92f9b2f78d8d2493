// Calls an overload set on a node's own class, so that code for many kinds of node needs no switch.
#pragma once

#include <stdexcept>
#include <type_traits>

#include "syntax/ast.hpp"

namespace dy2cpp::ast {
namespace detail {

template <class T, class From, class Function>
decltype(auto) call_as(From& node, Function& function) {
    return function(static_cast<std::conditional_t<std::is_const_v<From>, const T, T>&>(node));
}

}  // namespace detail

template <class From, class Base>
concept NodeOfCategory = std::is_same_v<std::remove_const_t<From>, Base>;

#define DY2CPP_CASE(T) \
    case Kind::T: return detail::call_as<T>(node, function)

// clang-format off
template <NodeOfCategory<Expr> From, class Function>
decltype(auto) dispatch(From& node, Function&& function) {
    switch (node.kind) {
        DY2CPP_CASE(Constant); DY2CPP_CASE(Name); DY2CPP_CASE(Attribute); DY2CPP_CASE(Subscript); DY2CPP_CASE(Slice);
        DY2CPP_CASE(Starred); DY2CPP_CASE(Tuple); DY2CPP_CASE(List); DY2CPP_CASE(Set); DY2CPP_CASE(Dict);
        DY2CPP_CASE(Unary); DY2CPP_CASE(Binary); DY2CPP_CASE(Boolean); DY2CPP_CASE(Compare); DY2CPP_CASE(Conditional);
        DY2CPP_CASE(Call); DY2CPP_CASE(Lambda); DY2CPP_CASE(Walrus); DY2CPP_CASE(Comprehension);
        DY2CPP_CASE(FormattedString); DY2CPP_CASE(FormattedValue); DY2CPP_CASE(Yield); DY2CPP_CASE(YieldFrom);
        DY2CPP_CASE(Await); DY2CPP_CASE(Helper);
        default: throw std::logic_error("an expression has the kind of another node");
    }
}

template <NodeOfCategory<Stmt> From, class Function>
decltype(auto) dispatch(From& node, Function&& function) {
    switch (node.kind) {
        DY2CPP_CASE(ExpressionStatement); DY2CPP_CASE(Assign); DY2CPP_CASE(AugmentedAssign);
        DY2CPP_CASE(AnnotatedAssign); DY2CPP_CASE(Delete); DY2CPP_CASE(Pass); DY2CPP_CASE(Break); DY2CPP_CASE(Continue);
        DY2CPP_CASE(Return); DY2CPP_CASE(Raise); DY2CPP_CASE(Assert); DY2CPP_CASE(If); DY2CPP_CASE(While);
        DY2CPP_CASE(For); DY2CPP_CASE(Try); DY2CPP_CASE(With); DY2CPP_CASE(Match); DY2CPP_CASE(FunctionDef);
        DY2CPP_CASE(ClassDef); DY2CPP_CASE(Import); DY2CPP_CASE(ImportFrom); DY2CPP_CASE(Global); DY2CPP_CASE(Nonlocal);
        DY2CPP_CASE(TypeAlias); DY2CPP_CASE(IndexedWhile); DY2CPP_CASE(Exit); DY2CPP_CASE(Produce);
        default: throw std::logic_error("a statement has the kind of another node");
    }
}

template <NodeOfCategory<Pattern> From, class Function>
decltype(auto) dispatch(From& node, Function&& function) {
    switch (node.kind) {
        DY2CPP_CASE(ValuePattern); DY2CPP_CASE(CapturePattern); DY2CPP_CASE(StarPattern); DY2CPP_CASE(SequencePattern);
        DY2CPP_CASE(MappingPattern); DY2CPP_CASE(ClassPattern); DY2CPP_CASE(OrPattern);
        default: throw std::logic_error("a pattern has the kind of another node");
    }
}
// clang-format on

#undef DY2CPP_CASE

template <NodeOfCategory<Node> From, class Function>
decltype(auto) dispatch(From& node, Function&& function) {
    auto in_category = [&](auto& narrowed) -> decltype(auto) { return dispatch(narrowed, function); };
    if (node.kind < Kind::ExpressionStatement) return detail::call_as<Expr>(node, in_category);
    if (node.kind < Kind::ValuePattern) return detail::call_as<Stmt>(node, in_category);
    return detail::call_as<Pattern>(node, in_category);
}

}  // namespace dy2cpp::ast
