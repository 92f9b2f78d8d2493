#include "element_text.hpp"

#include <algorithm>
#include <charconv>

#include "dispatch.hpp"

namespace dy::nd {

namespace {

using words = std::vector<std::string>;

// A finite float taken apart: -12.5e+03 is {"-12", "5", "+03"}.
struct float_parts {
    std::string whole, fraction, exponent;
};

// With no precision, the fewest digits that identify the value.
template <class T, class... Precision>
float_parts split_float(T value, std::chars_format notation, Precision... precision) {
    std::string text(400 + (std::size_t{0} + ... + precision), '\0');
    const char* end =
        std::to_chars(text.data(), text.data() + text.size(), value, notation, static_cast<int>(precision)...).ptr;
    text.resize(static_cast<std::size_t>(end - text.data()));
    const std::size_t marker = std::min(text.find('e'), text.size());
    const std::size_t point = std::min(text.find('.'), marker);
    return {text.substr(0, point), point < marker ? text.substr(point + 1, marker - point - 1) : "",
            marker < text.size() ? text.substr(marker + 1) : ""};
}

template <class T>
float_parts shortest_within(T value, std::chars_format notation, std::size_t precision) {
    float_parts parts = split_float(value, notation);
    if (parts.fraction.size() <= precision) return parts;
    parts = split_float(value, notation, precision);
    parts.fraction.erase(parts.fraction.find_last_not_of('0') + 1);
    return parts;
}

std::string with_sign(const std::string& number, std::int64_t sign) {
    return sign == '-' || number.front() == '-' ? number : static_cast<char>(sign) + number;
}

template <class T>
std::string non_finite_text(T value) {
    return std::isnan(value) ? "nan" : value < 0 ? "-inf" : "inf";
}

void align_right(words& texts) {
    std::size_t width = 0;
    for (const std::string& text : texts) width = std::max(width, text.size());
    for (std::string& text : texts) text.insert(0, width - text.size(), ' ');
}

template <class T>
bool needs_exponents(const std::vector<T>& values, bool suppress) {
    T largest = 0;
    T smallest = INFINITY;
    for (const T value : values) {
        if (!std::isfinite(value) || value == 0) continue;
        largest = std::max(largest, std::abs(value));
        smallest = std::min(smallest, std::abs(value));
    }
    if (largest >= T(sizeof(T) == 4 ? 1e6 : 1e8)) return true;
    return !suppress && (smallest < T(1e-4) || largest / smallest > 1000);
}

// Lines up the decimal points. `suffix` follows the last digit.
template <class T>
words format_floats(const std::vector<T>& values, const print_options& options, std::int64_t sign,
                    const char* suffix = "") {
    const bool scientific = needs_exponents(values, options.suppress);
    const auto notation = scientific ? std::chars_format::scientific : std::chars_format::fixed;
    const auto precision = static_cast<std::size_t>(options.precision);
    std::size_t digits = options.fixed ? precision : 0;
    std::size_t exponent_width = 0;
    for (const T value : values) {
        if (!std::isfinite(value)) continue;
        const float_parts parts = shortest_within(value, notation, precision);
        digits = std::max(digits, parts.fraction.size());
        exponent_width = std::max(exponent_width, parts.exponent.size());
    }
    words texts;
    for (const T value : values) {
        if (!std::isfinite(value)) {
            texts.push_back(with_sign(non_finite_text(value), sign) + suffix);
            continue;
        }
        float_parts parts = scientific || options.fixed ? split_float(value, notation, digits)
                                                        : shortest_within(value, notation, precision);
        std::string text = with_sign(parts.whole, sign) + "." + parts.fraction;
        if (scientific) text += "e" + parts.exponent.insert(1, exponent_width - parts.exponent.size(), '0');
        texts.push_back(text + suffix + std::string(digits - parts.fraction.size(), ' '));
    }
    align_right(texts);
    return texts;
}

template <class T>
std::vector<T> load_all(const std::vector<const char*>& elements, std::size_t part = 0) {
    std::vector<T> values;
    for (const char* element : elements) values.push_back(reinterpret_cast<const T*>(element)[part]);
    return values;
}

template <class T>
words format_complex(const std::vector<const char*>& elements, const print_options& options) {
    words texts = format_floats(load_all<T>(elements, 0), options, options.sign);
    const words imaginary = format_floats(load_all<T>(elements, 1), options, '+', "j");
    for (std::size_t i = 0; i < texts.size(); ++i) texts[i] += imaginary[i];
    return texts;
}

template <class T>
std::string float_text(T value, const char* whole_number_suffix) {
    if (!std::isfinite(value)) return non_finite_text(value);
    const double size = std::abs(value);
    const bool positional = value == 0 || (size >= 1e-4 && size < (sizeof(T) == 4 ? 1e6 : 1e16));
    const float_parts parts = split_float(value, positional ? std::chars_format::fixed : std::chars_format::scientific);
    const std::string digits = parts.fraction.empty() ? parts.whole : parts.whole + "." + parts.fraction;
    if (!positional) return digits + "e" + parts.exponent;
    return parts.fraction.empty() ? digits + whole_number_suffix : digits;
}

std::string element_text(const void* element, dtype type) {
    return with_element_type(type, [element]<class T>(T) -> std::string {
        const T value = *static_cast<const T*>(element);
        if constexpr (std::is_same_v<T, bool>) {
            return value ? "True" : "False";
        } else if constexpr (std::integral<T>) {
            return std::to_string(value);
        } else if constexpr (std::floating_point<T>) {
            return float_text(value, ".0");
        } else {
            std::string imaginary = float_text(value.imag(), "") + "j";
            if (value.real() == 0 && !std::signbit(value.real())) return imaginary;
            return '(' + float_text(value.real(), "") + with_sign(imaginary, '+') + ")";
        }
    });
}

}  // namespace

words format_elements(const std::vector<const char*>& elements, dtype type, const print_options& options,
                      bool is_zero_dimensional) {
    if (type == dtype::float32) return format_floats(load_all<float>(elements), options, options.sign);
    if (type == dtype::float64) return format_floats(load_all<double>(elements), options, options.sign);
    if (type == dtype::complex64) return format_complex<float>(elements, options);
    if (type == dtype::complex128) return format_complex<double>(elements, options);
    words texts;
    for (const char* element : elements) texts.push_back(element_text(element, type));
    const auto is_negative = [](const std::string& text) { return text.front() == '-'; };
    const bool blank_sign_is_implied = options.sign == ' ' && std::any_of(texts.begin(), texts.end(), is_negative);
    for (std::string& text : texts) {
        if (type != dtype::boolean && !blank_sign_is_implied) text = with_sign(text, options.sign);
        if (text == "True" && !is_zero_dimensional) text = " True";
    }
    align_right(texts);
    return texts;
}

str scalar_text(const void* value, dtype type) { return element_text(value, type); }

}  // namespace dy::nd
