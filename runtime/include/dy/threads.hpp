// Including this header anywhere in a program makes large array loops, products and `prange` loops use OpenMP's
// threads. The runtime itself is the same either way. `--threads` includes it.
#pragma once

#ifndef _OPENMP
#error "dy/threads.hpp needs OpenMP: compile and link with -fopenmp"
#endif

#include <omp.h>

#include <exception>

#include "dy/parallel.hpp"

namespace dy::detail {

inline int openmp_team_size() { return omp_in_parallel() ? 1 : omp_get_max_threads(); }

inline void run_on_openmp_team(int shares, void (*task)(const void* context, int share), const void* context) {
    std::exception_ptr failure;
    int failed_share = shares;
#pragma omp parallel for schedule(static)
    for (int share = 0; share < shares; ++share) {
        try {
            task(context, share);
        } catch (...) {
#pragma omp critical(dy_failure)
            if (share < failed_share) {
                failed_share = share;
                failure = std::current_exception();
            }
        }
    }
    if (failure) std::rethrow_exception(failure);
}

inline constexpr thread_team openmp_team{openmp_team_size, run_on_openmp_team};
inline const bool uses_openmp = (team = &openmp_team) != nullptr;

}  // namespace dy::detail
