#pragma once

#include "dy/array/complex.hpp"

namespace dy::nd {

// Calls `function` with a zero of the C++ type of `type`.
template <class Function>
auto with_element_type(dtype type, const Function& function) {
    switch (type) {
        case dtype::boolean: return function(false);
        case dtype::int8: return function(std::int8_t());
        case dtype::int16: return function(std::int16_t());
        case dtype::int32: return function(std::int32_t());
        case dtype::int64: return function(std::int64_t());
        case dtype::uint8: return function(std::uint8_t());
        case dtype::uint16: return function(std::uint16_t());
        case dtype::uint32: return function(std::uint32_t());
        case dtype::uint64: return function(std::uint64_t());
        case dtype::float32: return function(0.0f);
        case dtype::float64: return function(0.0);
        case dtype::complex64: return function(std::complex<float>());
        case dtype::complex128: return function(std::complex<double>());
    }
    unreachable();
}

}  // namespace dy::nd
