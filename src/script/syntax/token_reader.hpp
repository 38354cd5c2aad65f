// The parser's place in the tokens, and the wording of its complaints.
#pragma once

#include "script/syntax/tree.hpp"

namespace romp::syntax {

/// Whatever refuses throws `Failure`.
class TokenReader {
public:
    /// Fills in the tree's tokens, comments and lines from its text.
    explicit TokenReader(Tree& tree);

    bool done() const { return next_ == tree_.tokens.size(); }
    /// The text of a coming token. It is empty past the end.
    std::string_view peek(std::size_t ahead = 0) const;
    bool at(TokenKind kind, std::size_t ahead = 0) const;
    /// Where the next token begins, and where the last one ended.
    std::size_t here(std::size_t ahead = 0) const;
    std::size_t behind() const;

    std::string_view take();
    bool accept(std::string_view word);
    void expect(std::string_view word);
    /// `opened` is the offset of the token that `word` closes.
    void expect_closing(std::string_view word, std::size_t opened);
    std::string_view take_name();

    /// `wanted` begins a sentence: "A value".
    [[noreturn]] void missing(std::string_view wanted) const;
    [[noreturn]] void refuse(std::size_t offset, std::string sentence) const;

private:
    const Tree& tree_;
    std::size_t next_ = 0;
};

} // namespace romp::syntax
