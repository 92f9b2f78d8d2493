// Expressions as C++.
#pragma once

#include <functional>
#include <string>
#include <unordered_map>

#include "emit/code.hpp"
#include "emit/conversions.hpp"
#include "emit/symbols.hpp"
#include "ir/ir.hpp"

namespace dy2cpp::emit {

/// How a member function writes `self`, where it needs more than a field or a method of it.
inline const std::string this_reference = "dy::ref(this)";

class ExpressionWriter {
public:
    using KernelWriter = std::function<Code(const ir::Expr&)>;

    /// `caller` is the function that the expressions are in, or null outside one.
    ExpressionWriter(Symbols& symbols, Conversions& conversions, const ir::Function* caller, KernelWriter write_kernel);

    /// The identifiers of the variables declared so far.
    std::unordered_map<const ir::Variable*, std::string> locals;

    Code write(const ir::Expr& node, Fit fit);
    /// `not condition`, as directly as it can be said.
    Code write_negated(const ir::Expr& condition);
    /// The flag that says whether a global or field is bound.
    Code write_flag(const ir::Expr& place);

private:
    Code write_constant(const ir::Expr& node, Fit fit);
    Code write_integer(const ir::Type& type, std::int64_t value, Fit fit);
    Code write_global(const ir::Global& global);
    Code write_field(const ir::Expr& node);
    Code write_call(const ir::Expr& node);
    Code write_primitive(const ir::Expr& node, std::string_view pattern, Fit fit);
    Code write_tuple(const ir::Expr& node, Fit fit);
    Code write_conversion(const ir::Expr& operand, const ir::Type& to, Fit fit);
    Code write_select(const ir::Expr& node, Fit fit);
    Code write_test(const ir::Expr& node, bool expected);
    std::string visible_name(const std::string& name);
    std::string member_of(const ir::Expr& object, const std::string& name);

    Symbols& symbols_;
    TypeTable& types_;
    Conversions& conversions_;
    const ir::Function* caller_;
    KernelWriter write_kernel_;
};

}  // namespace dy2cpp::emit
