#include "driver/build_flags.hpp"

namespace dy2cpp::driver {

BuildFlags build_flags(const Request& request) {
    BuildFlags flags;
    // Nothing reads errno or the floating-point flags, and keeping them right stops loops from vectorising.
    flags.compile = {"-fno-math-errno", "-fno-trapping-math"};
    if (request.native) flags.compile.emplace_back("-march=native");
    flags.compile.emplace_back(request.native ? "-ffp-contract=fast" : "-ffp-contract=off");
    return flags;
}

}  // namespace dy2cpp::driver
