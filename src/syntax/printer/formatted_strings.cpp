// Prints f-strings. Before 3.12 a field could not hold its f-string's quote, so one is chosen that no field holds:
//
//     f"{row["name"]}"   ->   f"{row['name']}"
#include <array>

#include "syntax/printer/expressions.hpp"
#include "syntax/printer/literal_text.hpp"

namespace dy2cpp::syntax {
namespace {

using namespace ast;

struct Fragment {
    enum class Role : std::uint8_t { code, text, spec };

    Role role;
    std::string text;
};
using Fragments = std::vector<Fragment>;

void split(const Expr& part, Fragment::Role text_role, const Spellings* spellings, Fragments& fragments) {
    if (const auto* constant = as<Constant>(&part)) return fragments.push_back({text_role, constant->text});
    const FormattedValue& field = *as<FormattedValue>(&part);
    std::string code;
    ExpressionPrinter(code, spellings, '\'').expression(*field.value, Precedence::conditional);
    code.insert(0, code.starts_with('{') ? "{ " : "{");
    if (field.conversion != 0) code += {'!', field.conversion};
    fragments.push_back({Fragment::Role::code, field.spec != nullptr ? code + ':' : code});
    if (field.spec != nullptr) {
        for (const Expr* inner : field.spec->parts) split(*inner, Fragment::Role::spec, spellings, fragments);
    }
    fragments.push_back({Fragment::Role::code, "}"});
}

std::string choose_quote(const Fragments& fragments, char preferred) {
    const char other = preferred == '"' ? '\'' : '"';
    const std::array quotes{std::string(1, preferred), std::string(1, other), std::string(3, preferred),
                            std::string(3, other)};
    for (const bool avoid_in_text : {true, false}) {
        for (const std::string& quote : quotes) {
            bool is_free = true;
            for (const Fragment& fragment : fragments) {
                if (fragment.role == Fragment::Role::code) {
                    is_free &= fragment.text.find(quote) == std::string::npos;
                } else if (avoid_in_text) {
                    is_free &= fragment.text.find(quote.front()) == std::string::npos;
                }
            }
            if (is_free) return quote;
        }
    }
    return quotes.front();
}

std::string fragment_text(const Fragment& fragment, char quote) {
    if (fragment.role == Fragment::Role::code) return fragment.text;
    std::string text;
    for (const char c : escape(fragment.text, quote)) {
        if (c != '{' && c != '}') {
            text += c;
        } else if (fragment.role == Fragment::Role::spec) {
            text += c == '{' ? "\\x7b" : "\\x7d";  // a spec cannot double its braces
        } else {
            text.append(2, c);
        }
    }
    return text;
}

}  // namespace

void ExpressionPrinter::formatted_parts(const std::vector<const Expr*>& parts) {
    Fragments fragments;
    for (const Expr* part : parts) split(*part, Fragment::Role::text, spellings_, fragments);
    const std::string quote = choose_quote(fragments, preferred_quote_);
    out_ += 'f' + quote;
    for (const Fragment& fragment : fragments) out_ += fragment_text(fragment, quote.front());
    out_ += quote;
}

void ExpressionPrinter::print(const FormattedString& node) { formatted_parts({node.parts.begin(), node.parts.end()}); }

void ExpressionPrinter::print(const FormattedValue& node) { formatted_parts({&node}); }

}  // namespace dy2cpp::syntax
