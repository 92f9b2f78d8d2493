// The IR to IR passes, in order.
#pragma once

#include "ir/ir.hpp"

namespace dy2cpp::optimize {

void run(ir::Program& program);

}  // namespace dy2cpp::optimize
