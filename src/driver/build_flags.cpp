#include "driver/build_flags.hpp"

#include "driver/environment.hpp"

namespace dy2cpp::driver {

BuildFlags build_flags(const Request& request) {
    BuildFlags flags;
    // Nothing reads errno or the floating-point flags, and keeping them right stops loops from vectorising.
    flags.compile = {"-fno-math-errno", "-fno-trapping-math"};
    if (request.native) flags.compile.emplace_back("-march=native");
    flags.compile.emplace_back(request.native ? "-ffp-contract=fast" : "-ffp-contract=off");
    if (request.threads) {
        flags.compile.emplace_back("-fopenmp");
        flags.link.emplace_back("-fopenmp");
    }
    if (request.blas)
        flags.link = flags.link + (variable("DY2CPP_BLAS") ? variable_words("DY2CPP_BLAS") : Arguments{"-lblas"});
    return flags;
}

}  // namespace dy2cpp::driver
