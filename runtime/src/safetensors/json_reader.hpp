// Reads JSON whose structure the caller knows, and raises SafetensorError for anything else.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace dy::safetensors {

class json_reader {
public:
    explicit json_reader(std::string_view text) : rest_(text) {}

    // Calls `read_value(key)` for each member.
    template <class ReadValue>
    void read_object(const ReadValue& read_value) {
        read_sequence("{", "}", [&] {
            const std::string key = read_string();
            expect(":");
            read_value(key);
        });
    }

    template <class ReadItem>
    void read_array(const ReadItem& read_item) {
        read_sequence("[", "]", read_item);
    }

    std::string read_string();
    std::int64_t read_size();
    void skip_value(int depth = 0);
    bool accept(std::string_view token);
    void expect_end();

private:
    template <class ReadItem>
    void read_sequence(std::string_view open, std::string_view close, const ReadItem& read_item) {
        expect(open);
        if (accept(close)) return;
        read_item();
        while (accept(",")) read_item();
        expect(close);
    }

    void skip_space();
    void expect(std::string_view token);
    std::string_view take(std::size_t count);
    std::string_view take_all_of(std::string_view characters);
    char32_t read_escape();
    char32_t read_code_unit();

    std::string_view rest_;
};

}  // namespace dy::safetensors
