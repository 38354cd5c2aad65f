// A text's tokens, read only as far as has been looked at, and again only from where it changed.
#pragma once

#include "script/syntax/lexer.hpp"

#include <span>

namespace romp::look {

class KnownTokens {
public:
    /// `offset` is the start of a line.
    void forget_from(std::size_t offset);
    /// `offset` is the end of a line. A long string or comment that goes on past it seems broken.
    void read_to(std::string_view text, std::size_t offset);

    /// Those that lie at least partly between two offsets.
    std::span<const syntax::Token> between(std::size_t from, std::size_t to) const;

private:
    std::vector<syntax::Token> tokens_;
    std::size_t read_ = 0;
};

} // namespace romp::look
