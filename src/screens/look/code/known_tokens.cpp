#include "screens/look/code/known_tokens.hpp"

#include <algorithm>

namespace romp::look {

using syntax::Token;

void KnownTokens::forget_from(std::size_t offset) {
    tokens_.erase(std::ranges::lower_bound(tokens_, offset, {}, &Token::end), tokens_.end());
    read_ = tokens_.empty() ? 0 : tokens_.back().end();
}

void KnownTokens::read_to(std::string_view text, std::size_t offset) {
    if (offset <= read_) {
        return;
    }
    // The last token may have been cut short.
    if (!tokens_.empty() && tokens_.back().end() == read_) {
        read_ = tokens_.back().offset;
        tokens_.pop_back();
    }
    for (Token token : syntax::tokens(text.substr(read_, offset - read_))) {
        token.offset += read_;
        tokens_.push_back(token);
    }
    read_ = offset;
}

std::span<const Token> KnownTokens::between(std::size_t from, std::size_t to) const {
    const auto first = std::ranges::upper_bound(tokens_, from, {}, &Token::end);
    return {first, std::ranges::lower_bound(first, tokens_.end(), to, {}, &Token::offset)};
}

} // namespace romp::look
