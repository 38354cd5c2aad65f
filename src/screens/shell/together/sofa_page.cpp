#include "screens/shell/together/sofa_page.hpp"

#include "screens/shell/draw/painter.hpp"
#include "screens/shell/together/name_page.hpp"
#include "screens/sofa/sofa.hpp"
#include "screens/sofa/split.hpp"
#include "screens/together/name_tag.hpp"
#include "screens/together/network.hpp"
#include "ui/prompt.hpp"

namespace romp::menu {

namespace {

Widget player_card(PlayerId id, const std::string& name) {
    return {.kind = Widget::Kind::card,
            .text = name,
            .art = picture_of(name),
            .colours = {theme::paper, ink_of(id, 0.25f), ink_of(id)}};
}

} // namespace

SofaPage::SofaPage(Host& host)
    : Page(host), was_opened_at_desk_(controls().unhushed_frame().device != Device::pad) {
    focus_ = "done";
}

bool SofaPage::react(const InputFrame& /*input*/, float /*seconds*/) {
    host_.modules().each<Sofa>([this](Sofa& sofa) { sofa.invite(was_opened_at_desk_); });
    return false;
}

void SofaPage::list_place(Rect rect, std::size_t index) {
    auto& sofa = host_.modules().get<Sofa>();
    const Rect foot = rect.cut_bottom(sheet_.target(), sheet_.gap());
    const float width = std::min(rect.size().x, rect.size().y / 1.1f);
    rect = Rect::around(rect.centre(), {width, rect.size().y});
    const Rect under = Rect::around(foot.centre(), {width, foot.size().y});
    if (index > sofa.seats().size()) {
        sheet_.add(
            {.kind = Widget::Kind::card, .rect = rect, .text = "Free", .art = "pad", .dim = true});
        if (index == sofa.seats().size() + 1) {
            sheet_.add({.rect = under, .draw = [](Painter& painter, const Rect& place) {
                            const float hop = 4 * std::abs(sine(3 * painter.seconds)) * painter.dp;
                            draw_prompt(painter.canvas, "Press [A]", place.centre() - Vec2(0, hop),
                                        27 * painter.dp, place.size().x, 1);
                        }});
        }
        return;
    }
    Seat* seat = index > 0 ? sofa.seats()[index - 1].get() : nullptr;
    const PlayerId id = seat != nullptr ? seat->player() : PlayerId::first;
    const std::string name = seat != nullptr ? seat->name : first_players_name(host_.modules());
    Widget card = player_card(id, name);
    card.rect = rect;
    card.id = fmt::format("player.{}", std::to_underlying(id));
    card.click = [this, seat, id, name] {
        host_.open<NamePage>(fmt::format("Who is player {}?", std::to_underlying(id)), name,
                             [this, seat](const std::string& chosen) {
                                 (seat != nullptr ? seat->name : host_.preferences().name) = chosen;
                             });
    };
    sheet_.add(std::move(card));
    if (seat != nullptr) {
        sheet_.add_row(under, {{.id = fmt::format("leave.{}", std::to_underlying(id)),
                                .text = seat->is_unplugged ? "Unplugged: leave" : "Leave",
                                .colours = tints::peach,
                                .click = [&sofa, id] { sofa.unseat(id); }}});
    } else {
        sheet_.add({.kind = Widget::Kind::text,
                    .rect = under,
                    .text = sofa.first_pad() != 0 ? "Player 1, on a pad" : "Player 1",
                    .text_dp = 22,
                    .ink = aside_ink,
                    .centred = true});
    }
}

void SofaPage::list() {
    const bool is_upright = sheet_.is_upright();
    Rect paper = sheet_
                     .add_board(is_upright ? Vec2(620, 1000) : Vec2(960, 540), going_back(),
                                "On the sofa", "pads")
                     .paper;
    const Rect foot = paper.cut_bottom(1.2f * sheet_.target(), 2 * sheet_.gap());
    sheet_.add_row(
        Rect::around(foot.centre(), {std::min(foot.size().x, 360 * sheet_.dp()), foot.size().y}),
        {{.id = "done",
          .text = "Done",
          .icon = ui::Icon::tick,
          .colours = tints::go,
          .text_dp = 26,
          .click = going_back()}});
    sheet_.add_note(paper, "Each friend takes a pad. Press a picture to change its name.",
                    aside_ink, true);
    const glm::ivec2 grid = is_upright ? glm::ivec2(2, most_seats / 2) : glm::ivec2(most_seats, 1);
    const float gap = 2 * sheet_.gap();
    const Vec2 pitch = (paper.size() + gap) / Vec2(grid);
    for (int index = 0; index < most_seats && host_.modules().find<Sofa>() != nullptr; ++index) {
        const Vec2 corner = paper.low + pitch * Vec2(index % grid.x, index / grid.x);
        list_place({corner, corner + pitch - gap}, index);
    }
}

} // namespace romp::menu
