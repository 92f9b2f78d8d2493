#include "dy/array/expect_shape.hpp"

#include <algorithm>
#include <iterator>
#include <string>

#include "dy/exception.hpp"

namespace dy::nd {

namespace {

std::string spelled_shape(const operand& array) {
    std::string text = "(";
    for (int axis = 0; axis < array.rank; ++axis) text += (axis > 0 ? ", " : "") + std::to_string(array.shape[axis]);
    return text + (array.rank == 1 ? ",)" : ")");
}

}  // namespace

void expect_shape(const operand& array, const char* name, const char* declared,
                  std::initializer_list<std::int64_t> sizes) {
    const auto fits = [](std::int64_t wanted, extent size) { return wanted == any_size || wanted == size; };
    if (std::ssize(sizes) != array.rank || std::equal(sizes.begin(), sizes.end(), array.shape, fits)) return;

    // Where a size comes from another axis or argument, the declaration alone does not show what is wrong.
    const std::string shape = declared;
    std::string values;
    std::size_t start = 1;
    for (int axis = 0; axis < array.rank; ++axis) {
        const std::size_t end = std::min(shape.find(',', start), shape.size() - 1);
        const std::string text = shape.substr(start, end - start);
        const std::int64_t wanted = sizes.begin()[axis];
        if (!fits(wanted, array.shape[axis]) && text != std::to_string(wanted))
            values += (values.empty() ? " with " : " and ") + text + " = " + std::to_string(wanted);
        start = end + 2;
    }
    throw ValueError(name + (": expected shape " + shape) + values + ", got " + spelled_shape(array));
}

}  // namespace dy::nd
