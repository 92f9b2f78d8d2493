// Any bytes to the function of readers.py that the macro READER names. It may raise, but not crash.

#include "readers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try {
        readers::READER(dy::bytes(std::string_view(data, size)));
    } catch (const dy::Error&) {
        return 0;
    }
    return 0;
}
