// Writes symbolic conditions as code that stands just before a loop.
//
//     size(dst, 0) - rows + 1 >= 0        rows - 1 <= dst.shape(0)
//
// The code declares its meaning like any other, and keeps the checks that it needs. So the analysis that follows both
// learns from the guard and shows that the guard cannot fail.
#pragma once

#include <optional>
#include <vector>

#include "optimize/guards/readings.hpp"

namespace dy2cpp::optimize {

class GuardWriter {
public:
    GuardWriter(Context& context, Readings& readings, const PathState& entry)
        : context_(context), readings_(readings), entry_(entry) {}

    /// Whether the value can be computed before the loop, and so is the same in every turn.
    bool can_write(symbolic::Value value) const;
    /// The same, without an item of a sequence, whose index has to be tested before it.
    bool can_write_first(symbolic::Value value) const;
    /// The ints in the value that the code loads rather than computes, and that may not fit in 32 bits.
    std::vector<symbolic::Value> wide_leaves(symbolic::Value value) const;
    /// Whether the facts show that the condition's code cannot overflow.
    bool is_safe(symbolic::Value condition, const symbolic::Environment& facts) const;
    static symbolic::Value is_small(symbolic::Value value);

    /// `facts` choose among the ways to write a comparison.
    ir::Expr* write_condition(symbolic::Value condition, const symbolic::Environment& facts);
    ir::Expr* write_are_small(const std::vector<symbolic::Value>& values);

private:
    struct Comparison {
        symbolic::Value left;
        const char* relation;
        symbolic::Value right;
    };

    ir::Variable* holder_of(symbolic::Value value) const;
    bool can_read(const Reading& reading) const;
    bool cannot_overflow(symbolic::Value value, const symbolic::Environment& facts) const;
    std::optional<Comparison> safe_comparison(symbolic::Value condition, const symbolic::Environment& facts) const;
    ir::Expr* write(symbolic::Value value);
    ir::Expr* write_int(symbolic::Value value);
    ir::Expr* write_reading(const Reading& reading);
    ir::Expr* call(ir::Primitive primitive, const ir::Type* type, std::vector<ir::Expr*> operands);

    Context& context_;
    Readings& readings_;
    const PathState& entry_;
};

}  // namespace dy2cpp::optimize
