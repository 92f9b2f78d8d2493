// An exception class may have several bases in Python, but has one line of them at run time.
#pragma once

#include "types/entities.hpp"

namespace dy2cpp::types {

/// Whether the runtime knows that `cls` derives from `base`.
inline bool descends_in_cpp(const Class& cls, const Class& base) {
    const ir::ExceptionClass* step = cls.exception;
    while (step != nullptr && step != base.exception) step = step->base;
    return step != nullptr;
}

}  // namespace dy2cpp::types
