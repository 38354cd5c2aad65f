#include "script/syntax/token_reader.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace romp::syntax {

TokenReader::TokenReader(Tree& tree) : tree_(tree) {
    for (const Token& token : tokens(tree.text)) {
        (token.kind == TokenKind::comment ? tree.comments : tree.tokens).push_back(token);
    }
    tree.line_starts = {0};
    for (std::size_t at = 0; at < tree.text.size(); ++at) {
        if (tree.text[at] == '\n' || tree.text[at] == '\r') {
            const std::string_view pair = tree.text.substr(at, 2);
            at += pair == "\r\n" || pair == "\n\r" ? 1 : 0;
            tree.line_starts.push_back(at + 1);
        }
    }
}

std::string_view TokenReader::peek(std::size_t ahead) const {
    return next_ + ahead < tree_.tokens.size() ? tree_.tokens[next_ + ahead].in(tree_.text) : "";
}

bool TokenReader::at(TokenKind kind, std::size_t ahead) const {
    return next_ + ahead < tree_.tokens.size() && tree_.tokens[next_ + ahead].kind == kind;
}

std::size_t TokenReader::here(std::size_t ahead) const {
    return peek(ahead).empty() ? tree_.text.size() : tree_.tokens[next_ + ahead].offset;
}

std::size_t TokenReader::behind() const {
    return next_ == 0 ? 0 : tree_.tokens[next_ - 1].end();
}

std::string_view TokenReader::take() {
    return tree_.tokens[next_++].in(tree_.text);
}

bool TokenReader::accept(std::string_view word) {
    const bool found = peek() == word;
    next_ += found ? 1 : 0;
    return found;
}

void TokenReader::expect(std::string_view word) {
    if (accept(word)) {
        return;
    }
    if (peek() == "=" && (word == "then" || word == "do")) {
        refuse(here(), "Write \"==\" to compare. One \"=\" sets a variable.");
    }
    missing(in_quotes(word));
}

void TokenReader::expect_closing(std::string_view word, std::size_t opened) {
    if (accept(word)) {
        return;
    }
    const auto opener = std::ranges::lower_bound(tree_.tokens, opened, {}, &Token::offset);
    missing(fmt::format("The {} for the {} on line {}", in_quotes(word),
                        in_quotes(opener->in(tree_.text)), tree_.line_of(opened)));
}

std::string_view TokenReader::take_name() {
    if (!at(TokenKind::name)) {
        missing("A name");
    }
    return take();
}

void TokenReader::missing(std::string_view wanted) const {
    if (at(TokenKind::broken)) {
        refuse(here(), fault_in(peek()));
    }
    if (done()) {
        refuse(behind(), fmt::format("{} is missing at the end.", wanted));
    }
    refuse(here(), fmt::format("{} is missing before {}.", wanted,
                               at(TokenKind::string) ? "this text" : in_quotes(peek(), 40)));
}

void TokenReader::refuse(std::size_t offset, std::string sentence) const {
    const int line = tree_.line_of(offset);
    const std::size_t start = tree_.line_starts[line - 1];
    const Place place{line, Place::of(tree_.text.substr(start), offset - start).column};
    throw Failure({.sentence = std::move(sentence), .place = place});
}

} // namespace romp::syntax
