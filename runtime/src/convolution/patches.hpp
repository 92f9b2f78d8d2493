// Where a sliding kernel reads. The patches of one channel form a matrix with a row for each tap of the kernel and a
// column for each place; convolution is a product with that matrix, and transposed convolution adds one back.
#pragma once

#include <vector>

#include "../nn/internal.hpp"

namespace dy::nn {

// One entry for each axis that the kernel slides along.
struct sliding {
    dims image, kernel, stride, padding, dilation;
    dims places = {};

    // Checks the settings, and gives each one a value for every axis of `image`.
    void complete();
    // Sets `places` to where the kernel fits in the padded image.
    void count_places();
    extent reach(int axis) const { return dilation[axis] * (kernel[axis] - 1) + 1; }
};

// The columns [first, first + width) of the matrix of patches, as the stretches that lie inside the image.
class patch_block {
public:
    patch_block(const sliding& window, extent first, extent width);

    // Fills `columns`, a dense matrix of `channels` times the taps, from that many planes. Padding reads as zero.
    template <class T>
    void gather(const T* planes, extent channels, T* columns) const;

    // The reverse: adds each entry to the element that it stands for.
    template <class T>
    void scatter_add(const T* columns, extent channels, T* planes) const;

    // Adds `weights @ columns` of one plane to `sums`, without making the columns.
    template <class T>
    void add_weighted(const T* plane, const T* weights, T* sums) const;

private:
    struct stretch {
        extent tap, column, source, count;
    };

    void add_stretches(const sliding& window, const dims& tap_index, extent tap, extent first);

    std::vector<stretch> stretches_;
    extent width_, taps_, plane_size_, step_;
    bool has_padding_ = false;
};

}  // namespace dy::nn
