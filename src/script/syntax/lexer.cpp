#include "script/syntax/lexer.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>

namespace romp::syntax {
namespace {

constexpr auto npos = std::string_view::npos;

constexpr auto keywords = std::to_array<std::string_view>(
    {"and",      "break",  "do",   "else", "elseif", "end",  "false", "for",
     "function", "goto",   "if",   "in",   "local",  "nil",  "not",   "or",
     "repeat",   "return", "then", "true", "until",  "while"});

/// Longest first.
constexpr auto long_symbols =
    std::to_array<std::string_view>({"...", "..", "==", "~=", "<=", ">=", "<<", ">>", "//", "::"});
constexpr std::string_view short_symbols = "+-*/%^#&~|<>=(){}[];:,.";

bool is_line_end(char letter) {
    return letter == '\n' || letter == '\r';
}

bool is_space(char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_hex(char letter) {
    return is_digit(letter) || ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'f');
}

bool is_word(char letter) {
    return is_digit(letter) || letter == '_' || ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z');
}

std::uint32_t digit_value(char letter) {
    return is_digit(letter) ? letter - '0' : (letter | 0x20) - 'a' + 10;
}

struct Cursor {
    std::string_view text;
    std::size_t at = 0;

    bool done() const { return at >= text.size(); }
    char peek(std::size_t ahead = 0) const {
        return at + ahead < text.size() ? text[at + ahead] : '\0';
    }

    bool take(std::string_view one_of) {
        const bool found = !done() && one_of.contains(peek());
        at += found ? 1 : 0;
        return found;
    }

    std::size_t skip(bool (*wanted)(char)) {
        const std::size_t from = at;
        while (!done() && wanted(peek())) {
            ++at;
        }
        return at - from;
    }

    /// "\r\n" and "\n\r" count as one.
    bool take_line_end() {
        const char first = peek();
        if (!take("\r\n")) {
            return false;
        }
        take(first == '\n' ? "\r" : "\n");
        return true;
    }

    /// The length of the `[==[` that is here, or zero.
    std::size_t long_bracket() const {
        std::size_t length = 1;
        while (peek() == '[' && peek(length) == '=') {
            ++length;
        }
        return peek() == '[' && peek(length) == '[' ? length + 1 : 0;
    }
};

bool skip_long_text(Cursor& in) {
    const std::size_t length = in.long_bracket();
    const std::string closer = ']' + std::string(length - 2, '=') + ']';
    const std::size_t close = in.text.find(closer, in.at + length);
    in.at = close == npos ? in.text.size() : close + length;
    return close != npos;
}

/// Lua's own UTF-8 goes up to 31 bits.
void append_utf8(std::string& bytes, std::uint32_t code) {
    if (code < 0x80) {
        bytes += static_cast<char>(code);
        return;
    }
    std::string tail;
    std::uint32_t room = 0x3f;
    for (; code > room; code >>= 6, room >>= 1) {
        tail.insert(tail.begin(), static_cast<char>(0x80 | (code & 0x3f)));
    }
    bytes += static_cast<char>((~room << 1) | code);
    bytes += tail;
}

/// Reads what follows a backslash.
bool read_escape(Cursor& in, std::string& bytes) {
    constexpr std::string_view written = "abfnrtv\\\"'";
    constexpr std::string_view meant = "\a\b\f\n\r\t\v\\\"'";
    std::uint64_t code = 0;
    if (const std::size_t which = written.find(in.peek()); which != npos) {
        code = static_cast<unsigned char>(meant[which]);
        ++in.at;
    } else if (in.take_line_end()) {
        code = '\n';
    } else if (in.take("z")) {
        in.skip(is_space);
        return true;
    } else if (in.take("x")) {
        if (!is_hex(in.peek()) || !is_hex(in.peek(1))) {
            return false;
        }
        code = digit_value(in.peek()) * 16 + digit_value(in.peek(1));
        in.at += 2;
    } else if (in.take("u")) {
        constexpr std::uint64_t highest = 0x7fff'ffff;
        if (!in.take("{") || !is_hex(in.peek())) {
            return false;
        }
        for (; is_hex(in.peek()) && code <= highest; ++in.at) {
            code = code * 16 + digit_value(in.peek());
        }
        append_utf8(bytes, static_cast<std::uint32_t>(code & highest));
        return code <= highest && in.take("}");
    } else if (is_digit(in.peek())) {
        for (int digits = 0; digits < 3 && is_digit(in.peek()); ++digits, ++in.at) {
            code = code * 10 + digit_value(in.peek());
        }
    } else {
        return false;
    }
    bytes += static_cast<char>(code);
    return code <= 255;
}

struct Quoted {
    std::string bytes;
    bool closed = false;
    bool escapes_are_good = true;
};

Quoted read_quoted(Cursor& in) {
    Quoted quoted;
    const char quote = in.text[in.at++];
    while (!in.done() && !is_line_end(in.peek()) && !quoted.closed) {
        const char letter = in.text[in.at++];
        if (letter == quote) {
            quoted.closed = true;
        } else if (letter != '\\') {
            quoted.bytes += letter;
        } else if (!read_escape(in, quoted.bytes)) {
            quoted.escapes_are_good = false;
        }
    }
    return quoted;
}

bool skip_number(Cursor& in) {
    const bool hex = in.peek() == '0' && (in.peek(1) | 0x20) == 'x';
    in.at += hex ? 2 : 0;
    std::size_t digits = in.skip(hex ? is_hex : is_digit);
    if (in.take(".")) {
        digits += in.skip(hex ? is_hex : is_digit);
    }
    bool good = digits > 0;
    if (in.take(hex ? "pP" : "eE")) {
        in.take("+-");
        good &= in.skip(is_digit) > 0;
    }
    return in.skip([](char letter) { return is_word(letter) || letter == '.'; }) == 0 && good;
}

TokenKind skip_token(Cursor& in) {
    const auto if_good = [](bool good, TokenKind kind) { return good ? kind : TokenKind::broken; };
    const std::string_view rest = in.text.substr(in.at);
    if (is_digit(in.peek()) || (in.peek() == '.' && is_digit(in.peek(1)))) {
        return if_good(skip_number(in), TokenKind::number);
    }
    if (const std::size_t length = in.skip(is_word)) {
        return std::ranges::binary_search(keywords, rest.substr(0, length)) ? TokenKind::keyword
                                                                            : TokenKind::name;
    }
    if (in.peek() == '"' || in.peek() == '\'') {
        const Quoted quoted = read_quoted(in);
        return if_good(quoted.closed && quoted.escapes_are_good, TokenKind::string);
    }
    if (in.long_bracket() > 0) {
        return if_good(skip_long_text(in), TokenKind::string);
    }
    if (rest.starts_with("--")) {
        in.at += 2;
        if (in.long_bracket() > 0) {
            return if_good(skip_long_text(in), TokenKind::comment);
        }
        in.skip([](char letter) { return !is_line_end(letter); });
        return TokenKind::comment;
    }
    for (const std::string_view symbol : long_symbols) {
        if (rest.starts_with(symbol)) {
            in.at += symbol.size();
            return TokenKind::symbol;
        }
    }
    if (in.take(short_symbols)) {
        return TokenKind::symbol;
    }
    ++in.at;
    in.skip([](char letter) { return (letter & 0xc0) == 0x80; }); // The rest of a UTF-8 character.
    return TokenKind::broken;
}

} // namespace

std::vector<Token> tokens(std::string_view text) {
    std::vector<Token> found;
    Cursor in{text};
    for (in.skip(is_space); !in.done(); in.skip(is_space)) {
        const std::size_t start = in.at;
        const TokenKind kind = skip_token(in);
        found.push_back({kind, start, in.at - start});
    }
    return found;
}

std::string fault_in(std::string_view token) {
    Cursor in{token};
    if (in.peek() == '"' || in.peek() == '\'') {
        return read_quoted(in).closed ? "This text has a \\ that means nothing. Write \\\\ for one."
                                      : "This text has no closing quote.";
    }
    if (in.peek() == '[' || in.peek() == '-') {
        return in.peek() == '[' ? "This text is never closed." : "This comment is never closed.";
    }
    if (is_digit(in.peek()) || in.peek() == '.') {
        return in_quotes(token) + " isn't a number.";
    }
    if (token == "!") {
        return "Lua has no \"!\". Write \"not\", or \"~=\" for \"isn't\".";
    }
    return in_quotes(clean_text(token)) + " can only be used in a text or a comment.";
}

std::string string_value(std::string_view token) {
    Cursor in{token};
    const std::size_t bracket = in.long_bracket();
    if (bracket == 0) {
        return read_quoted(in).bytes;
    }
    in = {token.substr(bracket, token.size() - 2 * bracket)};
    in.take_line_end();
    std::string bytes;
    while (!in.done()) {
        bytes += in.take_line_end() ? '\n' : in.text[in.at++];
    }
    return bytes;
}

bool is_name(std::string_view word) {
    return !word.empty() && !is_digit(word.front()) && std::ranges::all_of(word, is_word) &&
           !std::ranges::binary_search(keywords, word);
}

} // namespace romp::syntax
