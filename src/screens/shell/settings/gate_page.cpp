#include "screens/shell/settings/gate_page.hpp"

#include "screens/shell/draw/painter.hpp"

#include <random>

namespace romp::menu {
namespace {

constexpr std::array number_words{"one", "two",   "three", "four", "five",
                                  "six", "seven", "eight", "nine"};

} // namespace

// A replay must be asked the same each time, and a child must not be.
GatePage::GatePage(Host& host, std::function<void()> pass)
    : Page(host), pass_(std::move(pass)), random_(host.waits() ? 0 : std::random_device()()) {
    focus_ = "digit.5";
    ask_again();
}

void GatePage::ask_again() {
    pressed_.clear();
    int last = 0;
    for (int& digit : wanted_) {
        // Never the same twice running, or hammering one button could do it.
        digit = last = (last + random_.below(8)) % 9 + 1;
    }
}

void GatePage::press(int digit) {
    pressed_.push_back(digit);
    if (std::ranges::equal(pressed_, wanted_)) {
        host_.sound(Cue::coin);
        host_.pop();
        pass_();
    } else if (pressed_.size() == wanted_.size()) {
        host_.sound(Cue::bonk);
        was_wrong_ = true;
        ask_again();
    }
}

void GatePage::list() {
    const float dp = sheet_.dp();
    Rect paper = sheet_.add_board({560, 600}, going_back(), "Grown-ups only", "padlock").paper;
    sheet_.add_note(paper,
                    was_wrong_ ? "Those weren't the ones. Try these:" : "Press these numbers:",
                    theme::text, true);
    std::string words;
    for (const int digit : wanted_) {
        words += fmt::format("{}{}", words.empty() ? "" : ", ", number_words.at(digit - 1));
    }
    sheet_.add({.kind = Widget::Kind::text,
                .rect = paper.cut_top(46 * dp),
                .text = words,
                .text_dp = 38,
                .centred = true});
    sheet_.add({.rect = paper.cut_top(40 * dp, sheet_.gap() / 2),
                .draw = [done = pressed_.size(), all = wanted_.size()](Painter& painter,
                                                                       const Rect& rect) {
                    for (std::size_t index = 0; index < all; ++index) {
                        const Vec2 at =
                            rect.centre() + Vec2((float(index) - 1.5f) * 34 * painter.dp, 0);
                        painter.canvas.disc(at, 11 * painter.dp, theme::action.edge);
                        painter.canvas.disc(at, 8 * painter.dp,
                                            index < done ? theme::chosen.face : theme::paper);
                    }
                }});
    const float pitch = (paper.size().y + sheet_.gap()) / 3;
    paper = Rect::around(paper.centre(), {std::min(paper.size().x, 3.6f * pitch), paper.size().y});
    for (int first = 1; first <= 9; first += 3) {
        std::vector<Widget> keys;
        for (int digit = first; digit < first + 3; ++digit) {
            keys.push_back({.id = fmt::format("digit.{}", digit),
                            .text = std::to_string(digit),
                            .colours = tints::sky,
                            .text_dp = 40,
                            .click = [this, digit] { press(digit); }});
        }
        sheet_.add_row(paper.cut_top(pitch - sheet_.gap(), sheet_.gap()), std::move(keys));
    }
}

} // namespace romp::menu
