// The shape pass: follows array sizes through the flat IR, as expressions over the sizes of the inputs.
//
//     points = np.ones((n, 3))        (n, 3), in C order
//     points.flags.c_contiguous       becomes True
//     points @ np.ones((4, n))        error: shapes (n, 3) and (4, n) cannot be multiplied
#pragma once

#include <map>
#include <string>
#include <vector>

#include "diagnostics/diagnostic.hpp"
#include "ir/ir.hpp"

namespace dy2cpp::symbolic {

/// Reports the certain mismatches, folds layout predicates, and leaves what it proves in `ir::KnownShape`.
void infer_shapes(ir::Program& program, Diagnostics& diagnostics);

/// Makes each exported function check its declared shapes on entry. It comes after `infer_shapes`.
void insert_entry_guards(ir::Program& program);

/// The types of a function's parameters and result with their sizes, such as `float64[n, 3]`.
struct Signature {
    std::vector<std::string> parameters;
    std::string result;
};

/// For each of the user's functions that takes or returns an array.
std::map<const ir::Function*, Signature> shaped_signatures(const ir::Program& program);

}  // namespace dy2cpp::symbolic
