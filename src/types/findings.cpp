// A refusal is an error wherever it can be reached. A certain failure is one unless every chain of calls to it has a
// handler for it, or concerns only some members of a union.
#include "types/findings.hpp"

#include <algorithm>
#include <cstdlib>

namespace dy2cpp::types {
namespace {

constexpr std::size_t max_notes = 8;

class Search {
public:
    explicit Search(bool with_absences) : with_absences_(with_absences) {}

    void visit(const Specialisation& specialisation, const std::set<const Class*>& handled, bool is_tolerated) {
        // A visit with fewer handlers has found all that this one would.
        auto& visits = visited_[&specialisation];
        const auto covers = [&](const auto& earlier) {
            return earlier.second ? is_tolerated : is_tolerated || std::ranges::includes(handled, earlier.first);
        };
        if (std::ranges::any_of(visits, covers)) return;
        visits.emplace_back(handled, is_tolerated);

        for (const Finding& finding : specialisation.findings) {
            std::set<const Class*> all_handled = handled;
            all_handled.insert(finding.handled.begin(), finding.handled.end());
            if (finding.form == Finding::Form::call) {
                chain_.push_back(&finding);
                visit(*finding.callee, all_handled, is_tolerated || finding.is_tolerated);
                chain_.pop_back();
            } else if (is_error(finding, all_handled, is_tolerated || finding.is_tolerated)) {
                errors.push_back(located(finding));
            }
        }
    }

    Diagnostics errors;

private:
    bool is_error(const Finding& finding, const std::set<const Class*>& handled, bool is_tolerated) const {
        if (finding.form != Finding::Form::failure) return finding.form == Finding::Form::refusal || with_absences_;
        if (std::ranges::any_of(handled, [&](const Class* cls) { return finding.exception->derives_from(cls); }))
            return false;
        return !is_tolerated || finding.exception->name == "NameError";
    }

    Diagnostic located(const Finding& finding) const {
        // Those who work on the library need to see inside it.
        static const bool shows_library = std::getenv("DY2CPP_TRACE_LIBRARY") != nullptr;
        Diagnostic result = finding.diagnostic;
        for (Note& note : result.notes) {
            if (note.message.empty() && shows_library && !note.range.in_user_code()) note.message = "in the library";
        }
        std::erase_if(result.notes, [](const Note& note) { return note.message.empty(); });
        for (auto call = chain_.rbegin(); call != chain_.rend(); ++call) {
            const SourceRange range = (*call)->diagnostic.range;
            const Specialisation& callee = *(*call)->callee;
            const bool is_relocated = !result.range.in_user_code();
            if (is_relocated) result.range = range;
            if (shows_library || (!is_relocated && range.in_user_code() && result.notes.size() < max_notes)) {
                result.notes.push_back({range, describe(callee)});
            }
        }
        return result;
    }

    static std::string describe(const Specialisation& callee) {
        if (callee.function->node == nullptr) return "in module '" + callee.function->module->name + "', imported here";
        std::string arguments;
        for (std::size_t i = 1; i < callee.arguments.size(); ++i)
            arguments += (i > 1 ? ", " : "") + spell(callee.arguments[i]);
        return "in " + callee.function->name + "(" + arguments + "), called here";
    }

    bool with_absences_;
    std::map<const Specialisation*, std::vector<std::pair<std::set<const Class*>, bool>>> visited_;
    std::vector<const Finding*> chain_;
};

}  // namespace

Diagnostics errors_under(const Specialisation& root, bool with_absences) {
    Search search(with_absences);
    search.visit(root, {}, false);
    return std::move(search.errors);
}

void add_errors(Diagnostics& all, const Diagnostics& more) {
    for (const Diagnostic& error : more) {
        if (std::ranges::find(all, error.range, &Diagnostic::range) == all.end()) all.push_back(error);
    }
}

}  // namespace dy2cpp::types
