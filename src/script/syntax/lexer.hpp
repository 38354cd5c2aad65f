// Splits Lua into tokens. It never fails, so an editor can colour text that is half written.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace romp::syntax {

enum class TokenKind : std::uint8_t {
    name,
    keyword, ///< Also `true`, `false` and `nil`; but not `global`, which may be a name.
    number,
    string,
    symbol,
    comment,
    broken, ///< An unfinished string or comment, a malformed number, or a stray character.
};

struct Token {
    TokenKind kind = TokenKind::broken;
    std::size_t offset = 0;
    std::size_t length = 0;

    std::size_t end() const { return offset + length; }
    std::string_view in(std::string_view text) const { return text.substr(offset, length); }
};

/// In order. Only white space lies between them.
std::vector<Token> tokens(std::string_view text);

/// What is wrong with the text of a broken token, in plain words.
std::string fault_in(std::string_view token);

/// The bytes that the text of a string token stands for.
std::string string_value(std::string_view token);

/// Whether a variable could be called this.
bool is_name(std::string_view word);

} // namespace romp::syntax
