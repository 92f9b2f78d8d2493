#include "driver/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <system_error>

namespace dy2cpp::driver {
namespace {

std::vector<char*> as_argv(const Arguments& arguments) {
    std::vector<char*> argv;
    argv.reserve(arguments.size() + 1);
    for (const std::string& argument : arguments) argv.push_back(const_cast<char*>(argument.c_str()));
    argv.push_back(nullptr);
    return argv;
}

std::string read_from_start(const Descriptor& file, const fs::path& program) {
    ::lseek(file.number(), 0, SEEK_SET);
    return file.read_all("the output of " + program.string());
}

}  // namespace

Arguments operator+(Arguments left, const Arguments& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

Finished run_process(const fs::path& program, const Arguments& arguments, const Descriptor* input) {
    // Unlike pipes, files never fill up, so nothing has to drain them while the process runs.
    const Descriptor output = anonymous_file();
    const Descriptor errors = anonymous_file();
    const std::vector<char*> argv = as_argv(arguments);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (input != nullptr) {
        posix_spawn_file_actions_adddup2(&actions, input->number(), STDIN_FILENO);
    } else {
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    }
    posix_spawn_file_actions_adddup2(&actions, output.number(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors.number(), STDERR_FILENO);
    pid_t process = 0;
    const int error = posix_spawnp(&process, program.c_str(), &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error(error, std::generic_category(), "cannot run " + quote(program));

    int status = 0;
    if (::waitpid(process, &status, 0) < 0) fail_to("wait for", program);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), read_from_start(output, program),
            read_from_start(errors, program)};
}

void become(const fs::path& program, const Arguments& arguments) {
    const std::vector<char*> argv = as_argv(arguments);
    ::execv(program.c_str(), argv.data());
    fail_to("run", program);
}

std::string describe_status(int status) {
    if (status >= 0) return "exit status " + std::to_string(status);
    return "signal " + std::to_string(-status) + " (" + ::strsignal(-status) + ')';
}

Descriptor anonymous_file() {
    Descriptor file(::memfd_create("dy2cpp", MFD_CLOEXEC));
    if (file.number() < 0) throw std::system_error(errno, std::generic_category(), "cannot create a temporary file");
    return file;
}

}  // namespace dy2cpp::driver
