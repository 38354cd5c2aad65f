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

/// Of one letter's bytes.
constexpr char32_t code_point(std::string_view letter) {
    const auto lead = static_cast<unsigned char>(letter.front());
    if (letter.size() == 1 || letter.size() > 4) {
        return lead;
    }
    char32_t code = lead & (0x7f >> letter.size());
    for (const char byte : letter.substr(1)) {
        code = code << 6 | (byte & 0x3f);
    }
    return code;
}

} // namespace romp::ui
