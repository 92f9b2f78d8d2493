#include <doctest/doctest.h>
#include <unistd.h>

#include <atomic>

#include "driver/cache.hpp"
#include "driver/comparison.hpp"
#include "driver/failure.hpp"
#include "driver/jobs.hpp"
#include "driver/runtime_sources.hpp"

namespace dy2cpp::driver {
namespace {

class Scratch {
public:
    Scratch() { make_folders(folder); }
    Scratch(const Scratch&) = delete;
    ~Scratch() { fs::remove_all(folder); }

    void write(const std::string& name, std::string_view text) const {
        make_folders((folder / name).parent_path());
        write_atomically(folder / name, text);
    }

    const fs::path folder = fs::temp_directory_path() / ("dy2cpp-driver-test-" + std::to_string(::getpid()));
};

TEST_CASE("a tolerance applies to floats alone") {
    CHECK_FALSE(lines_match("0.30000000000000004", "0.3", std::nullopt));
    CHECK(lines_match("x = 0.30000000000000004;", "x = 0.3;", 1e-9));
    CHECK(lines_match("[ 1.5 -0. ]", "[1.5 0.]", 0));
    CHECK(lines_match("1e-17", "-2e-18", 0));
    CHECK(lines_match("1.235e+10", "1.234e+10", 0));
    CHECK_FALSE(lines_match("1.236e+10", "1.234e+10", 0));
    CHECK_FALSE(lines_match("1.24", "1.23", 1e-6));
    CHECK_FALSE(lines_match("1000001", "1000000", 0.1));
    CHECK_FALSE(lines_match("1.0", "1", 0.1));
    CHECK_FALSE(lines_match("1 2", "12", 0.1));
    CHECK_FALSE(lines_match("nan", "1.0", 0.1));
    CHECK_FALSE(lines_match("1.0", "1.0 2.0", 0.1));
}

TEST_CASE("runs differ in missing output, a missing line end, or a signal") {
    const auto report = [](const Finished& native) { return compare_runs({0, "a\nb\n", ""}, native, {}).report; };
    CHECK(report({0, "a\n", ""}) == "the output differs at line 2\n  python: b\n  native: (no more output)\n");
    CHECK(report({0, "a\nb", ""}) == "the output differs at line 2\n  python: b\n  native: b (no line end)\n");
    CHECK(report({-11, "a\nb\n", ""}).find("native: signal 11") != std::string::npos);
}

TEST_CASE("uncaught exceptions must have the same type") {
    const Finished python{1, "",
                          "Traceback (most recent call last):\n  File \"a.py\", line 2, in <module>\n    d[1]\n"
                          "KeyError: 1\n\nDuring handling of the above exception, another exception occurred:\n\n"
                          "Traceback (most recent call last):\n  File \"a.py\", line 4, in <module>\n    f()\n"
                          "errors.Missing: no 1.5\n"};
    CHECK_FALSE(compare_runs(python, {1, "", "  File \"a.py\", line 2\nKeyError: 1\n"}, {}).agrees);
    const Comparison reworded = compare_runs(python, {1, "", "  File \"a.py\", line 4\nMissing: other\n"}, {});
    CHECK(reworded.agrees);
    CHECK(reworded.report.find("worded differently") != std::string::npos);
}

TEST_CASE("a program needs the core, and the parts that its headers and their sources reach") {
    const Scratch scratch;
    scratch.write("include/dy/core.hpp", "#include <string>\n");
    scratch.write("include/dy/array.hpp", "#include \"core.hpp\"\n");
    scratch.write("include/dy/fft.hpp", "");
    scratch.write("include/dy/linalg.hpp", "  #include <dy/array.hpp>\n");
    scratch.write("include/dy/matmul.hpp", "");
    scratch.write("src/text.cpp", "");
    scratch.write("src/array/array.cpp", "");
    scratch.write("src/fft/fft.cpp", "");
    scratch.write("src/linalg/solve.cpp", "#include \"dy/matmul.hpp\"\n");
    scratch.write("src/matmul/product.cpp", "");
    const RuntimeSources runtime(scratch.folder);

    using Names = RuntimeSources::Names;
    CHECK(runtime.sources_for({"include/dy/core.hpp"}) == Names{"src/text.cpp"});
    CHECK(runtime.sources_for({"include/dy/linalg.hpp"}) ==
          Names{"src/text.cpp", "src/array/array.cpp", "src/linalg/solve.cpp", "src/matmul/product.cpp"});

    scratch.write("include/dy/core.hpp", "// edited\n");
    CHECK_NOTHROW(runtime.require_unchanged(runtime.with_includes({"src/linalg/solve.cpp"})));
    CHECK_THROWS_AS(runtime.require_unchanged(runtime.with_includes({"include/dy/linalg.hpp"})), Failure);
}

TEST_CASE("a cached file that fails half written leaves nothing behind") {
    const Scratch scratch;
    const CacheEntry entry = Cache(scratch.folder).entry(Digest().add("key"));
    const auto fail_midway = [](const PendingFile& file) {
        file.write("half");
        throw Failure(ExitStatus::internal, "failed");
    };
    CHECK_THROWS_AS(entry.obtain("file", fail_midway), Failure);
    CHECK(fs::is_empty(entry.path("")));
    entry.store("file", "whole");
    CHECK(read_file(entry.obtain("file", fail_midway)) == "whole");
}

TEST_CASE("pruning drops the least recently used entries, but none that a build may be using") {
    const Scratch scratch;
    const Cache cache(scratch.folder);
    const auto used_ago = [&cache](int hours) {
        fs::path file = cache.entry(Digest().add(std::to_string(hours))).store("file", "ten bytes.");
        fs::last_write_time(file.parent_path(), fs::file_time_type::clock::now() - std::chrono::hours(hours));
        return file;
    };
    const std::vector files{used_ago(0), used_ago(2), used_ago(3), used_ago(1000)};
    std::size_t kept = 0;
    SUBCASE("by age") {
        cache.prune();
        kept = 3;
    }
    SUBCASE("by size") {
        cache.prune({.bytes = 25});
        kept = 2;
    }
    SUBCASE("with no room at all") {
        cache.prune({.bytes = 0});
        kept = 1;
    }
    for (std::size_t i = 0; i < files.size(); ++i) CHECK(is_file(files[i]) == (i < kept));
}

TEST_CASE("every job runs once, unless an earlier one fails") {
    std::atomic<int> count = 0;
    std::vector<Job> jobs(100, [&count] { ++count; });
    run_jobs(jobs, 4, "");
    CHECK(count == 100);
    jobs[10] = [] { throw Failure(ExitStatus::internal, "failed"); };
    CHECK_THROWS_AS(run_jobs(jobs, 1, ""), Failure);
    CHECK(count == 110);
}

}  // namespace
}  // namespace dy2cpp::driver
