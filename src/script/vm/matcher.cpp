#include "script/vm/matcher.hpp"

#include "script/vm/guard.hpp"

namespace romp {
namespace {

constexpr int deepest = 200;

/// For the letter after a %. ASCII alone counts, so that the locale makes no difference.
bool is_in_class(unsigned char letter, unsigned char name) {
    const auto within = [letter](char low, char high) { return letter >= low && letter <= high; };
    const bool alphabetic = within('a', 'z') || within('A', 'Z');
    const bool digit = within('0', '9');
    const bool complement = name >= 'A' && name <= 'Z';
    switch (complement ? name - 'A' + 'a' : name) {
    case 'a':
        return alphabetic != complement;
    case 'c':
        return (letter < ' ' || letter == 127) != complement;
    case 'd':
        return digit != complement;
    case 'g':
        return within('!', '~') != complement;
    case 'l':
        return within('a', 'z') != complement;
    case 'p':
        return (within('!', '~') && !alphabetic && !digit) != complement;
    case 's':
        return (letter == ' ' || within('\t', '\r')) != complement;
    case 'u':
        return within('A', 'Z') != complement;
    case 'w':
        return (alphabetic || digit) != complement;
    case 'x':
        return (digit || within('a', 'f') || within('A', 'F')) != complement;
    default:
        return letter == name;
    }
}

} // namespace

std::optional<std::size_t> Matcher::match_at(std::size_t start) {
    capture_count_ = 0;
    const End end = match(start, 0, 0);
    whole_ = {start, end.value_or(start), Capture::State::closed};
    return end;
}

void Matcher::push_capture(int index) const {
    if (index >= std::max(capture_count_, 1)) {
        refuse("invalid capture index in replacement string");
    }
    const Capture& capture = capture_count_ == 0 ? whole_ : captures_[index];
    if (capture.state == Capture::State::open) {
        refuse("unfinished capture");
    }
    if (capture.state == Capture::State::position) {
        lua_pushinteger(lua_, static_cast<lua_Integer>(capture.start) + 1);
    } else {
        lua_pushlstring(lua_, subject_.data() + capture.start, capture.end - capture.start);
    }
}

int Matcher::push_captures() const {
    const int count = std::max(capture_count_, 1);
    luaL_checkstack(lua_, count, "too many captures");
    for (int index = 0; index < count; ++index) {
        push_capture(index);
    }
    return count;
}

Matcher::End Matcher::match(std::size_t at, std::size_t item, int depth) {
    if (depth > deepest) {
        refuse("pattern too complex");
    }
    count(2);
    while (item < pattern_.size()) {
        const std::string_view rest = pattern_.substr(item);
        if (rest[0] == '(') {
            return open_capture(at, item, depth);
        }
        if (rest[0] == ')') {
            return close_capture(at, item, depth);
        }
        if (rest == "$") {
            return at == subject_.size() ? End(at) : End();
        }
        if (rest.size() > 1 && rest[0] == '%' &&
            std::string_view("bf0123456789").contains(rest[1])) {
            const End after = match_special(at, item);
            if (!after) {
                return {};
            }
            at = *after;
            continue;
        }
        const std::size_t end = end_of(item);
        if (end < pattern_.size() && std::string_view("*+-?").contains(pattern_[end])) {
            // One that can match only nothing leaves no choice to come back to.
            if (pattern_[end] == '+' || accepts(at, item, end)) {
                return repeat(at, item, end, depth);
            }
            item = end + 1;
        } else if (accepts(at++, item, end)) {
            item = end;
        } else {
            return {};
        }
    }
    return at;
}

Matcher::End Matcher::open_capture(std::size_t at, std::size_t item, int depth) {
    if (capture_count_ == std::ssize(captures_)) {
        refuse("too many captures");
    }
    const bool position = pattern_.substr(item).starts_with("()");
    captures_[capture_count_++] = {at, at,
                                   position ? Capture::State::position : Capture::State::open};
    const End end = match(at, item + (position ? 2 : 1), depth + 1);
    capture_count_ -= end ? 0 : 1;
    return end;
}

Matcher::End Matcher::close_capture(std::size_t at, std::size_t item, int depth) {
    for (Capture& capture : std::span(captures_).first(capture_count_) | std::views::reverse) {
        if (capture.state == Capture::State::open) {
            capture = {capture.start, at, Capture::State::closed};
            const End end = match(at, item + 1, depth + 1);
            capture.state = end ? Capture::State::closed : Capture::State::open;
            return end;
        }
    }
    refuse("invalid pattern capture");
}

Matcher::End Matcher::repeat(std::size_t at, std::size_t item, std::size_t mark, int depth) {
    const char kind = pattern_[mark];
    if (kind == '-') {
        do {
            if (const End end = match(at, mark + 1, depth + 1)) {
                return end;
            }
        } while (accepts(at++, item, mark));
        return {};
    }
    std::size_t taken = 0;
    while ((kind != '?' || taken == 0) && accepts(at + taken, item, mark)) {
        ++taken;
    }
    const std::size_t least = kind == '+' ? 1 : 0;
    for (++taken; taken-- > least;) {
        if (const End end = match(at + taken, mark + 1, depth + 1)) {
            return end;
        }
    }
    return {};
}

Matcher::End Matcher::match_special(std::size_t at, std::size_t& item) {
    const char kind = pattern_[item + 1];
    item += 2;
    if (kind == 'f') {
        if (!pattern_.substr(item).starts_with('[')) {
            refuse("missing '[' after '%f' in pattern");
        }
        const std::size_t set = std::exchange(item, end_of(item));
        count(item - set);
        const char before = at > 0 ? subject_[at - 1] : '\0';
        const char here = at < subject_.size() ? subject_[at] : '\0';
        return !is_in_set(before, set, item) && is_in_set(here, set, item) ? End(at) : End();
    }
    if (kind == 'b') {
        const std::string_view pair = pattern_.substr(std::exchange(item, item + 2), 2);
        if (pair.size() < 2) {
            refuse("malformed pattern (missing arguments to '%b')");
        }
        if (!subject_.substr(at).starts_with(pair[0])) {
            return {};
        }
        for (int open = 1; ++at < subject_.size(); count(1)) {
            open += subject_[at] == pair[1] ? -1 : subject_[at] == pair[0] ? 1 : 0;
            if (open == 0) {
                return at + 1;
            }
        }
        return {};
    }
    const int index = kind - '1';
    if (index < 0 || index >= capture_count_ || captures_[index].state == Capture::State::open) {
        refuse("invalid capture index in pattern");
    }
    const Capture& earlier = captures_[index];
    const std::string_view again = subject_.substr(earlier.start, earlier.end - earlier.start);
    count(1 + again.size() / 16);
    return earlier.state == Capture::State::closed && subject_.substr(at).starts_with(again)
               ? End(at + again.size())
               : End();
}

std::size_t Matcher::end_of(std::size_t item) const {
    if (pattern_[item] == '%') {
        if (item + 1 == pattern_.size()) {
            refuse("malformed pattern (ends with '%')");
        }
        return item + 2;
    }
    if (pattern_[item] != '[') {
        return item + 1;
    }
    // A ] that comes first is a member of the set.
    const std::size_t first = item + (pattern_.substr(item).starts_with("[^") ? 2 : 1);
    for (std::size_t at = first; at < pattern_.size(); at += pattern_[at] == '%' ? 2 : 1) {
        if (pattern_[at] == ']' && at != first) {
            return at + 1;
        }
    }
    refuse("malformed pattern (missing ']')");
}

bool Matcher::accepts(std::size_t at, std::size_t item, std::size_t end) {
    count(1 + (end - item) / 4);
    if (at >= subject_.size()) {
        return false;
    }
    switch (pattern_[item]) {
    case '.':
        return true;
    case '%':
        return is_in_class(subject_[at], pattern_[item + 1]);
    case '[':
        return is_in_set(subject_[at], item, end);
    default:
        return subject_[at] == pattern_[item];
    }
}

bool Matcher::is_in_set(unsigned char letter, std::size_t item, std::size_t end) const {
    const bool complement = pattern_[item + 1] == '^';
    const std::size_t first = item + (complement ? 2 : 1);
    for (std::string_view rest = pattern_.substr(first, end - 1 - first); !rest.empty();) {
        const auto byte = [&](int index) { return static_cast<unsigned char>(rest[index]); };
        const bool escape = rest[0] == '%' && rest.size() > 1;
        const bool range = !escape && rest.size() > 2 && rest[1] == '-';
        if (escape ? is_in_class(letter, byte(1))
                   : letter >= byte(0) && letter <= byte(range ? 2 : 0)) {
            return !complement;
        }
        rest.remove_prefix(escape ? 2 : range ? 3 : 1);
    }
    return complement;
}

void Matcher::count(std::size_t steps) {
    Guard::charge(lua_, static_cast<std::int64_t>(steps));
}

void Matcher::refuse(const char* why) const {
    luaL_error(lua_, "%s", why);
    std::unreachable();
}

} // namespace romp
