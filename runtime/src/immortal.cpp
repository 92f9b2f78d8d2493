#include "dy/immortal.hpp"

#include <mutex>

namespace dy {

void detail::keep_reachable(const void* block) {
    static std::mutex mutex;
    // Never destroyed, since leak checkers look after static destructors have run.
    static auto& blocks = *new std::vector<const void*>;
    const std::lock_guard lock(mutex);
    blocks.push_back(block);
}

}  // namespace dy
