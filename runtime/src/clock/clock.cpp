#include "dy/clock.hpp"

#include <chrono>
#include <cmath>
#include <ctime>
#include <thread>

#include "dy/exception.hpp"

namespace dy::clock {
namespace {

std::int64_t read(clockid_t source) {
    timespec now{};
    clock_gettime(source, &now);
    return now.tv_sec * std::int64_t{1'000'000'000} + now.tv_nsec;
}

}  // namespace

std::int64_t wall() { return read(CLOCK_REALTIME); }

std::int64_t monotonic() { return read(CLOCK_MONOTONIC); }

std::int64_t process() { return read(CLOCK_PROCESS_CPUTIME_ID); }

std::int64_t thread() { return read(CLOCK_THREAD_CPUTIME_ID); }

void sleep(double seconds) {
    if (std::isnan(seconds)) raise(ValueError::type, "Invalid value NaN (not a number)");
    if (std::fabs(seconds) * 1e9 >= 0x1p63) raise(OverflowError::type, "timestamp out of range for platform time_t");
    if (seconds < 0) raise(ValueError::type, "sleep length must be non-negative");
    std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

}  // namespace dy::clock
