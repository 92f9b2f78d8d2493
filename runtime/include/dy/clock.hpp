// The clocks of Python's time module, in nanoseconds.
#pragma once

#include <cstdint>

namespace dy::clock {

std::int64_t wall();
std::int64_t monotonic();
std::int64_t process();
std::int64_t thread();
void sleep(double seconds);

}  // namespace dy::clock
