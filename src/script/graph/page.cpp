#include "script/graph/page.hpp"

#include "script/graph/snippet.hpp"

#include <algorithm>

namespace romp::graph {

using Form = Phrase::Form;

Phrase::Phrase(std::string words)
    : text(std::move(words)), width(std::min(text.size(), text.find('\n'))),
      has_lines(width < text.size()) {}

Phrase::Phrase(Form of_form, std::vector<Phrase> of_parts)
    : form(of_form), parts(std::move(of_parts)) {
    const std::size_t bracket = form == Form::table ? 2 : form == Form::arguments ? 1 : 0;
    const std::size_t between = form == Form::row ? 0 : form == Form::chain ? 1 : 2;
    width = bracket;
    for (const Phrase& part : parts) {
        width += part.width + (&part == &parts.front() ? 0 : between);
        if (part.has_lines) {
            has_lines = true;
            return;
        }
    }
    width += bracket;
}

Phrase Phrase::lines(std::function<void()> write) {
    Phrase phrase;
    phrase.form = Form::body;
    phrase.body = std::move(write);
    phrase.has_lines = true;
    return phrase;
}

Phrase Phrase::listed(std::vector<Phrase> items) {
    std::vector<Phrase> all;
    for (Phrase& item : items) {
        if (!all.empty()) {
            all.emplace_back(", ");
        }
        all.push_back(std::move(item));
    }
    return {Form::row, std::move(all)};
}

char Phrase::first() const {
    if (form == Form::table || form == Form::arguments) {
        return form == Form::table ? '{' : '(';
    }
    for (const Phrase& part : parts) {
        if (const char letter = part.first()) {
            return letter;
        }
    }
    return text[0];
}

bool Page::fits(const Phrase& phrase, std::size_t tail) const {
    return std::max(column_, indent_) + phrase.width + (phrase.has_lines ? 0 : tail) <= columns;
}

void Page::put(const Phrase& phrase, std::size_t tail) {
    switch (phrase.form) {
    case Form::words:
        write(phrase.has_lines ? reindented(phrase.text, 0, indent_) : phrase.text);
        break;
    case Form::row:
        put_parts(phrase, "", tail);
        break;
    case Form::arguments:
    case Form::table:
        put_list(phrase, tail);
        break;
    case Form::chain:
        if (fits(phrase, tail)) {
            put_parts(phrase, " ", tail);
            break;
        }
        put(phrase.parts.front());
        indent();
        for (std::size_t i = 1; i < phrase.parts.size(); ++i) {
            end_line();
            put(phrase.parts[i], i + 1 == phrase.parts.size() ? tail : 0);
        }
        outdent();
        break;
    case Form::body:
        phrase.body();
        break;
    }
}

void Page::put_parts(const Phrase& phrase, std::string_view between, std::size_t tail) {
    for (std::size_t i = 0; i < phrase.parts.size(); ++i) {
        write(i == 0 ? "" : between);
        const bool last = i + 1 == phrase.parts.size();
        put(phrase.parts[i], last ? tail : phrase.parts[i + 1].text.size());
    }
}

void Page::put_list(const Phrase& list, std::size_t tail) {
    const bool table = list.form == Form::table;
    const bool hugs = !table && list.parts.size() == 1 && list.parts.front().first() == '{';
    if (list.parts.empty()) {
        write(table ? "{}" : "()");
    } else if (hugs || (fits(list, tail) && !(table && list.has_lines))) {
        write(table ? "{ " : "(");
        put_parts(list, ", ", tail + (table ? 2 : 1));
        write(table ? " }" : ")");
    } else {
        write(table ? "{" : "(");
        indent();
        for (const Phrase& part : list.parts) {
            end_line();
            put(part, 1);
            write(table || &part != &list.parts.back() ? "," : "");
        }
        outdent();
        end_line();
        write(table ? "}" : ")");
    }
}

void Page::write(std::string_view words) {
    if (words.empty()) {
        return;
    }
    if (column_ == 0) {
        text_.append(indent_, ' ');
        column_ = indent_;
    }
    text_ += words;
    const std::size_t line_end = words.rfind('\n');
    line_ += static_cast<int>(std::ranges::count(words, '\n'));
    column_ =
        line_end == std::string_view::npos ? column_ + words.size() : words.size() - line_end - 1;
    spaced_ = false;
}

void Page::end_line() {
    text_ += '\n';
    ++line_;
    column_ = 0;
}

void Page::blank_line() {
    if (!spaced_) {
        end_line();
        spaced_ = true;
    }
}

void Page::indent() {
    indent_ += indent_step;
    spaced_ = true;
}

void Page::outdent() {
    indent_ -= indent_step;
}

} // namespace romp::graph
