// What every generated file includes: the built-in types, and the few helpers that the translator itself writes.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <tuple>
#include <utility>
#include <variant>

#include "dy/core.hpp"

namespace dy {

inline constexpr double infinite = std::numeric_limits<double>::infinity();
inline constexpr double quiet_nan = std::numeric_limits<double>::quiet_NaN();

// The value of a module's constant, which threads may share.
inline str constant_text(str text) {
    text.make_immortal();
    return text;
}

namespace literals {

inline str operator""_s(const char* utf8, std::size_t size) { return str(std::string_view(utf8, size)); }
inline bytes operator""_b(const char* content, std::size_t size) { return bytes(std::string_view(content, size)); }

}  // namespace literals

// Opens a recursive function. The empty barrier after the body keeps a compiler from turning runaway recursion, which
// must raise RecursionError, into an endless loop.
struct recursion_guard {
    recursion_guard() { check_stack(); }
    recursion_guard(const recursion_guard&) = delete;
    recursion_guard& operator=(const recursion_guard&) = delete;
    ~recursion_guard() { __asm__ volatile("" : "=m"(padding)); }

    // Never touched. Unwinding takes a microsecond a frame, so a stack of tiny frames would take long to give up.
    char padding[112];
};

// Runs a module's top level at the first call. Other threads wait for it, and if it raises the next call tries again.
// The top level itself may call an exported function.
template <void (*TopLevel)()>
void run_once() {
    static constinit bool has_run = false;
    if (__atomic_load_n(&has_run, __ATOMIC_ACQUIRE)) [[likely]] {
        return;
    }
    static constinit thread_local bool is_running = false;
    if (is_running) return;
    struct running {
        running() { is_running = true; }
        ~running() { is_running = false; }
    } const guard;
    [[maybe_unused]] static const bool once = (TopLevel(), true);
    __atomic_store_n(&has_run, true, __ATOMIC_RELEASE);
}

// Declares a variable of a module. It is constructed before the caller's own static objects and destroyed after them,
// so that their constructors and destructors may call the module.
#define DY_MODULE_VARIABLE __attribute__((init_priority(101))) static

}  // namespace dy
