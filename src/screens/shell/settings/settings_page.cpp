#include "screens/shell/settings/settings_page.hpp"

#include "app/modules/packs.hpp"
#include "screens/play/cards.hpp"
#include "screens/shell/settings/actions_page.hpp"
#include "screens/shell/settings/gate_page.hpp"
#include "screens/shell/settings/tester_page.hpp"

namespace romp::menu {
namespace {

constexpr std::array frame_limits{30, 60, 120, 144, 0};
constexpr float toy_card_dp = 96;

} // namespace

SettingsPage::SettingsPage(Host& host) : Page(host), now_(host.preferences()), opened_with_(now_) {
    focus_ = "tab.picture";
}

void SettingsPage::show(Tab tab) {
    if (tab != Tab::grown_ups || has_passed_gate_) {
        tab_ = tab;
        return;
    }
    host_.open<GatePage>([this] {
        has_passed_gate_ = true;
        tab_ = Tab::grown_ups;
    });
}

void SettingsPage::turn(int step) {
    // Stepping through the tabs doesn't run into the gate.
    const int count = has_passed_gate_ ? 4 : 3;
    show(static_cast<Tab>((std::to_underlying(tab_) + step + count) % count));
}

void SettingsPage::list() {
    auto [rim, paper] = sheet_.add_board({900, sheet_.is_upright() ? 900 : 700}, going_back());
    const auto tab = [this](Tab which, const char* id, const char* label, const char* art) {
        return Widget{
            .id = id, .text = label, .art = art, .lit = tab_ == which, .click = [this, which] {
                show(which);
            }};
    };
    sheet_.add_tabs(rim, {tab(Tab::picture, "tab.picture", "Picture", "sun"),
                          tab(Tab::sound, "tab.sound", "Sound", "notes"),
                          tab(Tab::controls, "tab.controls", "Controls", "pad"),
                          tab(Tab::grown_ups, "tab.grown_ups", "Grown-ups", "padlock")});
    if (tab_ != Tab::grown_ups) {
        list_footer(paper.cut_bottom(sheet_.target(), sheet_.gap()));
    }
    constexpr std::array lists{&SettingsPage::list_picture, &SettingsPage::list_sound,
                               &SettingsPage::list_controls, &SettingsPage::list_grown_ups};
    const std::size_t index = std::to_underlying(tab_);
    sheet_.add_list(std::to_string(index), paper, std::bind_front(lists.at(index), this));
}

void SettingsPage::list_picture(Rect& rest) {
    sheet_.add_toggle(rest, "fullscreen", "Full screen", now_.fullscreen);
    sheet_.add_toggle(rest, "vsync", "VSync", now_.vsync);
    sheet_.add_choice(rest, "frame_limit", "Frame limit",
                      std::to_array<std::string>({"30", "60", "120", "144", "None"}),
                      std::ranges::find(frame_limits, now_.frame_limit) - frame_limits.begin(),
                      [this](std::size_t index) { now_.frame_limit = frame_limits.at(index); });
    sheet_.add_choice(rest, "quality", "Quality",
                      std::to_array<std::string>({"Quick", "Fine", "Grand", "Auto"}),
                      now_.quality ? std::to_underlying(*now_.quality) : quality_names.size(),
                      [this](std::size_t index) {
                          now_.quality = index < quality_names.size()
                                             ? std::optional(static_cast<Quality>(index))
                                             : std::nullopt;
                      });
    add_slider(rest, "field_of_view", "Field of view", now_.field_of_view, field_of_view_range, "°",
               1);
    add_slider(rest, "brightness", "Brightness", now_.brightness, brightness_range);
    add_slider(rest, "interface_scale", "Interface size", now_.interface_scale,
               interface_scale_range);
    sheet_.add_toggle(rest, "reduced_motion", "Less motion", now_.reduced_motion);
    sheet_.add_toggle(rest, "hint_hand", "Helping hand", now_.hint_hand);
}

void SettingsPage::list_sound(Rect& rest) {
    add_slider(rest, "master", "Everything", now_.volumes.master, volume_range);
    add_slider(rest, "effects", "Effects", now_.volumes.effects, volume_range);
    add_slider(rest, "music", "Music", now_.volumes.music, volume_range);
    add_slider(rest, "voices", "Animals", now_.volumes.voices, volume_range);
    add_slider(rest, "ambience", "Wind and weather", now_.volumes.ambience, volume_range);
    sheet_.add_toggle(rest, "headphones", "Headphones", now_.hearing.headphones);
    sheet_.add_toggle(rest, "echoes", "Echoes", now_.hearing.echoes);
    sheet_.add_toggle(rest, "marks", "Show where sounds are", now_.hearing.marks);
    sheet_.add_toggle(rest, "pings", "Ping what I walk toward", now_.hearing.pings);
    sheet_.add_toggle(rest, "ping_button", "Show the Ping button", now_.hearing.ping_button);
    rest.cut_top(sheet_.gap());
    sheet_.add_note(rest, "Press someone to hear how loud it is.", aside_ink, true);
    const auto voice = [this](const char* animal, const char* word, theme::CardColours tint,
                              Cue cue) {
        return Widget{.id = fmt::format("hear.{}", animal),
                      .text = word,
                      .art = animal,
                      .colours = tint,
                      .click = [this, cue] { host_.sound(cue); }};
    };
    sheet_.add_cards(
        rest.cut_top(190 * sheet_.dp()),
        {voice("dog", "Woof", tints::sand, Cue::bark), voice("sheep", "Baa", tints::mint, Cue::baa),
         voice("cow", "Moo", tints::leaf, Cue::moo), voice("pig", "Oink", tints::sky, Cue::oink)},
        160);
}

void SettingsPage::list_controls(Rect& rest) {
    add_slider(rest, "sensitivity", "Turning speed", now_.turning.sensitivity, sensitivity_range);
    sheet_.add_toggle(rest, "invert_y", "Invert up and down", now_.turning.invert_y);
    sheet_.add_toggle(rest, "invert_x", "Invert left and right", now_.turning.invert_x);
    sheet_.add_toggle(rest, "gyro", "Tilt the pad to look around", now_.rebindings.gyro);
    sheet_.add_toggle(rest, "left_handed", "Left-handed", now_.rebindings.left_handed);
    rest.cut_top(1.5f * sheet_.gap());
    sheet_.add_cards(rest.cut_top(196 * sheet_.dp()),
                     {{.id = "rebind",
                       .text = "Change them",
                       .art = "keys",
                       .colours = tints::sand,
                       .click = [this] { host_.open<ActionsPage>(); }},
                      {.id = "tester",
                       .text = "Try them",
                       .art = "pad",
                       .colours = tints::mint,
                       .click = [this] { host_.open<TesterPage>(); }}},
                     180);
}

void SettingsPage::list_grown_ups(Rect& rest) {
    Preferences::Locks& locks = now_.locks;
    sheet_.add_toggle(rest, "lock_quit", "Only grown-ups can quit", locks.quit);
    sheet_.add_toggle(rest, "lock_network", "No playing over the network", locks.network);
    rest.cut_top(sheet_.gap());
    sheet_.add_note(rest, "Press a toy to hide it, and again to bring it back.", aside_ink, true);
    Modules& modules = host_.modules();
    std::vector<Card> toys =
        play_cards(modules.get<Simulation>().world().blocks(), modules.get<Packs>().shelf());
    std::erase_if(toys, [](const Card& card) { return card.place != Card::Place::in_drawer; });
    // Those that are most often hidden come first.
    std::ranges::stable_partition(toys, [](const Card& card) {
        return card.id == "gun" || card.id == "fire" || card.id == "bomb";
    });
    const auto columns = std::max<std::size_t>(
        static_cast<std::size_t>(rest.size().x / ((toy_card_dp + 14) * sheet_.dp())), 1);
    for (const auto row : toys | std::views::chunk(columns)) {
        std::vector<Widget> cards;
        for (const Card& toy : row) {
            const bool is_hidden = now_.hides(toy.id);
            cards.push_back(
                {.id = "toy." + toy.id,
                 .text = toy.label,
                 .art = toy.block != nullptr && toy.id != "throw" ? toy.block->id : toy.id,
                 .icon = is_hidden ? ui::Icon::cross : ui::Icon::none,
                 .colours = is_hidden ? theme::action : tints::sand,
                 .click = [&locks, id = toy.id] {
                     if (locks.hidden_toys.erase(id) == 0) {
                         locks.hidden_toys.insert(id);
                     }
                 }});
        }
        sheet_.add_cards(rest.cut_top(1.1f * toy_card_dp * sheet_.dp(), 1.4f * sheet_.gap()),
                         std::move(cards), toy_card_dp);
    }
}

Preferences SettingsPage::with_kept(Preferences others) const {
    others.locks = now_.locks;
    others.devices = now_.devices;
    others.has_started_before = now_.has_started_before;
    return others;
}

void SettingsPage::list_footer(Rect rect) {
    const auto going_to = [this](const char* id, const char* label, ui::Icon icon,
                                 const Preferences& others) {
        return Widget{.id = id,
                      .text = label,
                      .icon = icon,
                      .colours = tints::sand,
                      .dim = with_kept(others) == now_,
                      .click = [this, others] { now_ = with_kept(others); }};
    };
    sheet_.add_row(rect, {going_to("revert", "Revert", ui::Icon::undo, opened_with_),
                          going_to("defaults", "Defaults", ui::Icon::star, {}),
                          {.id = "done",
                           .text = "Done",
                           .icon = ui::Icon::tick,
                           .colours = tints::go,
                           .click = going_back()}});
}

void SettingsPage::add_slider(Rect& rest, const char* id, const char* label, float& value,
                              SettingRange range, const char* unit, float factor) {
    const auto set = [&value, range](float wanted) {
        const float stepped = std::round(std::round(wanted / range.step) * range.step * 100) / 100;
        value = std::clamp(stepped, range.low, range.high);
    };
    Rect row = sheet_.add_label(rest, label);
    sheet_.add({.kind = Widget::Kind::text,
                .rect = row.cut_right(76 * sheet_.dp(), 1.5f * sheet_.gap()),
                .text = fmt::format("{:.0f}{}", value * factor, unit),
                .centred = true});
    row.cut_left(1.5f * sheet_.gap());
    Widget slider{.kind = Widget::Kind::slider,
                  .rect = row,
                  .id = id,
                  .amount = progress(range.low, range.high, value)};
    slider.nudge = [=, &value](int steps) { set(value + range.step * static_cast<float>(steps)); };
    // Otherwise pressing A on it would send it to the middle.
    if (!sheet_.steps()) {
        slider.slide = [=](float share) { set(glm::mix(range.low, range.high, share)); };
    }
    sheet_.add(std::move(slider));
}

} // namespace romp::menu
