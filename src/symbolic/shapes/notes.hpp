// What holds at an expression or of a variable in every context that reaches it.
#pragma once

#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "symbolic/environment.hpp"
#include "symbolic/shapes/datum.hpp"

namespace dy2cpp::symbolic::shapes {

class Notes {
public:
    /// Null is an array of which nothing is known.
    void saw_array(ir::KnownShape& place, const Array* array, const Environment& facts);
    void saw_check(ir::Expr& call, bool is_proved, bool has_equal_shapes);
    void saw_answer(ir::Expr& predicate, std::optional<bool> answer);
    /// The block may run in a context that is not looked at.
    void give_up_on(const ir::Block& block);

    /// Changes the IR. Every context must have been seen by then.
    void apply() const;

private:
    struct Check {
        bool is_proved = false;
        bool has_equal_shapes = false;
    };

    std::unordered_map<ir::KnownShape*, ir::KnownShape> shapes_;
    std::unordered_map<ir::Expr*, Check> checks_;
    std::unordered_map<ir::Expr*, std::optional<bool>> answers_;
    std::unordered_set<const ir::Block*> given_up_;
};

}  // namespace dy2cpp::symbolic::shapes
