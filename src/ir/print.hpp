// The IR as text, for debugging and tests.
#pragma once

#include <string>

#include "ir/ir.hpp"

namespace dy2cpp::ir {

std::string print(const Function& function);
std::string print(const Program& program);

}  // namespace dy2cpp::ir
