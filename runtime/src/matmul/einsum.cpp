// Einstein summation. The operands are contracted from left to right, each pair by one stacked matrix product:
//
//     "bij,bjk->bik"        (batch: b; left: i; summed: j) @ (batch: b; summed: j; right: k)
#include <algorithm>
#include <cctype>
#include <vector>

#include "../array/internal.hpp"
#include "dy/matmul.hpp"

namespace dy::nd {

namespace {

// A character for each axis. Those of an ellipsis count up from 1, from its last axis.
using labels = std::string;

struct term {
    any_array array;
    labels axes;
};

bool has(const labels& axes, char label) { return axes.find(label) != labels::npos; }

template <class Predicate>
labels those(labels axes, const Predicate& predicate) {
    std::erase_if(axes, [&](char label) { return !predicate(label); });
    return axes;
}

labels expand_ellipsis(std::string text, int count) {
    const std::size_t dots = text.find("...");
    if (!std::all_of(text.begin(), text.end(), [](unsigned char c) { return std::isalpha(c) || c == '.'; }) ||
        std::count(text.begin(), text.end(), '.') != (dots == labels::npos ? 0 : 3)) {
        throw ValueError("invalid subscript in einstein sum subscripts string");
    }
    if (dots == labels::npos) return text;
    labels unnamed;
    for (; count > 0; --count) unnamed += static_cast<char>(count);
    return text.replace(dots, 3, unnamed);
}

// A repeated label takes the diagonal.
term labelled(const any_array& array, const std::string& text) {
    const labels axes = expand_ellipsis(text, array.rank() + 3 - static_cast<int>(text.size()));
    if (std::ssize(axes) != array.rank()) throw ValueError("einstein sum subscripts do not match the operand's axes");
    term result{{array.data, array.memory.for_view(), array.type, {}, {}}, {}};
    for (int axis = 0; axis < array.rank(); ++axis) {
        const char label = axes.data()[axis];
        if (!has(result.axes, label)) {
            result.axes += label;
            result.array.shape.push_back(array.shape[axis]);
            result.array.strides.push_back(0);
        }
        const auto place = static_cast<extent>(result.axes.find(label));
        if (result.array.shape[place] != array.shape[axis]) throw ValueError("dimensions for a repeated index differ");
        result.array.strides[place] += array.strides[axis];
    }
    return result;
}

dims positions(const term& source, const labels& axes) {
    dims result;
    for (const char label : axes) result.push_back(static_cast<extent>(source.axes.find(label)));
    return result;
}

dims sizes(const term& source, const labels& axes) {
    dims result = positions(source, axes);
    for (extent& each : result) each = source.array.shape[each];
    return result;
}

term keeping_only(const term& source, const labels& needed) {
    const dims summed = positions(source, those(source.axes, [&](char label) { return !has(needed, label); }));
    if (summed.size() == 0) return source;
    const operand input = source.array.as_operand();
    return {reduce(reduction::sum, {{}, &input, 1, input.type}, &summed, false),
            those(source.axes, [&](char label) { return has(needed, label); })};
}

// Gives the shared axes one length in both terms.
void broadcast_shared(term& a, term& b, const labels& shared) {
    dims common = sizes(a, shared);
    if (!merge_shapes(common, sizes(b, shared))) throw ValueError("operands could not be broadcast together");
    for (term* each : {&a, &b}) {
        dims shape = each->array.shape;
        const dims places = positions(*each, shared);
        for (int i = 0; i < places.size(); ++i) shape[places[i]] = common[i];
        each->array = broadcast_to(each->array, shape);
    }
}

any_array as_stack(const term& source, const labels& batch, const labels& rows, const labels& columns) {
    return reshape(transpose(source.array, positions(source, batch + rows + columns)),
                   {sizes(source, batch).product(), sizes(source, rows).product(), sizes(source, columns).product()});
}

term contract(term a, term b, const labels& needed) {
    a = keeping_only(a, needed + b.axes);
    b = keeping_only(b, needed + a.axes);
    const labels shared = those(a.axes, [&](char label) { return has(b.axes, label); });
    const labels batch = those(shared, [&](char label) { return has(needed, label); });
    const labels summed = those(shared, [&](char label) { return !has(needed, label); });
    const labels left = those(a.axes, [&](char label) { return !has(shared, label); });
    const labels right = those(b.axes, [&](char label) { return !has(shared, label); });
    broadcast_shared(a, b, shared);
    dims shape = sizes(a, batch + left);
    for (const extent size : sizes(b, right)) shape.push_back(size);
    const any_array product =
        matmul(as_stack(a, batch, left, summed).as_operand(), as_stack(b, batch, summed, right).as_operand());
    return {reshape(product, shape), batch + left + right};
}

// Without an arrow, the result has the ellipsis and then the labels that occur once, in alphabetical order.
std::string implied_output(const std::string& inputs) {
    labels once = those(inputs, [&](char label) {
        return std::isalpha(static_cast<unsigned char>(label)) && std::count(inputs.begin(), inputs.end(), label) == 1;
    });
    std::sort(once.begin(), once.end());
    return "..." + once;
}

}  // namespace

any_array einsum(const str& specification, std::initializer_list<any_array> operands) {
    std::string text(specification);
    std::erase(text, ' ');
    const std::size_t arrow = text.find("->");
    const std::string inputs = text.substr(0, arrow);
    if (std::count(inputs.begin(), inputs.end(), ',') + 1 != std::ssize(operands)) {
        throw ValueError("the number of operands does not match the einstein sum subscripts");
    }

    std::vector<term> terms;
    labels later;
    std::size_t start = 0;
    for (const any_array& array : operands) {
        const std::size_t end = inputs.find(',', start);
        terms.push_back(labelled(array, inputs.substr(start, end - start)));
        later += terms.back().axes;
        start = end + 1;
    }
    int unnamed = 0;
    while (has(later, static_cast<char>(unnamed + 1))) ++unnamed;
    const labels output =
        expand_ellipsis(arrow == labels::npos ? implied_output(inputs) : text.substr(arrow + 2), unnamed);
    if (unnamed > 0 && !has(output, 1)) throw ValueError("the output of einsum needs an ellipsis");
    for (const char label : output) {
        if (!has(later, label) || output.find(label) != output.rfind(label)) {
            throw ValueError("an output subscript of einsum is repeated, or is in no input");
        }
    }

    term result = terms.front();
    later.erase(0, result.axes.size());
    for (std::size_t i = 1; i < terms.size(); ++i) {
        later.erase(0, terms[i].axes.size());
        result = contract(result, terms[i], output + later);
    }
    result = keeping_only(result, output);
    return transpose(result.array, positions(result, output));
}

}  // namespace dy::nd
