// Number literals: `0x_ff`, `1_000`, `.5e-3j`.
#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdlib>

#include "syntax/parser/error.hpp"
#include "syntax/parser/limits.hpp"
#include "syntax/parser/literals.hpp"

namespace dy2cpp::syntax {
namespace {

char lower(char c) { return static_cast<char>(std::tolower(static_cast<unsigned char>(c))); }

int base_of(std::string_view literal) {
    if (literal.size() < 2 || literal[0] != '0') return 10;
    const char letter = lower(literal[1]);
    return letter == 'x' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 10;
}

bool is_digit_in(int base, char c) {
    return base == 16 ? std::isxdigit(static_cast<unsigned char>(c)) != 0 : c >= '0' && c < '0' + base;
}

class NumberScanner {
public:
    NumberScanner(const SourceFile& file, std::uint32_t begin)
        : file_(file), text_(file.text().c_str()), begin_(begin), next_(begin) {}

    std::uint32_t scan() {
        const int base = base_of(rest());
        if (base == 10) {
            decimal();
        } else {
            next_ += text_[next_ + 2] == '_' ? 3 : 2;
            if (!digits(base)) malformed();
        }
        if (is_name_character(text_[next_]) && !keyword_follows()) malformed();
        return next_;
    }

private:
    std::string_view rest() const { return std::string_view(file_.text()).substr(next_); }
    SourceRange scanned() const { return {&file_, begin_, next_}; }

    bool accept(char c) {
        if (lower(text_[next_]) != c) return false;
        ++next_;
        return true;
    }

    bool digits(int base) {
        const std::uint32_t start = next_;
        while (is_digit_in(base, text_[next_])) {
            ++next_;
            if (text_[next_] == '_' && is_digit_in(base, text_[next_ + 1])) ++next_;
        }
        return next_ > start;
    }

    void decimal() {
        digits(10);
        const std::uint32_t integer_end = next_;
        if (accept('.')) digits(10);
        const std::uint32_t mantissa_end = next_;
        if (accept('e')) {
            if (!accept('+')) accept('-');
            if (!digits(10)) next_ = mantissa_end;
        }
        accept('j');
        if (next_ == integer_end) check_decimal_integer();
    }

    void check_decimal_integer() const {
        const std::string_view literal = scanned().text();
        const std::size_t first_significant = literal.find_first_not_of("0_");
        if (first_significant == std::string_view::npos) return;
        if (first_significant > 0) {
            fail(scanned(), "an integer cannot start with 0; that is how Python 2 wrote octal numbers",
                 "drop the zeros, or start an octal number with 0o");
        }
        if (static_cast<std::size_t>(std::count_if(literal.begin(), literal.end(), is_digit)) >
            limits::decimal_digits) {
            fail(scanned(), "Python reads at most " + std::to_string(limits::decimal_digits) + " digits in an integer");
        }
    }

    /// Python still takes `1if x else 2`.
    bool keyword_follows() const {
        const auto keywords = {"and", "else", "for", "if", "in", "is", "not", "or"};
        return std::any_of(keywords.begin(), keywords.end(),
                           [&](const char* word) { return rest().starts_with(word); });
    }

    [[noreturn]] void malformed() {
        if ((text_[next_] & 0x80) != 0) fail_on_character(file_, next_);
        if (accept('l') && !is_name_character(text_[next_])) {
            fail(scanned(), "the suffix L on an integer is Python 2 syntax", "drop the suffix");
        }
        while (is_name_character(text_[next_])) ++next_;
        fail(scanned(), in_quotes(scanned().text()) + " is not a valid number");
    }

    const SourceFile& file_;
    const char* text_;
    std::uint32_t begin_;
    std::uint32_t next_;
};

}  // namespace

std::uint32_t scan_number(const SourceFile& file, std::uint32_t begin) { return NumberScanner(file, begin).scan(); }

void set_number(ast::Constant& constant, std::string_view literal) {
    using Type = ast::Constant::Type;
    std::string plain;
    for (const char c : literal) {
        if (c != '_') plain += lower(c);
    }
    const int base = base_of(plain);
    if (base == 10 && plain.find_first_of(".ej") != std::string::npos) {
        constant.type = plain.back() == 'j' ? Type::imaginary : Type::real;
        constant.real = std::strtod(plain.c_str(), nullptr);
        return;
    }
    const char* digits = plain.data() + (base == 10 ? 0 : 2);
    const bool fits = std::from_chars(digits, plain.data() + plain.size(), constant.integer, base).ec == std::errc();
    constant.type = fits ? Type::integer : Type::big_integer;
    if (!fits) constant.text = std::move(plain);
}

}  // namespace dy2cpp::syntax
