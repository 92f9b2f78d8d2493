// Sharing a loop among threads. It all runs on the calling thread unless the program includes dy/threads.hpp.
//
// Reference counts are not atomic, so a share must not copy a handle that another share can reach.
#pragma once

#include <cstdint>

namespace dy {

namespace detail {

struct thread_team {
    // How many threads a loop that starts here may use.
    int (*size)();
    // Calls `task(context, share)` for each share, and then rethrows the exception of the first share that had one.
    void (*run)(int shares, void (*task)(const void* context, int share), const void* context);
};

inline constinit const thread_team* team = nullptr;

// Set while np.errstate asks for floating-point events, which only the thread that causes one can see.
inline constinit thread_local bool keeps_to_one_thread = false;

}  // namespace detail

inline constexpr int max_shares = 256;

// Into how many shares to divide `count` turns, if fewer than `grain` of them are not worth a thread.
inline int share_count(std::int64_t count, std::int64_t grain) {
    if (!detail::team || count < 2 * grain || detail::keeps_to_one_thread) return 1;
    const int threads = detail::team->size();
    const int most = threads < max_shares ? threads : max_shares;
    return count / grain < most ? static_cast<int>(count / grain) : most;
}

// The first of `count` turns that belongs to a share. Share number `shares` starts at the end.
constexpr std::int64_t share_start(std::int64_t count, int share, int shares) {
    return count / shares * share + (share < count % shares ? share : count % shares);
}

// Calls `task(share)` for each share in [0, shares).
template <class Task>
void run_shares(int shares, const Task& task) {
    if (shares == 1) return task(0);
    detail::team->run(
        shares, [](const void* context, int share) { (*static_cast<const Task*>(context))(share); }, &task);
}

// Calls `task(first, last)` for ranges that together make [0, count).
template <class Task>
void share_out(std::int64_t count, std::int64_t grain, const Task& task) {
    const int shares = share_count(count, grain);
    run_shares(shares,
               [&](int share) { task(share_start(count, share, shares), share_start(count, share + 1, shares)); });
}

}  // namespace dy
