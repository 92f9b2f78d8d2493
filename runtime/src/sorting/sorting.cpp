#include "dy/sorting.hpp"

#include <algorithm>
#include <complex>
#include <vector>

namespace dy::nd {

namespace {

// Unsigned integers that are ordered as the elements are.
std::uint64_t sort_key(std::uint64_t value) { return value; }
std::uint64_t sort_key(std::int64_t value) { return static_cast<std::uint64_t>(value) ^ (std::uint64_t{1} << 63); }

std::uint64_t sort_key(double value) {
    if (std::isnan(value)) return UINT64_MAX;
    const auto bits = __builtin_bit_cast(std::int64_t, value + 0.0);  // Makes -0.0 equal to 0.0.
    return sort_key(bits < 0 ? bits ^ INT64_MAX : bits);
}

auto sort_key(std::complex<double> value) {
    return std::tuple(std::isnan(value.real()), std::isnan(value.imag()), sort_key(value.real()),
                      sort_key(value.imag()));
}

template <class T>
void sort_row(T* first, T* last) {
    if constexpr (std::is_same_v<T, double>)
        last = std::partition(first, last, [](double x) { return !std::isnan(x); });
    if constexpr (np::real<T>) {
        std::sort(first, last);
    } else {
        std::sort(first, last, [](T a, T b) { return sort_key(a) < sort_key(b); });
    }
}

// The positions break ties, which makes the order stable.
template <class T>
void argsort_row(const T* values, extent count, std::int64_t* positions) {
    std::vector<std::pair<decltype(sort_key(T())), std::int64_t>> entries;
    entries.reserve(static_cast<std::size_t>(count));
    for (extent i = 0; i < count; ++i) entries.emplace_back(sort_key(values[i]), i);
    std::sort(entries.begin(), entries.end());
    for (const auto& entry : entries) *positions++ = entry.second;
}

// Calls `visit(row, start, length)`, where `start` counts the elements before the row.
template <class Visit>
void for_each_row(const any_array& rows, const Visit& visit) {
    const auto run = [&]<class T>(T* data) {
        const extent length = rows.shape[rows.rank() - 1];
        for (extent start = 0, size = rows.size(); start < size; start += length) visit(data + start, start, length);
    };
    switch (rows.type) {
        case dtype::int64: return run(reinterpret_cast<std::int64_t*>(rows.data));
        case dtype::uint64: return run(reinterpret_cast<std::uint64_t*>(rows.data));
        case dtype::float64: return run(reinterpret_cast<double*>(rows.data));
        case dtype::complex128: return run(reinterpret_cast<std::complex<double>*>(rows.data));
        default: unreachable();
    }
}

}  // namespace

void sort_rows(const any_array& rows) {
    for_each_row(rows, [](auto* row, extent, extent length) { sort_row(row, row + length); });
}

any_array argsort_rows(const any_array& rows) {
    any_array result = empty(dtype::int64, rows.shape);
    for_each_row(rows, [&](auto* row, extent start, extent length) {
        argsort_row(row, length, reinterpret_cast<std::int64_t*>(result.data) + start);
    });
    return result;
}

}  // namespace dy::nd
