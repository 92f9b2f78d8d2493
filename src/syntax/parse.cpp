// The stages of parsing, in order. docs/front-end.md explains them.
#include "syntax/parse.hpp"

#include "syntax/parser/converter.hpp"
#include "syntax/parser/decode.hpp"
#include "syntax/parser/layout.hpp"
#include "syntax/parser/scopes.hpp"
#include "syntax/parser/tokenizer.hpp"
#include "syntax/parser/validate.hpp"

namespace dy2cpp::syntax {
namespace {

void build_tree(ast::Module& module, SourceFile& source) {
    TokenizedFile file = Tokenizer(source).run();
    source.comments = std::move(file.comments);
    analyse_layout(file);
    if (!file.lines.empty()) module.body = Converter(file, module).run(parse_phrases(file));
    validate(module.body);
    resolve_names(module, collect_names(module));
}

}  // namespace

std::unique_ptr<ast::Module> parse(std::string path, std::string_view bytes, bool is_library,
                                   Diagnostics& diagnostics) {
    DecodedText decoded = decode(bytes);
    auto module = std::make_unique<ast::Module>();
    const auto source = std::make_shared<SourceFile>(std::move(path), std::move(decoded.text), is_library);
    module->source = source;
    try {
        if (!decoded.fault.empty()) {
            fail({module->source.get(), decoded.fault_offset, decoded.fault_offset}, decoded.fault, decoded.help);
        }
        build_tree(*module, *source);
    } catch (SyntaxError& error) {
        diagnostics.push_back(std::move(error.diagnostic));
        module->body.clear();
        module->scope = module->make_scope(ast::Scope::Form::module, nullptr, nullptr);
    }
    return module;
}

}  // namespace dy2cpp::syntax
