// Weak stand-ins that let dy2cpp link while a stage is missing. A stage's own definition replaces its stand-in.

#include <stdexcept>

#include "emit/emit.hpp"
#include "optimize/optimize.hpp"
#include "syntax/parse.hpp"
#include "transforms/pipeline.hpp"
#include "types/infer.hpp"

namespace dy2cpp {
namespace {
[[noreturn]] void missing(const std::string& stage) { throw std::logic_error(stage + " is not built yet"); }
}  // namespace

[[gnu::weak]] bool has_errors(const Diagnostics&) { missing("diagnostics"); }
[[gnu::weak]] void print(std::ostream&, const Diagnostic&, bool) { missing("diagnostics"); }
[[gnu::weak]] std::optional<std::string> closest_name(std::string_view, const std::vector<std::string>&) { return {}; }

namespace syntax {
[[gnu::weak]] std::unique_ptr<ast::Module> parse(std::string, std::string_view, bool, Diagnostics&) {
    missing("parsing");
}
[[gnu::weak]] std::string print_python(const ast::Module&) { missing("printing"); }
}  // namespace syntax

namespace transforms {
[[gnu::weak]] std::span<const Pass> passes() { return {}; }
[[gnu::weak]] void lower(ast::Module&) { missing("lowering"); }
[[gnu::weak]] void spell_out(ast::Module&) {}
}  // namespace transforms

namespace types {
[[gnu::weak]] std::unique_ptr<ir::Program> infer(const ast::Module&, ModuleLoader&, const Options&, Diagnostics&) {
    missing("inference");
}
}  // namespace types

namespace optimize {
[[gnu::weak]] void run(ir::Program&) { missing("optimisation"); }
}  // namespace optimize

namespace emit {
[[gnu::weak]] Output generate(const ir::Program&, const Options&) { missing("emission"); }
}  // namespace emit

}  // namespace dy2cpp
