// The safetensors reader on damaged and unusual files, and loading weights from C++.
#include <doctest/doctest.h>

#include <cmath>
#include <random>
#include <string>
#include <vector>

#include "dy/safetensors.hpp"

namespace {

using floats = dy::array<float, 1>;

std::string file_of(const std::string& header, const std::string& data) {
    const std::uint64_t length = header.size();
    return std::string(reinterpret_cast<const char*>(&length), sizeof length) + header + data;
}

std::string one_tensor(const std::string& dtype, const std::string& shape, const std::string& data) {
    return file_of(R"({"x":{"dtype":")" + dtype + R"(","shape":)" + shape + R"(,"data_offsets":[0,)" +
                       std::to_string(data.size()) + "]}}",
                   data);
}

dy::state_dict load(const std::string& file) {
    return dy::safetensors::archive::from_bytes(dy::bytes(file)).read_all();
}

floats widened(const std::string& dtype, const std::vector<std::uint16_t>& bits) {
    const std::string data(reinterpret_cast<const char*>(bits.data()), 2 * bits.size());
    return floats(
        dy::nd::any_array(load(one_tensor(dtype, "[" + std::to_string(bits.size()) + "]", data))[dy::str("x")]));
}

std::string sample_file() {
    dy::state_dict tensors;
    tensors.set("weight", dy::array<float, 2>::of({2, 2}, {1, 2, 3, 4}).transposed());
    tensors.set("é\n", dy::array<bool, 1>::of({1}, {true}));
    tensors.set("empty", dy::array<std::int64_t, 2>::zeros({0, 3}));
    return std::string(dy::safetensors::save(tensors, dy::dict<dy::str, dy::str>{{"format", "pt"}}).view());
}

}  // namespace

TEST_CASE("what is saved is loaded") {
    const dy::state_dict tensors = load(sample_file());
    CHECK(tensors.size() == 3);
    CHECK(dy::array<float, 2>(dy::nd::any_array(tensors[dy::str("weight")]))(0, 1) == 3);
    CHECK(tensors[dy::str("é\n")].type == dy::nd::dtype::boolean);
    CHECK(tensors[dy::str("empty")].shape == dy::nd::dims{0, 3});
}

TEST_CASE("half precision is widened exactly") {
    const floats half = widened("F16", {0x3c00, 0xc100, 0x7bff, 0x0001, 0x8000, 0xfc00, 0x7e00});
    CHECK(half(0) == 1);
    CHECK(half(1) == -2.5);
    CHECK(half(2) == 65504);
    CHECK(half(3) == 0x1p-24F);
    CHECK((half(4) == 0 && std::signbit(half(4))));
    CHECK(half(5) == -INFINITY);
    CHECK(std::isnan(half(6)));
    CHECK(widened("BF16", std::vector<std::uint16_t>(40'000, 0xc049))(39'999) == -3.140625);
}

TEST_CASE("a header may have escapes and fields that we do not know") {
    const std::string entry = R"({"more":[{"a":-1e3},null],"dtype":"BOOL","shape":[],"data_offsets":[0,1]})";
    const dy::state_dict tensors = load(file_of(R"({"__metadata__":null, "\ud83d\ude00\/":)" + entry + "} ", "\7"));
    CHECK(*tensors[dy::str("😀/")].data == 1);
}

TEST_CASE("a file that contradicts itself is rejected") {
    const std::string byte = R"({"dtype":"U8","shape":[1],"data_offsets":[0,1]})";
    for (const std::string& file : {
             std::string(8, '\xff') + "{}",
             one_tensor("F32", "[2]", "1234"),
             one_tensor("F32", "[-1]", "1234"),
             one_tensor("F32", "[1.0]", "1234"),
             one_tensor("F8_E4M3", "[1]", "1"),
             one_tensor("U8", "[4294967296,4294967296]", ""),
             one_tensor("U8", "[0,9223372036854775807,2]", ""),
             one_tensor("U8", "[99999999999999999999]", ""),
             one_tensor("U8", "[1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]", "1"),
             file_of(R"({"a":)" + byte + R"(,"b":)" + byte + "}", "1"),
             file_of(R"({"a":)" + byte + R"(,"a":)" + byte + "}", "1"),
             file_of(R"({"\ud83d":)" + byte + "}", "1"),
             file_of("{\"\xff\":" + byte + "}", "1"),
             file_of(R"({"a":{"more":)" + std::string(100'000, '['), ""),
             file_of("{}", "1"),
         }) {
        CHECK_THROWS_AS(load(file), dy::SafetensorError);
    }
}

TEST_CASE("a damaged file is loaded or rejected, and nothing else") {
    const std::string whole = sample_file();
    for (std::size_t size = 0; size < whole.size(); ++size) {
        CHECK_THROWS_AS(load(whole.substr(0, size)), dy::SafetensorError);
    }
    std::mt19937 random(whole.size());
    int rejected = 0;
    for (int trial = 0; trial < 5000; ++trial) {
        std::string file = whole;
        for (int change = 0; change <= trial % 3; ++change) {
            file[random() % file.size()] =
                trial % 2 == 0 ? static_cast<char>(random()) : whole[random() % whole.size()];
        }
        try {
            load(file);
        } catch (const dy::SafetensorError&) {
            ++rejected;
        }
    }
    CHECK(rejected > 2500);
}

TEST_CASE("weights may be borrowed from C++, in another dtype") {
    std::vector<double> values{0.5, 1.5};
    const floats bias = floats::zeros({2});
    dy::state_dict targets;
    dy::state_dict source;
    targets.set("bias", bias);
    source.set("bias", dy::view(values));
    dy::nn::load_state(targets, {""}, source, true, "Model", {}, {});
    CHECK(bias(1) == 1.5);
}
