#include "input/replay_line.hpp"

#include "base/text.hpp"
#include "input/binding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <ranges>

namespace romp {
namespace {

constexpr std::string_view spaces = " \t";

std::string listed(const std::ranges::sized_range auto& choices) {
    std::string list;
    std::size_t left = std::ranges::size(choices);
    for (const std::string_view choice : choices) {
        list += choice;
        --left;
        if (left > 0) {
            list += left == 1 ? " or " : ", ";
        }
    }
    return list;
}

} // namespace

bool ReplayLine::finished() {
    at_ = std::min(text_.find_first_not_of(spaces, at_), text_.size());
    return at_ == text_.size() || text_[at_] == '#';
}

void ReplayLine::expect_finished() {
    if (!finished()) {
        word({});
        refuse("the end of the line");
    }
}

std::string_view ReplayLine::peek() {
    return finished() ? "" : text_.substr(at_, text_.find_first_of(" \t#", at_) - at_);
}

std::optional<int> ReplayLine::device_number() {
    if (const std::string_view next = peek(); next.empty() || next[0] < '0' || next[0] > '9') {
        return std::nullopt;
    }
    return whole_number("a device's number", 1, most_devices);
}

std::string_view ReplayLine::word(std::string_view wanted) {
    const bool missing = finished();
    word_start_ = at_;
    if (missing) {
        refuse(wanted);
    }
    at_ = std::min(text_.find_first_of(" \t#", at_), text_.size());
    return text_.substr(word_start_, at_ - word_start_);
}

std::string_view ReplayLine::one_of(std::initializer_list<std::string_view> choices) {
    const std::string wanted = listed(choices);
    const std::string_view found = word(wanted);
    if (!std::ranges::contains(choices, found)) {
        refuse(wanted);
    }
    return found;
}

int ReplayLine::code_from(std::span<const Word> words) {
    const std::string wanted = listed(words | std::views::transform(&Word::text));
    const auto found = std::ranges::find(words, word(wanted), &Word::text);
    if (found == words.end()) {
        refuse(wanted);
    }
    return found->code;
}

double ReplayLine::number(std::string_view wanted, double low, double high) {
    std::string_view digits = word(wanted);
    if (digits.starts_with('+')) {
        digits.remove_prefix(1);
    }
    double value = 0;
    const char* const last = std::to_address(digits.end());
    const auto [end, error] = std::from_chars(std::to_address(digits.begin()), last, value);
    if (error != std::errc() || end != last || std::isnan(value) || value < low || value > high) {
        refuse(fmt::format("{} (a number from {:.0f} to {:.0f})", wanted, low, high));
    }
    return value;
}

int ReplayLine::whole_number(std::string_view wanted, int low, int high) {
    const double value = number(wanted, low, high);
    if (value != std::floor(value)) {
        refuse(fmt::format("{} (a whole number)", wanted));
    }
    return static_cast<int>(value);
}

std::string ReplayLine::rest(std::string_view wanted) {
    if (word(wanted).starts_with('"')) {
        return quoted_rest();
    }
    const std::string_view before_comment = text_.substr(0, text_.find('#', at_));
    at_ = before_comment.find_last_not_of(spaces) + 1;
    return std::string(text_.substr(word_start_, at_ - word_start_));
}

std::string ReplayLine::quoted_rest() {
    std::string text;
    for (at_ = word_start_ + 1; at_ < text_.size(); ++at_) {
        if (text_[at_] == '"') {
            ++at_;
            return text;
        }
        if (text_[at_] == '\\' && at_ + 1 < text_.size()) {
            ++at_;
        }
        text += text_[at_];
    }
    word_start_ = at_;
    refuse("a closing quote");
}

void ReplayLine::refuse(std::string_view wanted) const {
    const std::string_view found = text_.substr(word_start_, at_ - word_start_);
    throw Failure(
        {.sentence = found.empty()
                         ? fmt::format("This {} ends too soon: it needs {}.", noun_, wanted)
                         : fmt::format("Expected {}, not {}.", wanted, in_quotes(found)),
         .source = std::string(source_),
         .place = {number_, Place::of(text_, word_start_).column}});
}

} // namespace romp
