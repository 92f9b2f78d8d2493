// Gives the stages a large stack, and turns every way of failing into a message and an exit status.

#include <pthread.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <iostream>
#include <new>

#ifdef DY2CPP_MIMALLOC
#include <mimalloc.h>
#endif

#include "driver/command_line.hpp"

namespace {

using dy2cpp::driver::ExitStatus;
using dy2cpp::driver::Failure;

/// The stages recurse over the user's nesting and chains of calls. Only the pages that they touch cost memory.
constexpr std::size_t stack_size = std::size_t{512} << 20;

struct Invocation {
    std::vector<std::string> arguments;
    ExitStatus status = ExitStatus::internal;
};

void on_crash(int /*signal*/) {
    constexpr std::string_view message = "dy2cpp: internal error: the translator crashed. This is a bug in dy2cpp.\n";
    [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, message.data(), message.size());
    ::_exit(static_cast<int>(ExitStatus::internal));
}

void catch_crashes() {
    // The handler needs a stack of its own to report that the usual one overflowed.
    static std::array<char, 1 << 16> handler_stack;
    const stack_t stack{.ss_sp = handler_stack.data(), .ss_flags = 0, .ss_size = handler_stack.size()};
    struct sigaction action {};
    ::sigaction(SIGSEGV, nullptr, &action);
    if (action.sa_handler != SIG_DFL) return;  // A sanitizer is present, and reports more.
    ::sigaltstack(&stack, nullptr);
    action.sa_handler = on_crash;
    action.sa_flags = SA_ONSTACK;
    for (const int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT}) ::sigaction(signal, &action, nullptr);
}

ExitStatus fail(ExitStatus status, std::string_view message) {
    std::cerr << "dy2cpp: error: " << message << (message.ends_with('\n') ? "" : "\n");
    return status;
}

ExitStatus execute_and_report(const std::vector<std::string>& arguments) {
    try {
        const ExitStatus status = dy2cpp::driver::execute(arguments);
        return std::cout.flush() ? status : fail(ExitStatus::usage, "cannot write to standard output");
    } catch (const Failure& failure) {
        return fail(failure.status(), failure.what());
    } catch (const std::filesystem::filesystem_error& error) {
        return fail(ExitStatus::usage, "cannot use '" + error.path1().string() + "': " + error.code().message());
    } catch (const std::bad_alloc&) {
        return fail(ExitStatus::internal, "out of memory");
    } catch (const std::exception& error) {
        std::cerr << "dy2cpp: internal error: " << error.what() << ". This is a bug in dy2cpp.\n";
        return ExitStatus::internal;
    }
}

void* run(void* argument) {
    Invocation& invocation = *static_cast<Invocation*>(argument);
    catch_crashes();
    invocation.status = execute_and_report(invocation.arguments);
    return nullptr;
}

}  // namespace

int main(int argc, char** argv) {
#ifdef DY2CPP_MIMALLOC
    // The passes visit nodes all over the heap, and take a tenth less time in large pages.
    mi_option_enable(mi_option_large_os_pages);
#endif
    Invocation invocation{{argv + 1, argv + argc}};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_size);
    pthread_t thread{};
    if (pthread_create(&thread, &attributes, run, &invocation) != 0) {
        return static_cast<int>(fail(ExitStatus::internal, "not enough address space for the translator's stack"));
    }
    pthread_join(thread, nullptr);
    return static_cast<int>(invocation.status);
}
