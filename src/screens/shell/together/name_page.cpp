#include "screens/shell/together/name_page.hpp"

#include "base/text.hpp"
#include "screens/sofa/sofa.hpp"
#include "screens/together/names.hpp"
#include "screens/together/network.hpp"

namespace romp::menu {

NamePage::NamePage(Host& host, std::string question, std::string name,
                   std::function<void(const std::string&)> choose)
    : Page(host), question_(std::move(question)), name_(std::move(name)),
      choose_(std::move(choose)) {
    const std::string picture = picture_of(name_);
    focus_ = picture == "person" ? "name" : "name." + picture;
}

bool NamePage::is_taken(std::string_view name) const {
    const auto* sofa = host_.modules().find<Sofa>();
    const auto is_like = [&](std::string_view other) {
        return lower_case(other) == lower_case(name);
    };
    return !is_like(name_) &&
           (is_like(first_players_name(host_.modules())) ||
            (sofa != nullptr && std::ranges::any_of(sofa->seats(), is_like, &Seat::name)));
}

void NamePage::list() {
    Rect paper = sheet_
                     .add_board(sheet_.is_upright() ? Vec2(640, 1000) : Vec2(1000, 560),
                                going_back(), question_, picture_of(name_))
                     .paper;
    Rect foot = paper.cut_bottom(sheet_.target(), 1.5f * sheet_.gap());
    sheet_.add({.kind = Widget::Kind::field,
                .rect = sheet_.add_label(foot, refused_.empty() ? "Or type a name"
                                                                : refused_ + " is taken"),
                .id = "name",
                .text = name_,
                .type = [this](const std::string& typed) {
                    std::string name = plain_line(typed, Badge::longest_name);
                    refused_ = is_taken(name) ? name : "";
                    if (!name.empty() && refused_.empty()) {
                        choose_(name_ = std::move(name));
                    }
                }});
    constexpr std::array colours{tints::sand, tints::sky, tints::rose, tints::leaf, tints::lilac};
    std::vector<Widget> cards;
    cards.reserve(std::size(pictured_names));
    for (const auto& [name, block] : pictured_names) {
        cards.push_back({.id = fmt::format("name.{}", block),
                         .text = std::string(name),
                         .art = std::string(block),
                         .colours = colours.at(cards.size() % colours.size()),
                         .lit = name == name_,
                         .dim = is_taken(name),
                         .click = [this, chosen = std::string(name)] {
                             choose_(chosen);
                             back();
                         }});
    }
    sheet_.add_cards(paper, std::move(cards), 180);
}

} // namespace romp::menu
