// Stands in for libFuzzer in the ordinary build: gives a target each file in the folders named.

#include <cstdlib>

#include "driver/files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size);

int main(int argc, char** argv) {
    using namespace dy2cpp::driver;
    int count = 0;
    for (int i = 1; i < argc; ++i) {
        for (const fs::path& file : fs::directory_iterator(argv[i])) {
            const std::string bytes = read_file(file);
            LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
            ++count;
        }
    }
    return count > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
