#include "dy/complex.hpp"

#include <cmath>
#include <optional>

#include "../failure.hpp"
#include "../format_spec.hpp"
#include "../number_parsing.hpp"
#include "../number_theory.hpp"
#include "dy/integer.hpp"

namespace dy {
namespace {

using detail::format_spec;

[[noreturn]] void throw_power_of_zero() { detail::throw_zero_division("0.0 to a negative or complex power"); }

complex whole_power(complex base, std::int64_t exponent) {
    const complex result = detail::power_by_squaring(base, detail::magnitude(exponent), complex(1), complex_multiply);
    if (exponent > 0) return result;
    if (result == 0.0) throw_power_of_zero();
    return complex_divide(1, result);
}

complex polar_power(complex base, complex exponent) {
    if (base == 0.0) {
        if (exponent.imag() != 0 || exponent.real() < 0) throw_power_of_zero();
        return 0;
    }
    const double size = std::hypot(base.real(), base.imag()), angle = std::atan2(base.imag(), base.real());
    double length = std::pow(size, exponent.real()), phase = angle * exponent.real();
    if (exponent.imag() != 0) {
        length *= std::exp(-angle * exponent.imag());
        phase += exponent.imag() * std::log(size);
    }
    if (std::isinf(phase)) throw_power_of_zero();  // Python words every domain error so.
    return {length * std::cos(phase), length * std::sin(phase)};
}

bool take_character(std::string_view& text, std::string_view choices) {
    const bool found = !text.empty() && choices.find(text[0]) != choices.npos;
    if (found) text.remove_prefix(1);
    return found;
}

// A float followed by j, in which the digits may be left out.
std::optional<double> read_imaginary(std::string_view text) {
    std::optional<double> value = detail::take_float(text);
    if (!value) {
        value = text.starts_with('-') ? -1 : 1;
        take_character(text, "+-");
    }
    return take_character(text, "jJ") && text.empty() ? value : std::nullopt;
}

str format_parts(complex z, const format_spec& spec) {
    const detail::float_style style = spec.style_of_floats("complex");
    format_spec part = spec;
    part.width = 0;
    if (spec.type == 0 && z.real() == 0 && !std::signbit(z.real())) return part.layout_float(z.imag(), style, "j");
    str text = part.layout_float(z.real(), style);
    part.sign = '+';
    text += part.layout_float(z.imag(), style, "j");
    return spec.type == 0 ? concatenate("(", text, ")") : text;
}

}  // namespace

// Smith's method: scaling by the divisor's larger part avoids needless overflow.
complex complex_divide(complex a, complex b) {
    if (b == 0.0) detail::throw_zero_division("complex division by zero");
    if (std::fabs(b.real()) >= std::fabs(b.imag())) {
        const double ratio = b.imag() / b.real(), scale = b.real() + b.imag() * ratio;
        return {(a.real() + a.imag() * ratio) / scale, (a.imag() - a.real() * ratio) / scale};
    }
    const double ratio = b.real() / b.imag(), scale = b.real() * ratio + b.imag();
    return {(a.real() * ratio + a.imag()) / scale, (a.imag() * ratio - a.real()) / scale};
}

complex complex_power(complex base, complex exponent) {
    const double count = exponent.real();
    const bool is_small_whole = exponent.imag() == 0 && count == std::floor(count) && std::fabs(count) <= 100;
    const complex result =
        is_small_whole ? whole_power(base, static_cast<std::int64_t>(count)) : polar_power(base, exponent);
    if (std::isinf(result.real()) || std::isinf(result.imag())) raise(OverflowError::type, "complex exponentiation");
    return result;
}

double complex_abs(complex z) {
    const double result = std::hypot(z.real(), z.imag());
    if (std::isinf(result) && std::isfinite(z.real()) && std::isfinite(z.imag())) {
        raise(OverflowError::type, "absolute value too large");
    }
    return result;
}

complex parse_complex(const str& text) {
    std::string plain = detail::without_separators(detail::plain_number(text));
    if (plain.find('_') != plain.npos) {
        detail::fail(ValueError::type, {"could not convert string to complex: ", repr(text)});
    }
    if (plain.starts_with('(') && plain.ends_with(')')) plain = detail::plain_number(plain.substr(1, plain.size() - 2));
    std::string_view rest = plain;
    if (const auto imaginary = read_imaginary(rest)) return {0, *imaginary};
    if (const auto real = detail::take_float(rest)) {
        if (rest.empty()) return *real;
        if (const auto imaginary = read_imaginary(rest); imaginary && take_character(rest, "+-")) {
            return {*real, *imaginary};
        }
    }
    raise(ValueError::type, "complex() arg is a malformed string");
}

str repr(complex z) { return format_parts(z, {}); }

str format(complex z, const str& text) {
    const format_spec spec = format_spec::parse(text, "complex", 0, '>');
    const str unpadded = format_parts(z, spec);
    if (spec.fill == '0') raise(ValueError::type, "Zero padding is not allowed in complex format specifier");
    if (spec.align == '=') raise(ValueError::type, "'=' alignment flag is not allowed in complex format specifier");
    return spec.pad(unpadded);
}

}  // namespace dy
