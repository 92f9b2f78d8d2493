// Each operation sees its tensor as dense rows: the dimension that it runs along is moved to the end.
#include <algorithm>

#include "../array/dispatch.hpp"
#include "internal.hpp"

namespace dy::torch {

namespace {

class lanes {
public:
    lanes(const tensor& x, std::int64_t dim)
        : whole_(x), dim_(wrap_dim(dim, x.rank())), rows_(contiguous(nd::move_axes(at_least_vector(x), dim_, -1))) {}

    extent length() const { return rows_.shape[rows_.rank() - 1]; }

    // Makes a tensor with `count` elements along the dimension, by `compute(row, results)` for each row.
    template <class T, class Result, class Compute>
    tensor map(extent count, const Compute& compute) const {
        dims shape = rows_.shape;
        shape[shape.size() - 1] = count;
        const tensor results = nd::empty(nd::dtype_of<Result>(), shape);
        const T* row = elements<T>(rows_);
        for (extent done = 0, total = results.size(); done < total; done += count, row += length()) {
            compute(row, elements<Result>(results) + done);
        }
        return restored(results);
    }

    // The same for positions within rows of real numbers.
    template <class Compute>
    tensor positions(extent count, const Compute& compute) const {
        return nd::with_element_type(rows_.type, [&]<class T>(T) -> tensor {
            if constexpr (np::real<T>) return map<T, std::int64_t>(count, compute);
            throw RuntimeError("complex numbers have no order");
        });
    }

    values_and_indices with_values(const tensor& indices) const { return {gather(whole_, dim_, indices), indices}; }

    tensor reduced(const tensor& result, bool keepdim) const {
        return keepdim || result.rank() == 0 ? result : torch::select(result, dim_, 0);
    }

private:
    tensor restored(const tensor& results) const {
        if (whole_.rank() == 0) return results.size() == 1 ? torch::select(results, 0, 0) : results;
        return contiguous(nd::move_axes(results, -1, dim_));
    }

    const tensor& whole_;
    std::int64_t dim_;
    tensor rows_;
};

template <class T>
using accumulator =
    std::conditional_t<std::floating_point<T>, double, std::conditional_t<np::real<T>, T, std::complex<double>>>;

template <bool Multiplies>
tensor accumulate(const tensor& x, std::int64_t dim) {
    const lanes rows(x, dim);
    return nd::with_element_type(x.type, [&]<class T>(T) {
        return rows.map<T, T>(rows.length(), [length = rows.length()](const T* row, T* results) {
            using wide = accumulator<T>;
            auto total = np::cast<wide>(Multiplies);
            for (extent i = 0; i < length; ++i) {
                total =
                    Multiplies ? np::multiply(total, np::cast<wide>(row[i])) : np::add(total, np::cast<wide>(row[i]));
                results[i] = np::cast<T>(total);
            }
        });
    });
}

tensor extreme_positions(const lanes& rows, bool largest) {
    if (rows.length() == 0) throw IndexError("an empty dimension has no extreme");
    return rows.positions(1, [largest, length = rows.length()](const auto* row, std::int64_t* result) {
        extent best = 0;
        for (extent i = 1; i < length; ++i) {
            if (largest ? row[i] <= row[best] : row[i] >= row[best]) continue;
            if (row[best] != row[best]) break;
            best = i;
        }
        *result = best;
    });
}

// An element of a row, as a double or a std::int64_t.
template <class Key>
struct entry {
    Key key;
    std::int64_t position;
};

template <class Key>
void order_entries(std::vector<entry<Key>>& entries, extent count, bool descending) {
    const auto is_less = [](Key a, Key b) { return a < b || (b != b && a == a); };
    const auto comes_first = [&](const entry<Key>& a, const entry<Key>& b) {
        if (is_less(a.key, b.key)) return !descending;
        return is_less(b.key, a.key) ? descending : a.position < b.position;
    };
    if (count * 8 < std::ssize(entries)) {
        std::partial_sort(entries.begin(), entries.begin() + count, entries.end(), comes_first);
    } else {
        std::sort(entries.begin(), entries.end(), comes_first);
    }
}

values_and_indices first_in_order(const lanes& rows, extent count, bool descending) {
    return rows.with_values(rows.positions(count, [&]<class T>(const T* row, std::int64_t* results) {
        using key = std::conditional_t<std::floating_point<T>, double, std::int64_t>;
        std::vector<entry<key>> entries(static_cast<std::size_t>(rows.length()));
        for (std::int64_t i = 0; entry<key> & each : entries) {
            each = {static_cast<key>(row[i]), i};
            ++i;
        }
        order_entries(entries, count, descending);
        std::transform(entries.begin(), entries.begin() + count, results, [](auto each) { return each.position; });
    }));
}

}  // namespace

tensor cumsum(const tensor& x, std::int64_t dim) { return accumulate<false>(x, dim); }
tensor cumprod(const tensor& x, std::int64_t dim) { return accumulate<true>(x, dim); }

tensor arg_extreme(const tensor& x, std::int64_t dim, bool keepdim, bool largest) {
    const lanes rows(x, dim);
    return rows.reduced(extreme_positions(rows, largest), keepdim);
}

values_and_indices extreme(const tensor& x, std::int64_t dim, bool keepdim, bool largest) {
    const lanes rows(x, dim);
    const auto [values, indices] = rows.with_values(extreme_positions(rows, largest));
    return {rows.reduced(values, keepdim), rows.reduced(indices, keepdim)};
}

values_and_indices running_extreme(const tensor& x, std::int64_t dim, bool largest) {
    const lanes rows(x, dim);
    return rows.with_values(rows.positions(rows.length(), [&](const auto* row, std::int64_t* results) {
        for (extent i = 0, best = 0; i < rows.length(); ++i) {
            if (row[i] != row[i] || (largest ? row[i] >= row[best] : row[i] <= row[best])) best = i;
            results[i] = best;
        }
    }));
}

values_and_indices sort(const tensor& x, std::int64_t dim, bool descending) {
    const lanes rows(x, dim);
    return first_in_order(rows, rows.length(), descending);
}

values_and_indices topk(const tensor& x, std::int64_t count, std::int64_t dim, bool largest) {
    const lanes rows(x, dim);
    if (count < 0 || count > rows.length()) throw RuntimeError("selected index k out of range");
    return first_in_order(rows, count, largest);
}

}  // namespace dy::torch
