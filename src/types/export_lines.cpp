// One grammar serves all three forms: Python's annotations, arrays as `dtype[sizes]`, and Pythran's suffixes.
//
//     # dy2cpp export step(float64[n, 3], dict[str, int])
//     # pythran export total(float list or float[]), count(str:int dict,
//     #                                                    int?)
#include "types/export_lines.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>

#include "types/boundary.hpp"

namespace dy2cpp::types {
namespace {

using Form = Declared::Form;
/// What `int or float` stands for. Each choice makes an overload.
using Choices = std::vector<Declared>;
using Combinations = std::vector<std::vector<Declared>>;

constexpr int max_nesting = 12;
constexpr std::size_t max_overloads = 128;

struct BadSignature {
    std::string reason;
};

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

Combinations combine(const std::vector<Choices>& lists) {
    Combinations result{{}};
    for (const Choices& choices : lists) {
        Combinations longer;
        for (const std::vector<Declared>& start : result) {
            for (const Declared& choice : choices) longer.emplace_back(start).push_back(choice);
        }
        if (longer.size() > max_overloads) throw BadSignature{"its choices make too many overloads"};
        result = std::move(longer);
    }
    return result;
}

Choices compose(const Declared& whole, const std::vector<Choices>& parts) {
    Choices result;
    for (std::vector<Declared>& combination : combine(parts)) result.emplace_back(whole).parts = std::move(combination);
    return result;
}

Class* user_class(Engine& engine, Module& module, const std::string& name) {
    const Type* value = engine.slot(module, name).cell->find()->type;
    return value->is(Kind::class_value) && !value->cls->is_library ? value->cls : nullptr;
}

class SignatureReader {
public:
    SignatureReader(Engine& engine, Module& module, std::string_view text)
        : engine_(engine), module_(module), rest_(text) {}

    std::vector<ExportLine> read(SourceRange range) {
        std::vector<ExportLine> lines;
        do {
            const std::string name = word();
            if (name == "capsule" && !word_ahead().empty()) {
                throw BadSignature{"a capsule is not needed, because every export is a C++ function"};
            }
            if (!take("(")) {
                lines.push_back({name, std::nullopt, range});
                continue;
            }
            for (std::vector<Declared>& types : combine(list(")"))) lines.push_back({name, std::move(types), range});
        } while (take(",") && !is_at_end());
        if (!is_at_end()) throw BadSignature{"there is text after the signature"};
        return lines;
    }

private:
    bool is_at_end() { return trimmed(rest_).empty() || trimmed(rest_).starts_with('#'); }

    bool take(std::string_view token) {
        rest_ = trimmed(rest_);
        const bool is_next = rest_.starts_with(token);
        if (is_next) rest_.remove_prefix(token.size());
        return is_next;
    }

    void expect(std::string_view token) {
        if (!take(token)) throw BadSignature{"'" + std::string(token) + "' is missing"};
    }

    std::string_view word_ahead() const {
        const std::string_view text = trimmed(rest_);
        const auto is_end = [](unsigned char c) { return std::isalnum(c) == 0 && c != '_' && c != '.' && c < 0x80; };
        return {text.begin(), std::ranges::find_if(text, is_end)};
    }

    bool take_word(std::string_view expected) { return word_ahead() == expected && take(expected); }

    std::string word() {
        std::string result(word_ahead());
        if (result.empty()) throw BadSignature{"a name is missing"};
        take(result);
        return result;
    }

    /// A `?` marks a parameter that may be left out, as any with a default may be anyway.
    std::vector<Choices> list(std::string_view closer) {
        if (++nesting_ > max_nesting) throw BadSignature{"the types nest too deeply"};
        std::vector<Choices> items;
        while (!take(closer)) {
            if (!items.empty()) expect(",");
            if (!items.empty() && take(closer)) break;
            items.push_back(choices());
            take("?");
        }
        --nesting_;
        return items;
    }

    Choices choices() {
        Choices result = either();
        while (take_word("or")) std::ranges::move(either(), std::back_inserter(result));
        return result;
    }

    Choices either() {
        std::vector<Choices> members{suffixed()};
        while (take("|")) members.push_back(suffixed());
        return members.size() == 1 ? members[0] : compose({.form = Form::either}, members);
    }

    Choices container(const std::string& name, const std::vector<Choices>& contents) {
        Class* cls = engine_.builtin_class(name == "deque" ? "collections.deque" : name);
        if (contents.size() != cls->type_parameters.size()) {
            throw BadSignature{"'" + name + "' has the wrong number of arguments"};
        }
        return compose({.form = Form::container, .cls = cls}, contents);
    }

    /// `stops_at_dict` is set for the value in `str:int list dict`.
    Choices suffixed(bool stops_at_dict = false) {
        const int outer = nesting_;
        Choices result = primary();
        while (true) {
            if (++nesting_ > max_nesting) throw BadSignature{"the types nest too deeply"};
            if (word_ahead() == "list" || word_ahead() == "set") {
                const std::string name = word();
                result = container(name, {result});
            } else if (take(":")) {
                result = container("dict", {result, suffixed(true)});
                if (!take_word("dict")) throw BadSignature{"'dict' is missing"};
            } else if (take_word("order")) {
                // Either order is taken without a copy, so it makes no difference.
                expect("(");
                if (!take_word("C") && !take_word("F")) throw BadSignature{"the order must be C or F"};
                expect(")");
            } else if (take("(")) {
                std::vector<Choices> parts = list(")");
                parts.push_back(result);
                result = compose({.form = Form::callable}, parts);
            } else {
                if (take("*")) throw BadSignature{"pointers are not supported; pass an array"};
                if (!stops_at_dict && word_ahead() == "dict") throw BadSignature{"a dict is written 'str:int dict'"};
                nesting_ = outer;
                return result;
            }
        }
    }

    Choices primary() {
        if (take("(")) return compose({.form = Form::tuple}, list(")"));
        if (take("[")) {
            Choices result;
            for (const Choices& item : list("]")) result.insert(result.end(), item.begin(), item.end());
            if (result.empty()) throw BadSignature{"a type is missing"};
            return result;
        }
        std::string name = word();
        if (Class* cls = user_class(engine_, module_, name)) return {known(declared_class(engine_, *cls), name)};
        name = name.substr(name.rfind('.') + 1);
        if (name == "None") return {{.type = engine_.types.none()}};
        if (name == "Tensor") return {tensor()};
        static const std::set<std::string> generics{"Callable",  "Optional", "deque", "dict",
                                                    "frozenset", "list",     "set",   "tuple"};
        if (generics.contains(name)) return generic(name);

        static const std::set<std::string> builtins{"bool", "bytes", "complex", "float", "int", "str"};
        std::vector<std::string> axes = sizes();
        if (axes.empty() && builtins.contains(name)) return {{.type = engine_.builtin_type(name)}};
        Declared array = known(declared_array(engine_, name, std::ssize(axes), false), name);
        if (axes.empty()) return {{.type = array.type}};
        array.sizes = std::move(axes);
        return {array};
    }

    Choices generic(const std::string& name) {
        expect("[");
        if (name == "Callable") {
            expect("[");
            std::vector<Choices> parts = list("]");
            expect(",");
            const std::vector<Choices> result = list("]");
            if (result.size() != 1) throw BadSignature{"'Callable' needs one result type"};
            parts.push_back(result[0]);
            return compose({.form = Form::callable}, parts);
        }
        const std::string_view start = rest_;
        if (name == "tuple" && rest_.find("...") != std::string_view::npos && ++nesting_ <= max_nesting) {
            const Choices item = choices();
            --nesting_;
            if (take(",") && take("...") && take("]")) return compose({.form = Form::var_tuple}, {item});
            rest_ = start;
        }
        std::vector<Choices> arguments = list("]");
        if (name == "tuple") return compose({.form = Form::tuple}, arguments);
        if (name != "Optional") return container(name, arguments);
        arguments.push_back({{.type = engine_.types.none()}});
        return compose({.form = Form::either}, arguments);
    }

    /// `Tensor`, `Tensor[int64]` or `Tensor[float32, b, t]`
    Declared tensor() {
        std::vector<std::string> axes = sizes();
        const std::string dtype = axes.empty() ? "float32" : axes[0];
        if (!axes.empty()) axes.erase(axes.begin());
        const std::int64_t rank = axes.empty() ? Declared::any_rank : std::ssize(axes);
        Declared result = known(declared_array(engine_, dtype, rank, true), "Tensor[" + dtype + "]");
        result.sizes = std::move(axes);
        return result;
    }

    /// The text of each axis in `[n, 3]` or `[][]`.
    std::vector<std::string> sizes() {
        std::vector<std::string> axes;
        while (take("[")) {
            std::size_t start = 0;
            int parentheses = 0;
            for (std::size_t i = 0; start == 0 || rest_[start - 1] != ']'; ++i) {
                if (i == rest_.size()) throw BadSignature{"']' is missing"};
                parentheses += rest_[i] == '(' ? 1 : rest_[i] == ')' ? -1 : 0;
                if (rest_[i] != ']' && (rest_[i] != ',' || parentheses > 0)) continue;
                const std::string_view size = trimmed(rest_.substr(start, i - start));
                axes.emplace_back(size.empty() || size.find(':') != std::string_view::npos ? ":" : size);
                start = i + 1;
            }
            rest_.remove_prefix(start);
        }
        if (axes.size() > max_rank) throw BadSignature{"the array has too many axes"};
        return axes;
    }

    static Declared known(std::optional<Declared> type, const std::string& name) {
        if (!type) throw BadSignature{"'" + name + "' is not a known type"};
        return std::move(*type);
    }

    static constexpr std::size_t max_rank = 8;

    Engine& engine_;
    Module& module_;
    std::string_view rest_;
    int nesting_ = 0;
};

/// What follows `dy2cpp export` or `pythran export`, if the comment starts that way.
std::optional<std::string> exported_text(SourceRange comment) {
    std::istringstream words{std::string(comment.text().substr(1))};
    std::string tool;
    std::string verb;
    words >> tool >> verb;
    if ((tool != "dy2cpp" && tool != "pythran") || verb != "export") return std::nullopt;
    std::string text;
    std::getline(words, text);
    return text.substr(0, text.find('#'));
}

bool is_unfinished(std::string_view text) {
    return trimmed(text).empty() || trimmed(text).ends_with(',') ||
           std::ranges::count(text, '(') > std::ranges::count(text, ')');
}

std::vector<SourceRange> comments_in(const SourceFile& file) {
    std::vector<SourceRange> comments;
    for (const std::uint32_t begin : file.comments) {
        const std::size_t end = std::min(file.text().find('\n', begin), file.text().size());
        comments.push_back({&file, begin, static_cast<std::uint32_t>(end)});
    }
    return comments;
}

std::vector<std::pair<std::string, SourceRange>> export_texts(const ast::Module& module, const Options& options) {
    std::vector<std::pair<std::string, SourceRange>> texts;
    const std::vector<SourceRange> comments = comments_in(*module.source);
    for (std::size_t i = 0; i < comments.size(); ++i) {
        std::optional<std::string> text = exported_text(comments[i]);
        if (!text) continue;
        const SourceRange range = comments[i];
        for (; is_unfinished(*text) && i + 1 < comments.size(); ++i) {
            const SourceRange next = comments[i + 1];
            if (next.line() != comments[i].line() + 1 || exported_text(next)) break;
            const std::string_view rest = next.text().substr(1);
            *text += " " + std::string(trimmed(rest.substr(0, rest.find('#'))));
        }
        texts.emplace_back(*text, range);
    }
    for (const std::string& text : options.exports) texts.push_back({text, {module.source.get(), 0, 0}});
    return texts;
}

}  // namespace

std::vector<ExportLine> read_export_lines(Engine& engine, Module& module, Diagnostics& diagnostics) {
    std::vector<ExportLine> lines;
    for (const auto& [text, range] : export_texts(*module.tree, engine.options)) {
        try {
            std::ranges::move(SignatureReader(engine, module, text).read(range), std::back_inserter(lines));
        } catch (const BadSignature& error) {
            diagnostics.push_back({range, "cannot export '" + std::string(trimmed(text)) + "': " + error.reason,
                                   "write it as in: step(float64[n, 3], list[int], str)"});
        }
    }
    return lines;
}

void capture_exported_variables(const ast::Module& module, const Options& options) {
    std::set<std::string> words;
    for (auto [text, range] : export_texts(module, options)) {
        std::ranges::replace_if(
            text, [](char c) { return c == ',' || c == '('; }, ' ');
        std::istringstream stream(text);
        for (std::string word; stream >> word;) words.insert(word);
    }
    for (ast::Symbol* symbol : module.scope->symbols) symbol->is_captured |= words.contains(symbol->name);
}

std::string export_spelling(const Type* type) {
    const auto listed = [](const TypeList& types, const char* separator) {
        std::string text;
        for (const Type* item : types) text += (text.empty() ? "" : separator) + export_spelling(item);
        return text;
    };
    if (is_callback(type)) {
        return "Callable[[" + listed(type->items[1]->items, ", ") + "], " + export_spelling(type->items[0]) + "]";
    }
    if (type->is(Kind::native) && type->cls->cpp == "dy::array") {
        std::string axes;
        for (std::int64_t i = 0; i < *type->items[1]->constant<std::int64_t>(); ++i) axes += i > 0 ? ", :" : ":";
        const std::string& dtype = type->items[0]->cls->name;
        if (type->cls->name == "ndarray") return dtype + "[" + axes + "]";
        return "Tensor[" + dtype + (axes.empty() ? "" : ", ") + axes + "]";
    }
    if (type->is(Kind::tuple) && type->cls == nullptr) return "tuple[" + listed(type->items, ", ") + "]";
    if (type->is(Kind::alternatives)) return listed({type->items.rbegin(), type->items.rend()}, " | ");
    std::string text = spell(type);
    if (type->cells.empty() || text.find("...") != std::string::npos) return text;
    TypeList contents;
    for (Cell* cell : type->cells) contents.push_back(cell->find()->type);
    return type->cls->name + "[" + listed(contents, ", ") + "]";
}

}  // namespace dy2cpp::types
