// Starting and ending a program, and the size of its stack.
#include <pthread.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <new>
#include <span>
#include <string>

#include "dy/exception.hpp"
#include "dy/memory.hpp"
#include "dy/print.hpp"
#include "exception_state.hpp"
#include "out_of_memory.hpp"

namespace dy {
namespace {

#ifdef DY_ADDRESS_SANITIZER
// The sanitizer reports false errors after an exception has unwound more than 64 MB.
constexpr std::size_t main_stack_size = std::size_t{63} << 20;
#else
// Address space only: pages are taken as the recursion reaches them.
constexpr std::size_t main_stack_size = std::size_t{256} << 20;
#endif
// What is kept for handlers, and for the frames between two checks.
constexpr std::size_t stack_reserve = std::size_t{256} << 10;

constinit std::span<char*> command_line;

// The addresses of this thread's stack that are held back.
struct Reserve {
    std::uintptr_t begin = 0;
    std::uintptr_t end = 0;
};

Reserve measure_reserve() {
    pthread_attr_t attributes;
    if (pthread_getattr_np(pthread_self(), &attributes) != 0) return {};
    void* lowest = nullptr;
    std::size_t size = 0;
    pthread_attr_getstack(&attributes, &lowest, &size);
    pthread_attr_destroy(&attributes);
    const auto begin = reinterpret_cast<std::uintptr_t>(lowest);
    return {begin, begin + std::min(stack_reserve, size / 4)};
}

void print_error(const Error& error) {
    if (const source_line& origin = error.origin(); origin.file) {
        std::fprintf(stderr, "  File \"%s\", line %d\n", origin.file, origin.line);
    }
    const char* message = error.what();
    std::fprintf(stderr, "%s%s%s\n", error.type_name(), *message ? ": " : "", message);
}

int exit_status(const SystemExit& request) {
    const auto& arguments = detail::state_of(request.value()).arguments;
    if (arguments.empty()) return 0;
    if (arguments.size() == 1 && arguments[0].kind <= argument_kind::integer) {
        return static_cast<int>(arguments[0].integer & 0xff);
    }
    std::fprintf(stderr, "%s\n", request.what());
    return 1;
}

// Reports the exception that is being handled, and gives the exit status.
int report_current_exception() {
    flush_output();
    try {
        throw;
    } catch (const SystemExit& request) {
        return exit_status(request);
    } catch (const BaseException& error) {
        print_error(error);
        for (const str& note : detail::state_of(error.value()).notes)
            std::fprintf(stderr, "%s\n", std::string(note).c_str());
    } catch (const Error& error) {
        print_error(error);
    } catch (const std::bad_alloc&) {
        std::fputs("MemoryError\n", stderr);
    }
    return 1;
}

struct MainTask {
    void (*top_level)();
    int status = 0;

    static void* run(void* context) {
        auto& task = *static_cast<MainTask*>(context);
        try {
            task.top_level();
            flush_output();
        } catch (const std::exception&) {
            task.status = report_current_exception();
        }
        return nullptr;
    }
};

}  // namespace

void detail::stack_is_low(std::uintptr_t& limit) {
    static thread_local const Reserve reserve = measure_reserve();
    limit = reserve.end;
    // Below the reserve can only be a stack that the host program made, such as a fibre's, whose size is unknown.
    const auto here = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    if (here >= reserve.begin && here < reserve.end) throw RecursionError("maximum recursion depth exceeded");
}

void detail::exit_with_current_exception() { std::_Exit(report_current_exception()); }

int run_main(int argc, char** argv, void (*top_level)()) {
    command_line = {argv, static_cast<std::size_t>(argc)};
    // The process is ours, so the standard containers inside the runtime may raise MemoryError too.
    std::set_new_handler(detail::raise_out_of_memory);
    MainTask task{top_level};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, main_stack_size);
    if (pthread_t thread; pthread_create(&thread, &attributes, MainTask::run, &task) == 0) {
        pthread_join(thread, nullptr);
    } else {
        MainTask::run(&task);  // Address space is limited, so make do with the stack that there is.
    }
    pthread_attr_destroy(&attributes);
    return task.status;
}

std::int64_t argument_count() noexcept { return static_cast<std::int64_t>(command_line.size()); }
std::string_view argument(std::int64_t index) noexcept { return command_line[static_cast<std::size_t>(index)]; }

}  // namespace dy
