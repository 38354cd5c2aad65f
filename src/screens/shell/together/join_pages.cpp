#include "screens/shell/together/join_pages.hpp"

#include "screens/shell/draw/painter.hpp"
#include "screens/shell/together/code_row.hpp"
#include "screens/together/names.hpp"
#include "screens/together/network.hpp"

namespace romp::menu {
namespace {

/// After this long with no answer, the search says what to check.
constexpr float search_patience_seconds = 4;

/// Gives the reason, if it can't even be tried.
std::string try_to_join(Host& host, const wire::Address& address, std::string password) {
    const Result<> joined = host.modules().get<Together>().join(
        {address, std::move(password), chosen_name(host.preferences())});
    host.sound(joined ? Cue::whoosh : Cue::bonk);
    return joined ? "" : joined.error().sentence;
}

} // namespace

SearchPage::SearchPage(Host& host) : Page(host), search_(Together::terms()) {
    focus_ = "host.1";
}

bool SearchPage::react(const InputFrame& /*input*/, float seconds) {
    seconds_ += seconds;
    if (!host_.preferences().locks.network) {
        search_.pump();
    }
    return false;
}

void SearchPage::list_host(Rect& rest, const wire::Found& found, std::size_t index) {
    const wire::Poster& poster = found.poster;
    const bool is_full = poster.players >= poster.most_players;
    Rect row = rest.cut_top(1.8f * sheet_.target(), sheet_.gap());
    sheet_.add({.kind = Widget::Kind::plate, .rect = row, .colours = tints::sky});
    row = row.grown(-sheet_.gap());
    sheet_.add({.kind = Widget::Kind::picture,
                .rect = row.cut_left(row.size().y, 1.5f * sheet_.gap()),
                .art = picture_of(poster.name)});
    sheet_.add_row(row.cut_right(150 * sheet_.dp(), sheet_.gap()).grown(-sheet_.gap() / 2),
                   {{.id = fmt::format("host.{}", index + 1),
                     .text = "Join",
                     .icon = poster.has_password ? ui::Icon::lock : ui::Icon::play,
                     .colours = tints::go,
                     .dim = !found.version_matches,
                     .text_dp = 28,
                     .click = [this, found] {
                         if (found.poster.has_password) {
                             host_.open<CodePage>(found.address, found.poster);
                         } else {
                             trouble_ = try_to_join(host_, found.address, "");
                         }
                     }}});
    sheet_.add({.kind = Widget::Kind::text,
                .rect = row.cut_top(0.58f * row.size().y),
                .text = poster.name.empty() ? "A lawn" : poster.name,
                .text_dp = 32});
    sheet_.add({.kind = Widget::Kind::text,
                .rect = row,
                .text = !found.version_matches
                            ? fmt::format("It has Romp {}. Both need the same.", found.version)
                            : fmt::format("{} playing{}, at {}", poster.players,
                                          is_full ? ", and full" : "", found.address.text()),
                .text_dp = 20,
                .ink = found.version_matches ? aside_ink : theme::trouble});
}

void SearchPage::list() {
    Rect paper = sheet_
                     .add_board(sheet_.is_upright() ? Vec2(680, 800) : Vec2(800, 560), going_back(),
                                "Search LAN", "look")
                     .paper;
    const std::vector<wire::Found> hosts = search_.found();
    sheet_.add_list("hosts", paper, [&](Rect& rest) {
        for (const auto& [index, found] : std::views::enumerate(hosts)) {
            list_host(rest, found, index);
        }
        if (hosts.empty()) {
            sheet_.add({.kind = Widget::Kind::picture,
                        .rect = rest.cut_top(220 * sheet_.dp()),
                        .art = "house"});
        }
        sheet_.add({.rect = rest.cut_top(0.7f * sheet_.target()),
                    .draw = [](Painter& painter, const Rect& rect) { painter.spinner(rect); }});
        sheet_.add_note(rest,
                        !trouble_.empty() ? trouble_
                        : !hosts.empty()  ? "Looking for more…"
                        : seconds_ < search_patience_seconds
                            ? "Looking for friends…"
                            : "Nobody yet. A friend on the same network must choose Host first.",
                        trouble_.empty() ? aside_ink : theme::trouble, true);
    });
}

void AddressPage::go_on() {
    const Result<wire::Address> address = wire::Address::read(address_);
    trouble_ = address ? "" : address.error().sentence;
    if (address) {
        host_.open<CodePage>(*address, std::nullopt);
    }
}

void AddressPage::list() {
    Rect paper = sheet_.add_board({680, 340}, going_back(), "Type an address", "house").paper;
    sheet_.add({.kind = Widget::Kind::field,
                .rect = paper.cut_top(sheet_.target(), sheet_.gap()),
                .id = "address",
                .text = address_,
                .type = [this](const std::string& typed) { address_ = typed; },
                .enter = [this] { go_on(); }});
    sheet_.add_row(paper.cut_bottom(1.1f * sheet_.target()), {{.id = "next",
                                                               .text = "Next",
                                                               .icon = ui::Icon::right,
                                                               .colours = tints::go,
                                                               .dim = address_.empty(),
                                                               .click = [this] { go_on(); }}});
    sheet_.add_note(paper,
                    trouble_.empty() ? "Such as 192.168.1.20, or lawn.example:27667" : trouble_,
                    trouble_.empty() ? aside_ink : theme::trouble, true);
}

CodePage::CodePage(Host& host, wire::Address address, std::optional<wire::Poster> poster)
    : Page(host), address_(std::move(address)), poster_(std::move(poster)) {
    focus_ = poster_ && !poster_->has_code
                 ? "password"
                 : fmt::format("code.{}", Together::code_pictures.front());
}

void CodePage::join(std::string password) {
    trouble_ = try_to_join(host_, address_, std::move(password));
    code_.resize(trouble_.empty() ? code_.size() : 0);
}

void CodePage::press(std::string_view picture) {
    if (code_.size() < Together::code_length) {
        code_.emplace_back(picture);
    }
    if (code_.size() == Together::code_length) {
        join(Together::password_for(code_));
    }
}

void CodePage::list() {
    const bool has_pictures = !poster_ || poster_->has_code;
    const Vec2 size = !has_pictures         ? Vec2(680, 250)
                      : sheet_.is_upright() ? Vec2(660, 1060)
                                            : Vec2(920, 696);
    Rect paper = sheet_
                     .add_board(size, going_back(),
                                "Join " + (poster_ && !poster_->name.empty() ? poster_->name
                                                                             : address_.host),
                                "padlock")
                     .paper;
    sheet_.add_note(paper,
                    !trouble_.empty() ? trouble_
                    : has_pictures ? "Press the pictures that are on the host's screen, in order."
                                   : "This host has a password.",
                    trouble_.empty() ? aside_ink : theme::trouble, true);
    Rect foot = paper.cut_bottom(sheet_.target(), 1.5f * sheet_.gap());
    if (has_pictures) {
        add_code(sheet_, paper, code_, 90);
        std::vector<Widget> keys;
        for (const std::string_view picture : Together::code_pictures) {
            Widget& key = keys.emplace_back(code_card(picture));
            key.id = fmt::format("code.{}", picture);
            key.click = [this, picture] { press(picture); };
        }
        sheet_.add_cards(paper, std::move(keys), 150);
        sheet_.add_row(foot.cut_left(0.22f * foot.size().x, sheet_.gap()),
                       {{.id = "erase",
                         .text = "Oops",
                         .icon = ui::Icon::undo,
                         .colours = tints::peach,
                         .dim = code_.empty(),
                         .click = [this] { code_.resize(std::max(code_.size(), 1UZ) - 1); }}});
    }
    sheet_.add_row(foot.cut_right(130 * sheet_.dp(), sheet_.gap()),
                   {{.id = "join",
                     .text = password_.empty() && !poster_ ? "No code" : "Join",
                     .dim = password_.empty() && poster_,
                     .click = [this] { join(password_); }}});
    sheet_.add({.kind = Widget::Kind::field,
                .rect = sheet_.add_label(foot, "Password"),
                .id = "password",
                .text = password_,
                .type = [this](const std::string& typed) { password_ = typed; },
                .enter = [this] { join(password_); }});
}

PartedPage::PartedPage(Host& host) : Page(host) {
    focus_ = host.modules().get<Together>().address_in_vain() ? "again" : "home";
}

void PartedPage::back() {
    host_.modules().get<Together>().leave();
}

void PartedPage::list() {
    Rect paper = sheet_.add_board({700, 500}, going_back(), "Not connected", "house").paper;
    sheet_.add({.kind = Widget::Kind::text,
                .rect = paper.cut_top(120 * sheet_.dp(), sheet_.gap()),
                .text = network_status(host_.modules()).sentence,
                .text_dp = 27,
                .centred = true});
    std::vector<Widget> cards{{.id = "home",
                               .text = "Go home",
                               .art = "house",
                               .colours = tints::leaf,
                               .click = going_back()},
                              {.id = "search",
                               .text = "Search again",
                               .art = "look",
                               .colours = tints::sky,
                               .dim = host_.preferences().locks.network,
                               .click = [this] { host_.open<SearchPage>(); }}};
    if (const auto address = host_.modules().get<Together>().address_in_vain()) {
        cards.insert(cards.begin(),
                     {.id = "again",
                      .text = "Try again",
                      .art = "padlock",
                      .colours = tints::sand,
                      .click = [this, to = *address] { host_.open<CodePage>(to, std::nullopt); }});
    }
    sheet_.add_cards(paper, std::move(cards), 210);
}

} // namespace romp::menu
