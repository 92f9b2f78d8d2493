// What a Python program cannot show: the C++ interface, storage, and the stops that have no counterpart in Python.
#include <doctest/doctest.h>

#include <cmath>
#include <cstdio>
#include <sstream>
#include <string>

#include "dy/core.hpp"
#include "dy/file.hpp"
#include "dy/wide.hpp"

namespace {

class temporary_file {
public:
    temporary_file() : stream_(std::tmpfile()) {}
    temporary_file(const temporary_file&) = delete;
    ~temporary_file() { std::fclose(stream_); }

    dy::ref<dy::text_file> open(const char* mode, const char* encoding, std::optional<dy::str> newline = {}) const {
        return dy::text_file::open("/dev/fd/" + std::to_string(fileno(stream_)), mode, encoding, {}, newline);
    }

private:
    std::FILE* stream_;
};

}  // namespace

TEST_CASE("str converts from and to UTF-8") {
    const std::string utf8 = "aé€😀";
    const dy::str text = utf8;
    std::ostringstream stream;
    stream << text;
    CHECK(text.size() == 4);
    CHECK(text[-2] == "€");
    CHECK(std::string(text) == utf8);
    CHECK(stream.str() == utf8);
    CHECK_THROWS_AS(dy::str("\xff"), dy::UnicodeDecodeError);
}

TEST_CASE("equal strings are alike however they were made") {
    for (const char* piece : {"x", "é"}) {
        dy::str grown;
        std::string expected;
        for (int i = 0; i < 40; ++i) {
            grown += piece;
            expected += piece;
            CHECK(grown == dy::str(expected));
            CHECK(grown.hash() == dy::str(expected).hash());
            CHECK(("€" + grown).slice(1, {}) == grown);
        }
    }
}

TEST_CASE("appending does not change a copy, and may read the string itself") {
    dy::str text = "long enough to be on the heap";
    text += "!";
    const dy::str copy = text;
    text += text;
    text += text;
    CHECK(copy == "long enough to be on the heap!");
    CHECK(text == copy.repeat(4));
}

TEST_CASE("an int that does not fit stops the program") {
    CHECK_THROWS_AS(dy::add(INT64_MAX, 1), dy::IntegerOverflow);
    CHECK_THROWS_AS(dy::negate(INT64_MIN), dy::IntegerOverflow);
    CHECK_THROWS_AS(dy::floor_div(INT64_MIN, -1), dy::IntegerOverflow);
    CHECK_THROWS_AS(dy::shift_left(1, 63), dy::IntegerOverflow);
    CHECK_THROWS_AS(dy::power(3, 40), dy::IntegerOverflow);
    CHECK_THROWS_AS(dy::truncate(0x1p63), dy::IntegerOverflow);
    CHECK_THROWS_AS(dy::parse_int("9223372036854775808"), dy::IntegerOverflow);
    CHECK(dy::mod(INT64_MIN, -1) == 0);
    CHECK(dy::power(-2, 63) == INT64_MIN);
    CHECK(dy::parse_int("-9223372036854775808") == INT64_MIN);
}

TEST_CASE("wide results are exact beyond 128 bits") {
    const dy::wide big = dy::wide(INT64_MAX).power(5);
    CHECK(big % 1'000'000'007 == dy::power_mod(INT64_MAX, 5, 1'000'000'007));
    CHECK((big + 7 - big).to_int() == 7);
    CHECK(big.bit_length() == 315);
    CHECK_THROWS_AS(big & -1, dy::IntegerOverflow);
}

TEST_CASE("the shortcuts for squares and roots agree with pow") {
    volatile double two = 2, half = 0.5;  // Or the compiler would take the same shortcuts.
    int differences = 0;
    for (double x = 1e-3; x < 1e3; x *= 1.0001) {
        differences += dy::float_power(x, 2) != std::pow(x, two);
        differences += dy::float_power(x, 0.5) != std::pow(x, half);
    }
    CHECK(differences == 0);
    CHECK_THROWS_AS(dy::float_power(-8, 0.5), dy::Unsupported);
}

TEST_CASE("text files translate line ends and count characters in every encoding") {
    for (const char* encoding : {"utf-8", "utf-8-sig", "utf-16", "utf-32-be"}) {
        const temporary_file file;
        file.open("w", encoding)->write_text("é😀\r\nb\r");
        file.open("a", encoding)->write_text("c\n");
        CHECK(file.open("r", encoding)->read_text(-1) == "é😀\nb\nc\n");
        CHECK(file.open("r", encoding, "")->read_text_line(-1) == "é😀\r\n");

        const auto both = file.open("r+", encoding);
        CHECK(both->read_text(2) == "é😀");
        CHECK(both->read_text_line(-1) == "\n");
        const std::int64_t position = both->tell();
        both->write_text("B");
        both->seek_text(position, 0);
        CHECK(both->read_text_line(-1) == "B\n");
        CHECK(both->read_text(9) == "c\n");
    }
}
