// Steps through UTF-8 a letter at a time. Offsets are in bytes.
#pragma once

#include <string_view>

namespace romp::ui {

constexpr bool continues_letter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

/// Letters, digits, the underscore and everything beyond ASCII.
constexpr bool is_word_byte(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9') || byte == '_' || static_cast<unsigned char>(byte) >= 0x80;
}

/// `offset`, moved back to the start of the letter that it is in.
constexpr std::size_t letter_start(std::string_view text, std::size_t offset) {
    while (offset > 0 && offset < text.size() && continues_letter(text[offset])) {
        --offset;
    }
    return offset < text.size() ? offset : text.size();
}

constexpr std::size_t letter_before(std::string_view text, std::size_t offset) {
    return offset == 0 ? 0 : letter_start(text, offset - 1);
}

constexpr std::size_t letter_after(std::string_view text, std::size_t offset) {
    ++offset;
    while (offset < text.size() && continues_letter(text[offset])) {
        ++offset;
    }
    return offset < text.size() ? offset : text.size();
}

} // namespace romp::ui
