// Sets Lua out in lines as stylua would: on one line if it fits, else an item to a line.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace romp::graph {

/// A piece of code, and the ways in which it may be broken.
struct Phrase {
    enum class Form : std::uint8_t { words, row, arguments, table, chain, body };

    Phrase(std::string words = {}); // NOLINT(google-explicit-constructor): rows are mostly words.
    Phrase(const char* words) : Phrase(std::string(words)) {} // NOLINT(google-explicit-constructor)
    /// A row is set end to end, and a chain may be broken before any part but the first.
    Phrase(Form of_form, std::vector<Phrase> of_parts);

    /// Lines of statements, which `write` puts on the page.
    static Phrase lines(std::function<void()> write);
    /// With commas between, and never broken there.
    static Phrase listed(std::vector<Phrase> items);

    template <class... Parts>
    static Phrase row(Parts&&... each) {
        std::vector<Phrase> all;
        (all.emplace_back(std::forward<Parts>(each)), ...);
        return {Form::row, std::move(all)};
    }

    /// The character that it begins with.
    char first() const;

    Form form = Form::words;
    std::string text;
    std::vector<Phrase> parts;
    std::function<void()> body;
    /// Unbroken, up to its first line end.
    std::size_t width = 0;
    bool has_lines = false;
    /// How tightly it holds together, as an operand.
    int binding = 0;
};

class Page {
public:
    static constexpr std::size_t columns = 100;
    static constexpr std::size_t indent_step = 2;

    /// `tail` is the width of what must follow on the same line.
    void put(const Phrase& phrase, std::size_t tail = 0);
    bool fits(const Phrase& phrase, std::size_t tail) const;
    void end_line();
    /// Never two in a row, nor one at the start of a body.
    void blank_line();
    void indent();
    void outdent();

    int line() const { return line_; }
    std::string take_text() { return std::move(text_); }

private:
    void write(std::string_view words);
    void put_list(const Phrase& list, std::size_t tail);
    void put_parts(const Phrase& phrase, std::string_view between, std::size_t tail);

    std::string text_;
    int line_ = 1;
    std::size_t column_ = 0;
    std::size_t indent_ = 0;
    bool spaced_ = true;
};

} // namespace romp::graph
