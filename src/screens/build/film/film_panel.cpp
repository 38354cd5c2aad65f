#include "screens/build/film/film_panel.hpp"

#include "base/text.hpp"
#include "screens/build/panels/layout.hpp"
#include "screens/build/panels/property_row.hpp"
#include "ui/form/draw_form.hpp"
#include "ui/form/pop_ups.hpp"

namespace romp::build {
namespace {

using ui::Icon;
using Kind = ui::Control::Kind;
using KeyKind = CutsceneKey::Kind;

/// Lengths are in dp.
constexpr struct {
    float full_width = 940;
    float gap = 4;
    float track_names = 92;
    float least_key = 22;
    float per_nudge = 10;
    float least_mark_gap = 46;
} film_tuning;

struct TrackLook {
    const char* name;
    Ink ink;
    const char* hint;
};

/// In the order of `CutsceneKey::Kind`.
constexpr auto track_looks = std::to_array<TrackLook>(
    {{"Shot", {0x9fd4ff}, "The camera arrives at this view by the playhead"},
     {"Words", {0xffe7b8}, "Words along the bottom"},
     {"Event", {0xa8e08a}, "Scripts hear CutsceneEvent, with its name"},
     {"Slow", {0xd6c2ff}, "Slow motion"},
     {"Prompt", {0xffb3a7}, "The player must press in time. Scripts hear PromptAnswered"}});

std::string label_of(const CutsceneKey& key) {
    return key.kind == KeyKind::shot   ? (key.seconds > 0 ? "Blend" : "Cut")
           : key.kind == KeyKind::slow ? fmt::format("× {:g}", key.speed)
                                       : key.text;
}

} // namespace

void FilmPanel::add(const Rect& panel) {
    Rect rect = add_panel(form_, panel);
    const float gap = film_tuning.gap * form_.dp();
    unit_ = std::min(rect.size().x / film_tuning.full_width, form_.dp());
    film_.follow_level();
    add_header(rect.cut_top(form_.row(), gap));
    if (film_.cutscene() == nullptr) {
        const bool is_broken = !film_.trouble().empty();
        form_.add({.kind = Kind::note,
                   .rect = rect.grown(-2 * gap),
                   .text = is_broken
                               ? film_.trouble()
                               : "Move the camera to where a cutscene should start, and press New.",
                   .ink = is_broken ? theme::trouble : theme::quiet_text});
        return;
    }
    add_fields(rect.cut_bottom(form_.row(), gap));
    add_tracks(rect);
}

void FilmPanel::add_button(Rect place, std::string_view id, std::string text, Icon icon,
                           std::string hint, std::function<void()> click, bool lit) {
    form_.add({.kind = Kind::button,
               .rect = place,
               .id = fmt::format("film.{}", id),
               .text = std::move(text),
               .icon = icon,
               .hint = std::move(hint),
               .lit = lit,
               .click = std::move(click)});
}

Rect FilmPanel::labelled(Rect& rect, std::string_view label, float width) {
    const float gap = film_tuning.gap * unit_;
    const float room = ui::text_width(label, (ui::form_text_dp + 2) * form_.dp(), ui::Face::plain) +
                       4 * form_.dp();
    form_.add({.rect = rect.cut_left(room, gap), .text = std::string(label)});
    return rect.cut_left(width * unit_, 3 * gap);
}

void FilmPanel::add_number(Rect place, std::string_view id, float value, float step,
                           const std::function<void(float)>& set) {
    form_.add({.kind = Kind::field,
               .rect = place,
               .id = fmt::format("film.{}", id),
               .text = fmt::format("{:g}", value),
               .nudge = [=](int steps) { set(value + step * static_cast<float>(steps)); },
               .type =
                   [this, set](const std::string& typed) {
                       if (const std::optional<double> number = number_in(typed)) {
                           set(static_cast<float>(std::clamp(*number, -1e9, 1e9)));
                       } else if (!typed.empty()) {
                           film_.refuse(in_quotes(typed) + " isn't a number.");
                       }
                   }});
}

void FilmPanel::add_text(Rect place, std::string_view id, const std::string& text,
                         std::size_t longest, std::string CutsceneKey::* member) {
    form_.add({.kind = Kind::field,
               .rect = place,
               .id = fmt::format("film.{}", id),
               .text = text,
               .type = [=, this](const std::string& typed) {
                   film_.change([&](CutsceneKey& key) { key.*member = cut_text(typed, longest); });
               }});
}

void FilmPanel::add_header(Rect rect) {
    const float gap = film_tuning.gap * unit_;
    const Cutscene* cutscene = film_.cutscene();
    add_button(rect.cut_left(std::max(84 * unit_, 1.7f * form_.row()), gap), "new", "New",
               Icon::plus, "Another cutscene, starting from this view",
               [this] { film_.make_new(); });
    if (film_.names().empty()) {
        return;
    }
    add_button(rect.cut_left(form_.row(), gap), "list", "", Icon::down, "The level's cutscenes",
               [this] { open_list(); });
    add_button(rect.cut_right(form_.row(), gap), "delete", "", Icon::bin,
               "Takes this cutscene away", [this] { film_.remove(); });
    if (cutscene == nullptr) {
        return;
    }
    form_.add({.kind = Kind::field,
               .rect = rect.cut_left(140 * unit_, 3 * gap),
               .id = "film.name",
               .text = cutscene->name,
               .hint = "What cutscene.play calls it",
               .type = [this](const std::string& name) { film_.rename(name); }});
    add_number(labelled(rect, "Seconds", 64), "length", cutscene->seconds, 0.5f,
               [this](float seconds) { film_.set_length(seconds); });
    form_.add({.kind = Kind::check,
               .rect = labelled(rect, "At the start", 1.1f * form_.row() / unit_),
               .id = "film.start",
               .hint = "It plays as each round begins",
               .lit = film_.plays_at_start(),
               .click = [this] { film_.set_plays_at_start(!film_.plays_at_start()); }});
    add_button(
        rect.cut_right(std::max(96 * unit_, 1.7f * form_.row()), 3 * gap), "play",
        film_.is_playing() ? "Stop" : "Watch", Icon::play, "Plays the camera and the words",
        [this] { film_.set_playing(!film_.is_playing()); }, film_.is_playing());
    form_.add(
        {Kind::title, rect.cut_right(62 * form_.dp()), {}, fmt::format("{:.2f} s", film_.time())});
}

void FilmPanel::add_tracks(Rect rect) {
    const Cutscene& cutscene = *film_.cutscene();
    const float dp = form_.dp();
    const float length = std::max(cutscene.seconds, 0.5f);
    const float pitch = rect.size().y / (track_looks.size() + 1);
    Rect names = rect.cut_left(film_tuning.track_names * dp, 10 * dp);
    rect.high.x -= film_tuning.least_key * dp;
    const float per_second = rect.size().x / length;
    const auto x_of = [&](float time) { return rect.low.x + std::min(time, length) * per_second; };

    // The whole of it scrubs, but for the keys that lie on top.
    form_.add(
        {.rect = rect,
         .id = "film.scrub",
         .hint = "Drag to scrub",
         .nudge =
             [this](int steps) { film_.scrub_to(film_.time() + 0.1f * static_cast<float>(steps)); },
         .slide = [this, length](float share) { film_.scrub_to(share * length); }});
    const int step = static_cast<int>(std::ceil(film_tuning.least_mark_gap * dp / per_second));
    for (int second = 0; static_cast<float>(second) <= length; second += step) {
        const float x = x_of(static_cast<float>(second));
        form_.add({.kind = Kind::block,
                   .rect = {{x, rect.low.y}, {x + dp, rect.high.y}},
                   .ink = theme::action.edge.faded(0.5f)});
        form_.add({.rect = {{x + 4 * dp, rect.low.y}, {x + 40 * dp, rect.low.y + pitch}},
                   .text = std::to_string(second),
                   .dim = true});
    }
    names.cut_top(pitch);
    for (const auto& [track, look] : std::views::enumerate(track_looks)) {
        const auto kind = static_cast<KeyKind>(track);
        add_button(names.cut_top(pitch - dp, dp),
                   fmt::format("add:{}", CutsceneKey::kind_names.at(track)), look.name, Icon::plus,
                   look.hint, [this, kind] { film_.add(kind); });
    }
    dragged_id_ = form_.has_press() ? dragged_id_ : std::nullopt;
    for (const auto& [place, key] : std::views::enumerate(cutscene.keys)) {
        const auto index = static_cast<std::size_t>(place);
        const bool is_selected = &key == film_.selected();
        const float top = rect.low.y + pitch * static_cast<float>(std::to_underlying(key.kind) + 1);
        const float right =
            std::max(x_of(key.at + key.seconds), x_of(key.at) + film_tuning.least_key * dp);
        const std::string id = !dragged_id_  ? fmt::format("film.key:{}", index + 1)
                               : is_selected ? fmt::format("film.key:{}", *dragged_id_ + 1)
                                             : "";
        form_.add({.kind = Kind::block,
                   .rect = {{x_of(key.at), top + dp}, {right, top + pitch - dp}},
                   .id = id,
                   .text = label_of(key),
                   .hint = "Drag it along",
                   .lit = is_selected,
                   .ink = track_looks.at(std::to_underlying(key.kind)).ink,
                   .click = [this, index] { film_.select(index); },
                   .nudge =
                       [this, index, seconds = film_tuning.per_nudge * dp / per_second](int steps) {
                           dragged_id_ = dragged_id_.value_or(index);
                           film_.select(index);
                           film_.change([&](CutsceneKey& moved) {
                               moved.at += seconds * static_cast<float>(steps);
                           });
                       }});
    }
    const float now = x_of(film_.time());
    form_.add({.kind = Kind::block,
               .rect = {{now - dp, rect.low.y}, {now + dp, rect.high.y}},
               .ink = theme::trouble});
    form_.add({.kind = Kind::block,
               .rect = Rect::around({now, rect.low.y + 7 * dp}, Vec2(14 * dp)),
               .ink = theme::trouble});
}

void FilmPanel::add_fields(Rect rect) {
    constexpr std::size_t longest_name = 40;
    const CutsceneKey* key = film_.selected();
    if (key == nullptr) {
        return form_.add({.rect = rect,
                          .text = "Scrub to a moment, move the camera, and add a shot.",
                          .dim = true});
    }
    const auto number = [&](std::string_view label, std::string_view id, float step, auto of) {
        CutsceneKey copy = *key;
        add_number(labelled(rect, label, 62), id, of(copy), step, [this, of](float value) {
            film_.change([&](CutsceneKey& changed) { of(changed) = value; });
        });
    };
    add_button(rect.cut_right(form_.row(), film_tuning.gap * unit_), "remove", "", Icon::bin,
               "Takes this key away", [this] { film_.remove_selected(); });
    number("At", "at", 0.1f, [](CutsceneKey& each) -> float& { return each.at; });
    if (key->kind != KeyKind::event) {
        number(key->kind == KeyKind::shot ? "Blend" : "For", "seconds", 0.1f,
               [](CutsceneKey& each) -> float& { return each.seconds; });
    }
    if (key->kind == KeyKind::shot) {
        number("Lens", "fov", 5, [](CutsceneKey& each) -> float& { return each.shot.fov; });
        form_.add({.kind = Kind::choice,
                   .rect = rect.cut_left(130 * unit_, 12 * unit_),
                   .id = "film.ease",
                   .text = std::string(easing_names.at(std::to_underlying(key->easing))),
                   .click = [this] { open_easings(); }});
        add_button(rect.cut_left(std::min(150 * form_.dp(), rect.size().x)), "view",
                   "Use this view", Icon::eye, "The shot becomes what you see now", [this] {
                       const Shot view = film_.view();
                       film_.change([&](CutsceneKey& each) {
                           each.shot = {view.eye, view.target, each.shot.fov};
                       });
                   });
    } else if (key->kind == KeyKind::slow) {
        number("Speed", "speed", 0.05f, [](CutsceneKey& each) -> float& { return each.speed; });
    } else if (key->kind == KeyKind::words) {
        add_text(rect, "text", key->text, CutsceneKey::longest_text, &CutsceneKey::text);
    } else {
        add_text(labelled(rect, "Name", 170), "text", key->text, longest_name, &CutsceneKey::text);
    }
    if (key->kind == KeyKind::prompt) {
        add_text(labelled(rect, "Action", 130), "action", key->action, longest_name,
                 &CutsceneKey::action);
    }
}

void FilmPanel::open_list() {
    std::vector<ui::MenuItem> items;
    for (const std::string& name : film_.names()) {
        items.push_back({name, [this, name] { film_.open(name); }, Icon::film,
                         film_.cutscene() != nullptr && film_.cutscene()->name == name});
    }
    ui::open_menu(form_, std::move(items));
}

void FilmPanel::open_easings() {
    std::vector<ui::MenuItem> items;
    for (const auto& [index, name] : std::views::enumerate(easing_names)) {
        const auto easing = static_cast<Easing>(index);
        items.push_back(
            {std::string(name),
             [this, easing] { film_.change([&](CutsceneKey& key) { key.easing = easing; }); },
             Icon::none, film_.selected()->easing == easing});
    }
    ui::open_menu(form_, std::move(items));
}

void FilmPanel::add_captions(const Rect& world) {
    Rect rest = world;
    for (const KeyKind kind : {KeyKind::words, KeyKind::prompt}) {
        const CutsceneKey* key =
            film_.preview() ? film_.cutscene()->key_at(kind, film_.time()) : nullptr;
        if (key != nullptr) {
            const std::string text = kind == KeyKind::words ? key->text : "Press!";
            const float width =
                ui::text_width(text, (ui::form_text_dp + 2) * form_.dp()) + 16 * form_.dp();
            const Rect line = rest.cut_bottom(34 * form_.dp(), 6 * form_.dp());
            form_.add({.kind = Kind::block,
                       .rect = Rect::around(line.centre(),
                                            {std::min(width, line.size().x), line.size().y}),
                       .text = text,
                       .ink = track_looks.at(std::to_underlying(kind)).ink});
        }
    }
}

} // namespace romp::build
