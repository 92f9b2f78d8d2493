// Any bytes as a Python file.

#include "translate.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    dy2cpp::fuzz::translate({data, size},
                            {.module_name = "input", .with_main = true, .with_exports = true, .exports = {}});
    return 0;
}
