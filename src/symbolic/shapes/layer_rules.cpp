// The layers of a neural network. An image is an optional batch axis, the channels, and then `axes` more.
//
//     linear((b, t, 8), (4, 8))                                   (b, t, 4)
//     convolve(2, (b, 3, 32, 32), (16, 3, 5, 5), 1, 0, ...)       (b, 16, 28, 28)
#include <algorithm>

#include "symbolic/shapes/rules.hpp"

namespace dy2cpp::symbolic::shapes {
namespace {

Value from_end(const Sizes& sizes, std::size_t back) { return sizes[sizes.size() - back]; }

/// `found`, a size of the input, must be what the layer's weights are made for.
void expect(Application& application, const Datum& input, const Datum& weights, Value found, Value wanted,
            const std::string& what) {
    if (application.require(equal(found, wanted))) return;
    throw Failure{"an input of shape " + application.spell(input) + " has " + application.spell(found) + ' ' + what +
                      ", but the layer's weights of shape " + application.spell(weights) + " take " +
                      application.spell(wanted),
                  {input, weights}};
}

Datum linear(Application& application, const Arguments& arguments) {
    const Array* input = ranked(arguments.at(0));
    const Array* weight = ranked(arguments.at(1));
    if (input == nullptr || weight == nullptr || input->sizes.empty() || weight->sizes.size() != 2) return unranked();
    expect(application, arguments[0], arguments[1], input->sizes.back(), weight->sizes[1], "features");
    Sizes shape = input->sizes;
    shape.back() = weight->sizes[0];
    return allocated(shape, Array::Order::c);
}

/// The arguments of a layer that slides over an image, which start with the number of axes and the input.
class Image {
public:
    Image(Application& application, const Arguments& arguments) : application_(application), arguments_(arguments) {
        const auto count = application.constants(arguments.at(0));
        const Array* input = ranked(arguments.at(1));
        if (!count || input == nullptr) return;
        const auto wanted = static_cast<std::size_t>(count->at(0));
        if (input->sizes.size() != wanted + 1 && input->sizes.size() != wanted + 2) return;
        axes = wanted;
        shape = input->sizes;
    }

    /// One number for each axis, from that many or from one for all. They are fresh symbols if they are not known.
    Sizes per_axis(std::size_t argument) const {
        const std::optional<Sizes> given = application_.sizes(arguments_.at(argument));
        if (given && given->size() == axes) return *given;
        Sizes result;
        while (result.size() < axes)
            result.push_back(given && given->size() == 1 ? given->at(0) : application_.symbols.integer());
        return result;
    }

    Value& channels() { return shape[shape.size() - axes - 1]; }
    Value& size(std::size_t axis) { return shape[shape.size() - axes + axis]; }

    Datum result() const {
        for (std::size_t back = 1; back <= axes; ++back) {
            if (application_.require(greater(from_end(shape, back), 0))) continue;
            throw Failure{
                "an input of shape " + application_.spell(arguments_[1]) + " is too small for this layer's window",
                {arguments_[1]}};
        }
        return make(Array{.sizes = shape});
    }

    /// Zero if the input is not known to be an image.
    std::size_t axes = 0;
    Sizes shape;

private:
    Application& application_;
    const Arguments& arguments_;
};

Value reach(Value kernel, Value dilation) { return (kernel - 1) * dilation + 1; }

/// axes, input, weight, stride, padding, keeps the size, dilation, groups
Datum convolve(Application& application, const Arguments& arguments) {
    Image image(application, arguments);
    const Array* weight = ranked(arguments.at(2));
    const Value keeps_size = value_of(arguments.at(5));
    const Value groups = value_of(arguments.at(7));
    if (image.axes == 0 || weight == nullptr || weight->sizes.size() != image.axes + 2 || !keeps_size || !groups)
        return unranked();
    expect(application, arguments[1], arguments[2], image.channels(), weight->sizes[1] * groups, "channels");
    image.channels() = weight->sizes[0];
    if (keeps_size.as_bool() == true) return make(Array{.sizes = image.shape});
    const Sizes stride = image.per_axis(3);
    const Sizes padding = image.per_axis(4);
    const Sizes dilation = image.per_axis(6);
    for (std::size_t axis = 0; axis < image.axes; ++axis) {
        const Value room = image.size(axis) + 2 * padding[axis] - reach(weight->sizes[axis + 2], dilation[axis]);
        image.size(axis) = keeps_size.constant() ? floor_divide(room, stride[axis]) + 1 : application.symbols.size();
    }
    return keeps_size.constant() ? image.result() : make(Array{.sizes = image.shape});
}

/// axes, input, weight, stride, padding, output padding, dilation, groups
Datum convolve_transposed(Application& application, const Arguments& arguments) {
    Image image(application, arguments);
    const Array* weight = ranked(arguments.at(2));
    const Value groups = value_of(arguments.at(7));
    if (image.axes == 0 || weight == nullptr || weight->sizes.size() != image.axes + 2 || !groups) return unranked();
    expect(application, arguments[1], arguments[2], image.channels(), weight->sizes[0], "channels");
    image.channels() = weight->sizes[1] * groups;
    const Sizes stride = image.per_axis(3);
    const Sizes padding = image.per_axis(4);
    const Sizes extra = image.per_axis(5);
    const Sizes dilation = image.per_axis(6);
    for (std::size_t axis = 0; axis < image.axes; ++axis)
        image.size(axis) = (image.size(axis) - 1) * stride[axis] - 2 * padding[axis] +
                           reach(weight->sizes[axis + 2], dilation[axis]) + extra[axis];
    return image.result();
}

/// axes, input, kernel, stride, padding, dilation, rounds up
Datum pool(Application& application, const Arguments& arguments) {
    Image image(application, arguments);
    const Value rounds_up = value_of(arguments.at(6));
    if (image.axes == 0 || !rounds_up) return unranked();
    const Sizes kernel = image.per_axis(2);
    const Sizes stride = image.per_axis(3);
    const Sizes padding = image.per_axis(4);
    const Sizes dilation = image.per_axis(5);
    for (std::size_t axis = 0; axis < image.axes; ++axis) {
        const Value room = image.size(axis) + 2 * padding[axis] - reach(kernel[axis], dilation[axis]);
        // A window that rounding adds must start before the far padding.
        const Value last = floor_divide(room + stride[axis] - 1, stride[axis]);
        const Value rounded_up = select(less(last * stride[axis], image.size(axis) + padding[axis]), last + 1, last);
        image.size(axis) = select(rounds_up, rounded_up, floor_divide(room, stride[axis]) + 1);
    }
    return image.result();
}

/// axes, input, sizes
Datum resize(Application& application, const Arguments& arguments) {
    Image image(application, arguments);
    if (image.axes == 0) return unranked();
    const Sizes sizes = image.per_axis(2);
    for (std::size_t axis = 0; axis < image.axes; ++axis)
        image.size(axis) = application.proves(greater_equal(sizes[axis], 0)) ? sizes[axis] : application.symbols.size();
    return make(Array{.sizes = image.shape});
}

/// Two amounts for each axis, from the last one back.
Datum pad(Application& application, const Arguments& arguments) {
    const Array* input = ranked(arguments.at(0));
    const std::optional<Sizes> amounts = application.sizes(arguments.at(1));
    if (input == nullptr || !amounts || amounts->size() > 2 * input->sizes.size()) return unranked();
    Sizes shape = input->sizes;
    for (std::size_t i = 0; i < amounts->size(); ++i)
        shape[shape.size() - 1 - i / 2] = from_end(shape, 1 + i / 2) + (*amounts)[i];
    return make(Array{.sizes = shape});
}

/// The input, whose last axes must have these sizes.
Datum ending_in(Application& application, const Arguments& arguments) {
    const Array* input = ranked(arguments.at(0));
    const std::optional<Sizes> last = application.sizes(arguments.at(1));
    if (input == nullptr) return unranked();
    for (std::size_t back = 1; last && back <= std::min(last->size(), input->sizes.size()); ++back) {
        if (application.require(equal(from_end(input->sizes, back), from_end(*last, back)))) continue;
        throw Failure{"an input of shape " + application.spell(arguments[0]) + " does not end in " +
                          application.spell(*last) + ", the shape that the layer normalises",
                      {arguments[0]}};
    }
    return make(Array{.sizes = input->sizes});
}

/// The input, which must have a channel, on axis 1, for each element of the other arguments that are vectors.
Datum per_channel(Application& application, const Arguments& arguments) {
    const Array* input = ranked(arguments.at(0));
    if (input == nullptr) return unranked();
    for (std::size_t i = 1; i < arguments.size() && input->sizes.size() > 1; ++i) {
        const Datum weights = application.contents(arguments[i]);
        if (ranked(weights) && ranked(weights)->sizes.size() == 1)
            expect(application, arguments[0], weights, input->sizes[1], ranked(weights)->sizes[0], "channels");
    }
    return make(Array{.sizes = input->sizes});
}

/// query, key, value, whether heads are grouped
Datum attention(Application& application, const Arguments& arguments) {
    const Arguments operands(arguments.begin(), arguments.begin() + 3);
    const auto is_matrix = [](const Datum& each) { return ranked(each) && ranked(each)->sizes.size() >= 2; };
    if (!std::ranges::all_of(operands, is_matrix) || !value_of(arguments.at(3)) ||
        value_of(arguments[3]).as_bool() != false)
        return unranked();
    const Sizes& query = ranked(operands[0])->sizes;
    const Sizes& key = ranked(operands[1])->sizes;
    const Sizes& value = ranked(operands[2])->sizes;
    Sizes shape(query.begin(), query.end() - 2);
    if (!application.require(equal(query.back(), key.back())) ||
        !application.require(equal(from_end(key, 2), from_end(value, 2))) ||
        !broadcast_sizes(application, shape, {key.begin(), key.end() - 2}) ||
        !broadcast_sizes(application, shape, {value.begin(), value.end() - 2})) {
        throw Failure{"a query of shape " + application.spell(query) + " cannot attend to a key of shape " +
                          application.spell(key) + " with a value of shape " + application.spell(value),
                      operands};
    }
    shape.insert(shape.end(), {from_end(query, 2), value.back()});
    return make(Array{.sizes = shape});
}

}  // namespace

void add_layer_rules(RuleTable& table) {
    table.insert({{"attention", attention},
                  {"convolve", convolve},
                  {"convolve_transposed", convolve_transposed},
                  {"ending_in", ending_in},
                  {"linear", linear},
                  {"pad", pad},
                  {"per_channel", per_channel},
                  {"pool", pool},
                  {"resize", resize}});
}

}  // namespace dy2cpp::symbolic::shapes
