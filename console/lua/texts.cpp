#include "lua/texts.hpp"

#include "lua/numbers.hpp"

#include <algorithm>

namespace romp::lua {
namespace {

/// A number's letters, written from the last to the first.
class Digits {
public:
    static constexpr int most_places = 20;

    void put(char letter) { letters_[--first_] = letter; }
    void put(std::uint32_t number, std::uint32_t base, int at_least = 1) {
        for (; number != 0 || at_least > 0; number /= base, --at_least) {
            put("0123456789abcdef"[number % base]);
        }
    }

    /// As printf rounds: a half goes to the even digit.
    void put_decimal(std::uint32_t whole, std::uint32_t fraction, int places) {
        first_ -= places;
        const std::span digits = std::span(letters_).subspan(first_, places);
        for (char& digit : digits) {
            fraction *= 10;
            digit = static_cast<char>('0' + (fraction >> 16));
            fraction &= 0xffff;
        }
        const std::uint32_t last = places > 0 ? static_cast<std::uint32_t>(digits.back()) : whole;
        bool carries = fraction + last % 2 > 0x8000;
        for (int place = places - 1; place >= 0 && carries; --place) {
            carries = digits[place] == '9';
            digits[place] = carries ? '0' : static_cast<char>(digits[place] + 1);
        }
        if (places > 0) {
            put('.');
        }
        put(whole + (carries ? 1 : 0), 10);
    }

    Text text() const { return {letters_.data() + first_, letters_.size() - first_}; }

private:
    std::array<char, 16 + most_places> letters_;
    std::size_t first_ = letters_.size();
};

std::uint32_t magnitude_of(Whole whole) {
    return static_cast<std::uint32_t>(size_of(whole));
}

Text with_letters(Text text, char first, char last) {
    auto* const letters = static_cast<char*>(allocate(text.size()));
    std::ranges::transform(text, letters, [=](char letter) {
        return letter >= first && letter <= last ? static_cast<char>(letter ^ ' ') : letter;
    });
    return {letters, text.size()};
}

/// Without its sign.
Text digits_of(const Value& value, Format format, Where where) {
    const int places = min(format.places, Digits::most_places);
    Digits digits;
    if (format.kind == 'f' && value.kind() == Value::Kind::whole) {
        digits.put_decimal(magnitude_of(value.cell().whole), 0, places < 0 ? 6 : places);
    } else if (format.kind == 'f') {
        const std::uint32_t bits = magnitude_of(checked<Number>(value, where).raw());
        digits.put_decimal(bits >> 16, bits & 0xffff, places < 0 ? 6 : places);
    } else if (const Whole whole = checked<Whole>(value, where); format.kind == 'd') {
        digits.put(magnitude_of(whole), 10, max(places, 1));
    } else {
        digits.put(static_cast<std::uint32_t>(whole), 16, max(places, 1));
    }
    return format.kind == 'X' ? upper(digits.text()) : keep(digits.text());
}

} // namespace

Text text_of(const Value& value) {
    const abi::Cell& cell = value.cell();
    switch (value.kind()) {
    case Value::Kind::flag:
        return cell.whole != 0 ? "true" : "false";
    case Value::Kind::whole: {
        Digits digits;
        digits.put(magnitude_of(cell.whole), 10);
        if (cell.whole < 0) {
            digits.put('-');
        }
        return keep(digits.text());
    }
    case Value::Kind::number:
        return keep(Line() + cell.x);
    case Value::Kind::text:
        return value.as<Text>();
    case Value::Kind::vector: {
        const auto part = [](Number each) {
            return formatted(each, {.kind = 'f', .places = 3}, {});
        };
        return join({"Vec(", part(cell.x), ", ", part(cell.y), ", ", part(cell.z), ")"});
    }
    default:
        return "nil";
    }
}

Text type_of(const Value& value) {
    constexpr auto names = std::to_array<Text>({"nil", "boolean", "number", "number", "string"});
    const auto kind = static_cast<std::size_t>(value.kind());
    return kind < names.size() ? names[kind] : "table";
}

Text piece_of(const Value& value, Where where) {
    return value.kind() == Value::Kind::vector ? text_of(value) : checked<Text>(value, where);
}

Text join(std::initializer_list<Text> pieces) {
    std::size_t size = 0;
    for (const Text piece : pieces) {
        size += piece.size();
    }
    auto* const letters = static_cast<char*>(allocate(size));
    for (char* end = letters; const Text piece : pieces) {
        end = std::ranges::copy(piece, end).out;
    }
    return {letters, size};
}

Value number_in(const Value& value) {
    if (value.kind() == Value::Kind::whole || value.kind() == Value::Kind::number) {
        return value;
    }
    Text text = value.as<Text>();
    text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
    text.remove_suffix(text.size() - (text.find_last_not_of(" \t\n") + 1));
    const Whole sign = text.starts_with('-') ? -1 : 1;
    text.remove_prefix(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    const std::size_t point = std::min(text.find('.'), text.size());
    if (text.find_first_not_of("0123456789.") != Text::npos || text.empty() || text == "." ||
        text.find('.', point + 1) != Text::npos) {
        return {};
    }
    Whole whole = 0;
    for (const char digit : Text(text.begin(), text.begin() + point)) {
        whole = whole * 10 + (digit - '0');
    }
    Number fraction;
    for (std::size_t place = text.size() - 1; place > point; --place) {
        fraction = (fraction + (text[place] - '0') + Number::from_raw(5)) / 10;
    }
    return point == text.size() ? Value(whole * sign) : Value((whole + fraction) * sign);
}

Text formatted(const Value& value, Format format, Where where) {
    const bool is_text = format.kind == 's';
    const Text words = !is_text             ? digits_of(value, format, where)
                       : format.places >= 0 ? sub(text_of(value), 1, format.places)
                                            : text_of(value);
    const bool has_sign = format.kind == 'd' || format.kind == 'f';
    const Text sign = has_sign && order(value, 0, where) < 0 ? "-"
                      : has_sign && format.shows_plus        ? "+"
                                                             : "";
    const Whole spare = format.width - static_cast<Whole>(sign.size() + words.size());
    if (spare <= 0) {
        return sign.empty() ? words : join({sign, words});
    }
    return format.padding == '-'   ? join({sign, words, rep(" ", spare)})
           : format.padding == '0' ? join({sign, rep("0", spare), words})
                                   : join({rep(" ", spare), sign, words});
}

Text sub(Text text, Whole first, Whole last) {
    const auto size = static_cast<Whole>(text.size());
    const Whole from = max(first < 0 ? size + first + 1 : first, 1);
    const Whole until = min(last < 0 ? size + last + 1 : last, size);
    return from <= until ? Text(text.data() + from - 1, until - from + 1) : Text();
}

Text rep(Text text, Whole times, Text between) {
    const std::size_t each = text.size() + between.size();
    if (times <= 0 || each == 0) {
        return {};
    }
    // Past this it can't fit, and the product might wrap round.
    const std::size_t count = std::min<std::size_t>(times, (1 << 20) / each + 1);
    auto* const letters = static_cast<char*>(allocate(each * count));
    for (char* end = letters; end != letters + each * count;) {
        end = std::ranges::copy(between, std::ranges::copy(text, end).out).out;
    }
    return {letters, each * count - between.size()};
}

Text upper(Text text) {
    return with_letters(text, 'a', 'z');
}

Text lower(Text text) {
    return with_letters(text, 'A', 'Z');
}

} // namespace romp::lua
