#include "support/mutation.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <vector>

namespace romp::test {
namespace {

constexpr auto odd_numbers = std::to_array<std::string_view>(
    {"0",    "-0",   "1",    "-1",    "2",     "0.5",   "1e-9",       "1e-46",      "0.001",
     "20",   "255",  "256",  "65536", "1e9",   "-1e9",  "2147483647", "2147483648", "4294967296",
     "1e19", "1e38", "1e39", "1e308", "1e999", "-9999", "nan",        "inf"});
constexpr auto odd_texts = std::to_array<std::string_view>(
    {R"("")", R"(" ")", R"("\u0000")", R"("a\nb")", R"("../a")", R"("/")", R"("{}")", R"("%s{0}")",
     R"("]]")", R"("\"")", R"("é🪙")", R"("#")", R"("end")", R"("-1")", "\"\xff\""});
constexpr auto odd_values =
    std::to_array<std::string_view>({"null", "nil", "true", "[]", "{}", "[[]]", "[{}]", "{{}}",
                                     "[0, 0, 0]", "\"a\"", "7", "(0/0)"});

struct Part {
    enum class Kind : std::uint8_t { number, quoted, word, group, line };

    Kind kind = Kind::word;
    std::size_t start = 0;
    std::size_t length = 0;
};

bool is_in_word(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter == '.';
}

std::vector<Part> parts_in(std::string_view text) {
    using enum Part::Kind;
    std::vector<Part> parts;
    std::vector<std::size_t> open;
    std::size_t line_start = 0;
    for (std::size_t at = 0; at < text.size();) {
        const char letter = text[at];
        const std::size_t start = at++;
        if (letter == '"') {
            while (at < text.size() && text[at] != '"' && text[at] != '\n') {
                at += text[at] == '\\' ? 2 : 1;
            }
            at = std::min(at + 1, text.size());
            parts.push_back({quoted, start, at - start});
        } else if (is_in_word(letter) || letter == '-') {
            while (at < text.size() && is_in_word(text[at])) {
                ++at;
            }
            const bool is_number = text[at - 1] >= '0' && text[at - 1] <= '9';
            parts.push_back({is_number ? number : word, start, at - start});
        } else if (letter == '[' || letter == '{' || letter == '(') {
            open.push_back(start);
        } else if ((letter == ']' || letter == '}' || letter == ')') && !open.empty()) {
            parts.push_back({group, open.back(), at - open.back()});
            open.pop_back();
        } else if (letter == '\n') {
            parts.push_back({line, line_start, at - line_start});
            line_start = at;
        }
    }
    return parts;
}

std::string_view another_of(Part::Kind kind, std::string_view text, Random& random) {
    std::vector<Part> parts = parts_in(text);
    std::erase_if(parts, [kind](const Part& part) { return part.kind != kind; });
    const Part part = parts.empty() ? Part{} : random.pick(parts);
    return text.substr(part.start, part.length);
}

std::string in_place_of(std::string_view old, Part::Kind kind, std::string_view donor,
                        Random& random) {
    using enum Part::Kind;
    if (kind == line) {
        return random.chance(0.3f) ? std::string(old).append(another_of(line, donor, random))
                                   : repeated(old, random.pick(std::array{0, 0, 0, 2, 40}));
    }
    const int way = random.below(20);
    if (way < 9 && kind == number) {
        return std::string(random.pick(odd_numbers));
    }
    if (way < 5 && kind == quoted) {
        return std::string(random.pick(odd_texts));
    }
    if (way == 5 && kind == quoted) {
        return '"' + repeated("é", random.pick(std::array{20, 101, 5001})) + '"';
    }
    if (way < 15) {
        return std::string(another_of(kind, donor, random));
    }
    if (way < 18) {
        return std::string(random.pick(odd_values));
    }
    const int times = random.pick(std::array{1, 2, 70, 300});
    if (way == 18) {
        return repeated(std::string(old) + ", ", old.size() < 200 ? times : 1).append(old);
    }
    const std::string_view pair = random.pick(std::array{"[]", "{}", "()"});
    return std::string(times, pair[0]).append(old).append(times, pair[1]);
}

} // namespace

Bytes mangled(const Bytes& whole, Random& random) {
    constexpr auto edges = std::to_array<std::uint8_t>({0, 1, 0x7f, 0x80, 0xff, '"'});
    Bytes bytes = whole;
    while (bytes == whole || random.chance(0.4f)) {
        const auto at = bytes.begin() + random.below(static_cast<int>(bytes.size()));
        const int way = bytes.empty() ? 0 : random.below(16);
        const auto value =
            static_cast<std::byte>(random.chance(0.5f) ? random.pick(edges) : random.next());
        if (way == 0) {
            bytes.insert(at, 1 + random.below(40), value);
        } else if (way == 1) {
            bytes.erase(at, bytes.end());
        } else if (way == 2) {
            // A whole count or offset.
            std::fill_n(at, std::min<std::ptrdiff_t>(4, bytes.end() - at), value);
        } else {
            *at = value;
        }
    }
    return bytes;
}

std::string reworded(std::string text, std::string_view donor, Random& random) {
    for (int left = random.pick(std::array{1, 1, 1, 2, 2, 4}); left > 0; --left) {
        if (const std::vector<Part> parts = parts_in(text); !parts.empty()) {
            const Part part = random.pick(parts);
            text.replace(part.start, part.length,
                         in_place_of(text.substr(part.start, part.length), part.kind,
                                     random.chance(0.5f) ? donor : text, random));
        }
    }
    return text;
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all(text);
    all.reserve(text.size() * times);
    while (all.size() < text.size() * times) {
        all.append(all, 0, text.size() * times - all.size());
    }
    all.resize(text.size() * times);
    return all;
}

} // namespace romp::test
