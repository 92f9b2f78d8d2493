// Eigen transforms lengths with small prime factors. Any other length becomes a convolution with a chirp, at a length
// that is a power of two (Bluestein's method).
#include "dy/fft.hpp"

#include <algorithm>
#include <bit>
#include <unsupported/Eigen/FFT>
#include <vector>

namespace dy {

namespace {

using complex = std::complex<double>;
using signal = Eigen::VectorXcd;

// Eigen's cost grows with the square of each prime factor.
bool has_only_small_factors(std::int64_t length) {
    for (std::int64_t factor = 2; factor <= 31; ++factor) {
        while (length % factor == 0) length /= factor;
    }
    return length == 1;
}

class forward_transform {
public:
    explicit forward_transform(std::int64_t length) : length_(length), input_(length) {
        if (has_only_small_factors(length)) return;
        const auto padded = static_cast<std::int64_t>(std::bit_ceil(static_cast<std::uint64_t>(2 * length - 1)));
        chirp_.resize(length);
        input_ = signal::Zero(padded);
        for (std::int64_t k = 0, square = 0; k < length; square = (square + 2 * k++ + 1) % (2 * length)) {
            chirp_[k] = std::polar(1.0, -std::numbers::pi * static_cast<double>(square) / static_cast<double>(length));
            input_[k] = input_[(padded - k) % padded] = std::conj(chirp_[k]) / static_cast<double>(padded);
        }
        filter_.resize(padded);
        spectrum_.resize(padded);
        engine_.fwd(filter_.data(), input_.data(), padded);
    }

    std::int64_t length() const { return length_; }

    void apply(Eigen::Map<signal> values) {
        if (chirp_.size() == 0) {
            input_ = values;
            return engine_.fwd(values.data(), input_.data(), length_);
        }
        input_.setZero();
        input_.head(length_) = values.cwiseProduct(chirp_);
        engine_.fwd(spectrum_.data(), input_.data(), input_.size());
        input_ = spectrum_.cwiseProduct(filter_).conjugate();
        engine_.fwd(spectrum_.data(), input_.data(), input_.size());
        values = spectrum_.head(length_).conjugate().cwiseProduct(chirp_);
    }

private:
    std::int64_t length_;
    Eigen::FFT<double> engine_;
    signal input_, chirp_, filter_, spectrum_;
};

// Setting one up costs more than applying it, and programs use few lengths.
forward_transform& transform_for(std::int64_t length) {
    constexpr std::size_t most_kept = 8;
    static thread_local std::vector<forward_transform> recent;
    for (forward_transform& transform : recent) {
        if (transform.length() == length) return transform;
    }
    if (recent.size() == most_kept) recent.clear();
    return recent.emplace_back(length);
}

}  // namespace

void fft_rows(const array<complex, 2>& rows, bool inverse) {
    const std::int64_t length = rows.shape(1);
    if (length <= 1) return;
    forward_transform& transform = transform_for(length);
    for (std::int64_t row = 0; row < rows.shape(0); ++row) {
        complex* const values = &rows(row, 0);
        transform.apply({values, length});
        // The inverse is the same sum at the negated frequencies.
        if (inverse) std::reverse(values + 1, values + length);
    }
}

}  // namespace dy
