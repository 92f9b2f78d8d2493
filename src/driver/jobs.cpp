#include "driver/jobs.hpp"

#include <algorithm>
#include <exception>
#include <iostream>
#include <mutex>
#include <thread>

#include "driver/environment.hpp"

namespace dy2cpp::driver {
namespace {

constexpr std::string_view erase_line = "\r\x1b[K";

class JobQueue {
public:
    JobQueue(const std::vector<Job>& jobs, std::string_view label)
        : jobs_(jobs), label_(is_interactive() ? label : "") {
        show_progress();
    }

    void work() {
        std::unique_lock lock(mutex_);
        while (started_ < jobs_.size() && !failure_) {
            const Job& job = jobs_[started_++];
            lock.unlock();
            const std::exception_ptr failure = attempt(job);
            lock.lock();
            if (!failure_) failure_ = failure;
            ++finished_;
            show_progress();
        }
    }

    void finish() const {
        if (!label_.empty()) std::cerr << erase_line;
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    static std::exception_ptr attempt(const Job& job) {
        try {
            job();
            return nullptr;
        } catch (...) {
            return std::current_exception();
        }
    }

    void show_progress() const {
        if (!label_.empty()) std::cerr << erase_line << '[' << finished_ << '/' << jobs_.size() << "] " << label_;
    }

    const std::vector<Job>& jobs_;
    std::string_view label_;
    std::mutex mutex_;
    std::size_t started_ = 0;
    std::size_t finished_ = 0;
    std::exception_ptr failure_;
};

}  // namespace

void run_jobs(const std::vector<Job>& jobs, int limit, std::string_view label) {
    const unsigned at_once = limit > 0 ? static_cast<unsigned>(limit) : std::thread::hardware_concurrency();
    JobQueue queue(jobs, label);
    {
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 < std::min<std::size_t>(at_once, jobs.size())) {
            helpers.emplace_back([&queue] { queue.work(); });
        }
        queue.work();
    }
    queue.finish();
}

}  // namespace dy2cpp::driver
