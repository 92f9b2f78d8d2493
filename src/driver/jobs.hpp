// Independent pieces of work, run side by side.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace dy2cpp::driver {

using Job = std::function<void()>;

/// Runs up to `limit` jobs at once, or one on each processor if that is zero. After a job throws no other is started,
/// and the exception is thrown on. On a terminal, a `label` that is not empty is shown with the progress.
void run_jobs(const std::vector<Job>& jobs, int limit, std::string_view label);

}  // namespace dy2cpp::driver
