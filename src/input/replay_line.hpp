// Reads one line of a replay word by word. Whatever doesn't fit throws a `Failure` with its place.
#pragma once

#include "base/error.hpp"
#include "input/replay_words.hpp"

#include <initializer_list>

namespace romp {

class ReplayLine {
public:
    /// A binding is read in the same way, and `noun` says which this is.
    ReplayLine(std::string_view text, int number, std::string_view source,
               std::string_view noun = "step")
        : text_(text), source_(source), noun_(noun), number_(number) {}

    /// Whether only spaces and a comment are left.
    bool finished();
    void expect_finished();

    /// The next word, which is left to be read. Empty at the end.
    std::string_view peek();
    /// Of a pad or a joystick, if one comes next.
    std::optional<int> device_number();

    /// `wanted` says what should be there, such as "a picture's id".
    std::string_view word(std::string_view wanted);
    std::string_view one_of(std::initializer_list<std::string_view> choices);
    int code_from(std::span<const Word> words);
    double number(std::string_view wanted, double low, double high);
    int whole_number(std::string_view wanted, int low, int high);
    /// Up to a comment; or in double quotes, where a backslash keeps the next character as it is.
    std::string rest(std::string_view wanted);

    /// Blames the word last read.
    [[noreturn]] void refuse(std::string_view wanted) const;

private:
    std::string quoted_rest();

    std::string_view text_;
    std::string_view source_;
    std::string_view noun_;
    int number_;
    std::size_t word_start_ = 0;
    std::size_t at_ = 0;
};

} // namespace romp
