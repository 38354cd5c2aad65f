#include "base/text.hpp"

#include "base/pooled_format.hpp"

#include <nlohmann/json.hpp>

#include <bit>

namespace romp {
namespace {

bool continues_character(char byte) {
    return (byte & 0xc0) == 0x80;
}

void append_utf8(std::string& text, char32_t code) {
    const int following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    const unsigned lead = following == 0 ? 0 : 0xff80 >> following;
    text += static_cast<char>(lead | code >> (6 * following));
    for (int shift = 6 * (following - 1); shift >= 0; shift -= 6) {
        text += static_cast<char>(0x80 | ((code >> shift) & 0x3f));
    }
}

bool is_utf8(std::string_view bytes) {
    int expected = 0;
    for (const char byte : bytes) {
        const int ones = std::countl_one(static_cast<unsigned char>(byte));
        if ((ones == 1) != (expected > 0) || ones > 4) {
            return false;
        }
        expected = ones > 1 ? ones - 1 : expected - ones;
    }
    return expected == 0;
}

std::string from_utf16(std::string_view bytes, std::endian order) {
    const auto unit = [&](std::size_t at) -> char32_t {
        const std::size_t high = order == std::endian::big ? at : at + 1;
        return static_cast<unsigned char>(bytes[high]) << 8 |
               static_cast<unsigned char>(bytes[high ^ 1]);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if ((code & 0xfc00) == 0xd800 && at + 3 < bytes.size()) {
            at += 2;
            code = 0x10000 + ((code & 0x3ff) << 10 | (unit(at) & 0x3ff));
        }
        append_utf8(text, code);
    }
    return text;
}

std::string from_windows_1252(std::string_view bytes) {
    constexpr std::u32string_view from_0x80 = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    std::string text;
    for (const char byte : bytes) {
        const char32_t code = static_cast<unsigned char>(byte);
        append_utf8(text, code >= 0x80 && code < 0xa0 ? from_0x80[code - 0x80] : code);
    }
    return text;
}

// Without a byte order mark, UTF-16 gives itself away by the zero half of a plain first letter.
std::string to_utf8(std::string_view bytes) {
    if (bytes.size() >= 2 && (bytes.starts_with("\xff\xfe") || (bytes[0] != 0 && bytes[1] == 0))) {
        return from_utf16(bytes, std::endian::little);
    }
    if (bytes.size() >= 2 && (bytes.starts_with("\xfe\xff") || (bytes[0] == 0 && bytes[1] != 0))) {
        return from_utf16(bytes, std::endian::big);
    }
    return is_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
}

} // namespace

std::string clean_text(std::string_view bytes) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    const std::string text = to_utf8(bytes);
    std::string clean;
    clean.reserve(text.size());
    char previous = 0;
    for (const char byte :
         std::string_view(text).substr(text.starts_with(byte_order_mark) ? 3 : 0)) {
        if (byte != '\n' || previous != '\r') {
            clean += byte == '\r' ? '\n' : byte;
        }
        previous = byte;
    }
    return clean;
}

PooledText pooled_cut_text(std::string_view text, std::size_t longest) {
    const auto cut = [longest](std::string_view whole) {
        std::size_t length = std::min(whole.size(), longest);
        for (int back = 0; back < 3 && length > 0 && length < whole.size(); ++back) {
            length -= continues_character(whole[length]) ? 1 : 0;
        }
        return whole.substr(0, length);
    };
    return PooledText(is_utf8(cut(text)) ? cut(text) : cut(from_windows_1252(cut(text))));
}

std::string cut_text(std::string_view text, std::size_t longest) {
    return std::string(pooled_cut_text(text, longest));
}

std::string listed(std::span<const std::string_view> names) {
    std::string list;
    for (const std::string_view name : names) {
        list.append(list.empty() ? "" : ", ").append(name);
    }
    return list;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::string in_quotes(std::string_view text, std::size_t longest) {
    std::string quoted = "\"";
    for (const char byte : text) {
        if (quoted.size() > longest && !continues_character(byte)) {
            quoted += "…";
            break;
        }
        quoted += static_cast<unsigned char>(byte) < ' ' || byte == 0x7f ? '?' : byte;
    }
    return quoted + '"';
}

std::string to_json(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace romp
