// Usage: gpt WEIGHTS PROMPT...
#include <dy/safetensors.hpp>
#include <iostream>

#include "gpt.hpp"

int main(int argc, char** argv) {
    if (argc < 3) {
        std::cerr << "usage: gpt WEIGHTS PROMPT...\n";
        return 2;
    }
    try {
        const auto model = dy::make<gpt::GPT>();
        model->load_state_dict(dy::safetensors::load_file(argv[1]));
        model->eval();
        for (int i = 2; i < argc; ++i) std::cout << model->generate(argv[i]) << '\n';
    } catch (const dy::Error& error) {
        std::cerr << error.type_name() << ": " << error.what() << '\n';
        return 1;
    }
}
