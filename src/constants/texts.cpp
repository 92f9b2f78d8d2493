// The methods of str and bytes.
#include "constants/table.hpp"

namespace dy2cpp::constants {
namespace {

/// The method as the library calls it: with the parameters that it was given, and C++'s defaults for the others.
#define METHOD(name) "$." #name "($)", [](const auto& text, const auto&... rest) { return text.name(rest...); }

template <class Text>
void add_items(Table& table) {
    using Bound = dy::slice_bound;
    const auto slice = [](const Text& text, auto... bounds) { return text.slice(bounds...); };
    table.add<Text>("$", std::identity());
    table.add<Text>("$.size()", &Text::size);
    table.add<Text, Int>("$[$]", &Text::operator[]);
    table.add<Text, Int>("$.item($)", [](const Text& text, Int offset) {
        require(offset >= 0);
        return text[offset];
    });
    table.add<Text, Bound, Bound>("$.slice($, $)", slice);
    table.add<Text, Bound, Bound, Bound>("$.slice($, $, $)", slice);
}

template <class Text>
void add_searches(Table& table) {
    const auto add_search = [&](const char* operation, auto method) {
        table.add<Text, Text>(operation, method);
        table.add<Text, Text, Int>(operation, method);
        table.add<Text, Text, Int, Int>(operation, method);
    };
    table.add<Text, Text>(METHOD(contains));
    add_search(METHOD(find));
    add_search(METHOD(rfind));
    add_search(METHOD(index));
    add_search(METHOD(rindex));
    add_search(METHOD(count));
    add_search(METHOD(startswith));
    add_search(METHOD(endswith));
}

template <class Text>
void add_cuts(Table& table) {
    const auto add_strip = [&](const char* operation, auto method) {
        table.add<Text>(operation, method);
        table.add<Text, Text>(operation, method);
    };
    const auto add_split = [&](const char* operation, auto method) {
        add_strip(operation, method);
        table.add<Text, Int>(operation, method);
        table.add<Text, Text, Int>(operation, method);
    };
    add_strip(METHOD(strip));
    add_strip(METHOD(lstrip));
    add_strip(METHOD(rstrip));
    add_split(METHOD(split));
    add_split(METHOD(rsplit));
    table.add<Text>(METHOD(splitlines));
    table.add<Text, bool>(METHOD(splitlines));
    table.add<Text, Text>(METHOD(partition));
    table.add<Text, Text>(METHOD(rpartition));
    table.add<Text, Text>(METHOD(removeprefix));
    table.add<Text, Text>(METHOD(removesuffix));
}

#undef METHOD

template <class Text>
void add_letter_cases(Table& table) {
    table.add<Text>("$.lower()", &Text::lower);
    table.add<Text>("$.upper()", &Text::upper);
    table.add<Text>("$.swapcase()", &Text::swapcase);
    table.add<Text>("$.capitalize()", &Text::capitalize);
    table.add<Text>("$.title()", &Text::title);
    table.add<Text>("$.isalnum()", &Text::isalnum);
    table.add<Text>("$.isalpha()", &Text::isalpha);
    table.add<Text>("$.isascii()", &Text::isascii);
    table.add<Text>("$.isdigit()", &Text::isdigit);
    table.add<Text>("$.isspace()", &Text::isspace);
    table.add<Text>("$.islower()", &Text::islower);
    table.add<Text>("$.isupper()", &Text::isupper);
    table.add<Text>("$.istitle()", &Text::istitle);
}

template <class Text>
Text join(const Text& separator, const Tuple& parts) {
    Text result;
    for (const Value& item : parts.items) {
        Text part;
        require(read(item, part));
        result = &item == parts.items.data() ? part : result + separator + part;
        modest(result.size());
    }
    return result;
}

/// These can make a text much longer, so the length is checked first.
template <class Text>
void add_growth(Table& table) {
    const auto padding = [](auto method) {
        return [method](const Text& text, Int width, const auto&... fill) {
            return (text.*method)(modest(width), fill...);
        };
    };
    const auto replace = [](const Text& text, const Text& old, const Text& replacement, auto... limit) {
        modest(text.count(old) * replacement.size());
        return text.replace(old, replacement, limit...);
    };
    table.add<Text, Text>("$ + $", [](const Text& a, const Text& b) { return a + b; });
    table.add<Text, Int>("$.repeat($)", [](const Text& text, Int times) {
        if (times > 0) modest(text.size() * modest(times));
        return text.repeat(times);
    });
    table.add<Text, Int>("$.expandtabs($)", [](const Text& text, Int tab_size) {
        if (tab_size > 0) modest(text.count(Text("\t")) * modest(tab_size));
        return text.expandtabs(tab_size);
    });
    table.add<Text, Int, Text>("$.center($)", padding(&Text::center));
    table.add<Text, Int, Text>("$.ljust($)", padding(&Text::ljust));
    table.add<Text, Int, Text>("$.rjust($)", padding(&Text::rjust));
    table.add<Text, Int>("$.zfill($)", padding(&Text::zfill));
    table.add<Text, Text, Text>("$.replace($)", replace);
    table.add<Text, Text, Text, Int>("$.replace($)", replace);
}

template <class Text>
void add_shared_methods(Table& table) {
    add_items<Text>(table);
    add_searches<Text>(table);
    add_cuts<Text>(table);
    add_letter_cases<Text>(table);
    add_growth<Text>(table);
}

void add_str_methods(Table& table) {
    using dy::str;
    table.add<str>("$.casefold()", &str::casefold);
    table.add<str>("$.isdecimal()", &str::isdecimal);
    table.add<str>("$.isnumeric()", &str::isnumeric);
    table.add<str>("$.isidentifier()", &str::isidentifier);
    table.add<str>("$.isprintable()", &str::isprintable);
    table.add<str>("dy::ord($)", dy::ord);
    table.add<Int>("dy::chr($)", dy::chr);
    table.add<str, str, str>("dy::encode($, $, $)", dy::encode);
    table.add<str, Tuple>("builtins.text.join", join<str>);
    table.add<str, str>("builtins.text.join", [](const str& separator, const str& characters) {
        Tuple parts;
        for (Int i = 0; i < modest(characters.size()); ++i) parts.items.push_back(to_value(characters[i]));
        return join(separator, parts);
    });
}

void add_bytes_methods(Table& table) {
    using dy::bytes;
    const auto to_hex = [](const auto&... operands) { return dy::to_hex(operands...); };
    table.add<bytes, dy::str, dy::str>("dy::decode($, $, $)", dy::decode);
    table.add<bytes, bytes>("dy::compare_bytes($, $)", dy::compare_bytes);
    table.add<bytes>("dy::byte_ord($)", dy::byte_ord);
    table.add<Int>("dy::single_byte($)", dy::single_byte);
    table.add<bytes>("dy::to_hex($)", to_hex);
    table.add<bytes, dy::str, Int>("dy::to_hex($, $, $)", to_hex);
    table.add<dy::str>("dy::from_hex($)", dy::from_hex);
    table.add<bytes, Tuple>("builtins.binary.join", join<bytes>);
}

}  // namespace

void add_texts(Table& table) {
    add_shared_methods<dy::str>(table);
    add_shared_methods<dy::bytes>(table);
    add_str_methods(table);
    add_bytes_methods(table);
}

}  // namespace dy2cpp::constants
