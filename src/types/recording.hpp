// What is kept of a library call so that it can be replayed; see replay.hpp.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "types/environment.hpp"

namespace dy2cpp::types {

/// The variables and spellings that a call's arguments bring in, each once.
struct CallInputs {
    std::vector<ir::Variable*> variables;
    std::vector<const ir::Spelling*> spellings;
};

struct Recording {
    CallInputs inputs;
    SourceRange range;
    ir::Block code;
    Value result;
    /// The items of the tuples in the result, which are known without reading them back.
    std::vector<std::pair<ir::Variable*, std::vector<Value>>> tuples;
};

struct SeenCall {
    /// Most calls on constants never come again, so it is the second that is recorded.
    int times_typed = 0;
    std::unique_ptr<Recording> recording;
};

/// By the bytes of all that typing a call may depend on.
using SeenCalls = std::unordered_map<std::string, SeenCall>;

}  // namespace dy2cpp::types
