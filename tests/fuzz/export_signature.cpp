// Any bytes as the value of --export.

#include "translate.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    dy2cpp::fuzz::translate("class C:\n    pass\ndef f(a, b=1, c=None):\n    return a, b, c\n",
                            {.module_name = "input", .with_exports = true, .exports = {std::string(data, size)}});
    return 0;
}
