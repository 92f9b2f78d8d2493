// The IR to IR passes, in order.
#pragma once

#include "ir/ir.hpp"

namespace dy2cpp::optimize {

struct Options {
    /// Whether `prange` loops are to run on several threads.
    bool threads = false;
};

void run(ir::Program& program, const Options& options = {});

}  // namespace dy2cpp::optimize
