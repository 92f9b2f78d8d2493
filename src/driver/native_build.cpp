#include "driver/native_build.hpp"

#include <array>

#include "driver/environment.hpp"

namespace dy2cpp::driver {
namespace {

/// Parsing these would take most of the time of compiling a small program.
constexpr std::array headers_to_precompile{"dy/core.hpp", "dy/generated.hpp", "dy/array.hpp"};

std::string runtime_name(const std::string& header) { return "include/" + header; }

/// Both compilers look for this file when they are told to include the header.
std::string precompiled_name(const std::string& header) { return header + ".gch"; }

Compiler runtime_compiler(const Compiler& program_compiler, Request request) {
    if (!request.threads && !request.blas) return program_compiler;
    request.threads = request.blas = false;
    return Compiler(build_flags(request));
}

}  // namespace

NativeBuild::NativeBuild(const Cache& cache, const Request& request)
    : cache_(cache),
      compiler_(build_flags(request)),
      runtime_compiler_(runtime_compiler(compiler_, request)),
      runtime_(runtime_folder()),
      job_limit_(request.jobs) {}

Digest NativeBuild::identity() const {
    Digest digest = compiler_.identity();
    runtime_.add_to(digest, runtime_.all());
    return digest.add(variable("DY2CPP_EIGEN").value_or(""));
}

fs::path NativeBuild::executable(const emit::Output& output) const {
    const Names headers = runtime_.reached_by(output.headers);

    Plan plan;
    plan_program(plan, output, headers);
    for (const std::string& source : runtime_.sources_for(headers)) plan_runtime_source(plan, source);
    run_jobs(plan.jobs, job_limit_, plan.label);

    const CacheEntry entry = cache_.entry(Digest().add_all(plan.objects));
    return entry.obtain("program", [&](const PendingFile& file) {
        compiler_.link(plan.objects, file.path());
        cache_.prune();
    });
}

Arguments NativeBuild::whole_runtime() const {
    Plan plan;
    for (const std::string& source : runtime_.sources_for(runtime_.all())) plan_runtime_source(plan, source);
    run_jobs(plan.jobs, job_limit_, plan.label);
    return plan.objects;
}

void NativeBuild::plan_program(Plan& plan, const emit::Output& output, const Names& headers) const {
    Digest key = compiler_.identity();
    runtime_.add_to(key, headers);
    for (const emit::File& file : output.files) key.add(file.name).add(file.text);
    const CacheEntry entry = cache_.entry(key);
    const std::string object = "program.o";
    plan.objects.push_back(entry.path(object));
    if (entry.has(object)) return;

    fs::path source;
    for (const emit::File& file : output.files) {
        const fs::path stored = entry.store(file.name, file.text);
        if (stored.extension() == ".cpp") source = stored;
    }
    plan.label = "compiling";
    plan.jobs.emplace_back([=, this] {
        entry.obtain(object, [&](const PendingFile& file) {
            compile_program(source, file.path(), headers);
            runtime_.require_unchanged(headers);
        });
    });
}

void NativeBuild::plan_runtime_source(Plan& plan, const std::string& source) const {
    const Names inputs = runtime_.with_includes({source});
    Digest key = runtime_compiler_.identity();
    runtime_.add_to(key, inputs);
    Arguments flags;
    if (!RuntimeSources::is_core(source)) {
        flags = {"-isystem", eigen_folder()};
        key.add_all(flags).add(size_and_time(eigen_folder() / "Eigen/Core"));
    }
    const CacheEntry entry = cache_.entry(key);
    const std::string object = fs::path(source).stem().string() + ".o";
    plan.objects.push_back(entry.path(object));
    if (entry.has(object)) return;

    plan.label = "compiling the runtime (once for this compiler and these flags)";
    plan.jobs.emplace_back([=, this] {
        entry.obtain(object, [&](const PendingFile& file) {
            runtime_compiler_.compile(runtime_.path(source), file.path(), flags);
            runtime_.require_unchanged(inputs);
        });
    });
}

void NativeBuild::compile_program(const fs::path& source, const fs::path& object, const Names& headers) const {
    const fs::path header = precompiled_header(headers);
    try {
        compiler_.compile(source, object, {"-include", header});
    } catch (const CompilerFailure& failure) {
        // clang rejects a precompiled header once a system header in it has been updated.
        if (std::string_view(failure.what()).find("precompiled header") == std::string_view::npos) throw;
        fs::remove(precompiled_name(header));
        compiler_.compile(source, object, {"-include", precompiled_header(headers)});
    }
}

fs::path NativeBuild::precompiled_header(const Names& headers) const {
    std::string text;
    Names chosen;
    for (const std::string header : headers_to_precompile) {
        if (!headers.contains(runtime_name(header))) continue;
        text += "#include <" + header + ">\n";
        chosen.insert(runtime_name(header));
    }
    const Names inputs = runtime_.with_includes(chosen);

    // Unlike an object, a precompiled header remembers where its sources are.
    Digest key = compiler_.identity();
    runtime_.add_to(key.add(runtime_folder().string()).add(text), inputs);
    const CacheEntry entry = cache_.entry(key);
    fs::path header = entry.store("prelude.hpp", text);
    entry.obtain(precompiled_name(header.filename()), [&](const PendingFile& file) {
        compiler_.precompile(header, file.path());
        runtime_.require_unchanged(inputs);
    });
    return header;
}

}  // namespace dy2cpp::driver
