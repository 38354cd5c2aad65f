#include "screens/shell/together/chat_page.hpp"

#include "screens/shell/draw/painter.hpp"
#include "screens/shell/home/deeds.hpp"
#include "screens/together/tidings_hud.hpp"

namespace romp::menu {
namespace {

constexpr std::array phrases{"Hello!", "Come here!",  "Look at this!", "Well done!",
                             "Oops!",  "Wait for me", "Yes",           "No"};
constexpr std::size_t most_lines_shown = 16;

} // namespace

ChatPage::ChatPage(Host& host) : Page(host) {
    focus_ = "phrase.1";
    if (controls().unhushed_frame().by_keys) {
        focus_ = "line";
        sheet_.form().type_in(focus_);
    }
}

void ChatPage::say(const std::string& words) {
    send_for_opener(host_, command::Chat{words});
    host_.close();
}

void ChatPage::list_lines(const Rect& area) {
    const auto* tidings = host_.modules().find<Tidings>();
    std::vector<Tidings::Line> newest;
    if (tidings != nullptr) {
        newest = tidings->lines() | std::views::reverse | std::views::filter([](const auto& line) {
                     return line.kind != Tidings::Line::Kind::refusal;
                 }) |
                 std::views::take(most_lines_shown) | std::ranges::to<std::vector>();
    }
    sheet_.add({.kind = Widget::Kind::plate, .rect = area});
    sheet_.add({.rect = area, .draw = [lines = std::move(newest)](Painter& painter, Rect rect) {
                    painter.canvas.push_clip(rect);
                    rect = rect.grown(-10 * painter.dp);
                    if (lines.empty()) {
                        painter.words("Nobody has said anything yet.", rect, 21, aside_ink);
                    }
                    Vec2 foot{rect.low.x, rect.high.y};
                    for (const Tidings::Line& line : lines) {
                        foot.y -=
                            draw_tiding(painter.canvas, line, foot, rect.size().x, painter.dp, 1);
                    }
                    painter.canvas.pop_clip();
                }});
}

void ChatPage::list() {
    const std::size_t across = sheet_.is_upright() ? 2 : 4;
    Rect paper = sheet_
                     .add_board(sheet_.is_upright() ? Vec2(660, 960) : Vec2(820, 600), going_back(),
                                "Chat", "bubble")
                     .paper;
    // The line is at the top, clear of the keyboard on the screen.
    Rect line = paper.cut_top(sheet_.target(), sheet_.gap());
    sheet_.add_row(line.cut_right(130 * sheet_.dp(), sheet_.gap()),
                   {{.id = "say",
                     .text = "Say",
                     .icon = ui::Icon::chat,
                     .colours = tints::go,
                     .click = [this] { say(draft_); }}});
    sheet_.add({.kind = Widget::Kind::field,
                .rect = line,
                .id = "line",
                .text = draft_,
                .type = [this](const std::string& typed) { draft_ = typed; },
                .enter = [this] { say(draft_); }});
    constexpr std::array colours{tints::sand, tints::sky, tints::rose, tints::leaf};
    for (std::size_t end = phrases.size(); end > 0; end -= across) {
        std::vector<Widget> buttons;
        for (std::size_t index = end - across; index < end; ++index) {
            buttons.push_back({.id = fmt::format("phrase.{}", index + 1),
                               .text = phrases.at(index),
                               .colours = colours.at((index + index / 4) % colours.size()),
                               .click = [this, index] { say(phrases.at(index)); }});
        }
        sheet_.add_row(paper.cut_bottom(1.1f * sheet_.target(), sheet_.gap()), std::move(buttons));
    }
    list_lines(paper);
}

} // namespace romp::menu
