#include "screens/build/panels/toolbar.hpp"

#include "screens/build/console/console_card.hpp"
#include "screens/menus.hpp"
#include "ui/form/pop_ups.hpp"
#include "ui/phone.hpp"

#include <fmt/format.h>

namespace romp::build {
namespace {

using ui::Control;
using ui::Icon;

/// Lengths are in dp.
constexpr struct {
    Vec2 button{54, 50};
    float gap = 3;
    float between_groups = 12;
    float margin = 6;
    float least_title = 90;
    float across_a_phone = 8;
} toolbar_tuning;

constexpr std::array grid_steps{0.0f, 0.25f, 0.5f, 1.0f, 2.5f, 5.0f};
constexpr std::array turn_steps{5.0f, 10.0f, 15.0f, 30.0f, 45.0f, 90.0f};
constexpr Ink play_green{0x8fdc5a};

Control plain_button(std::string_view label, Icon icon, std::string hint, bool lit,
                     std::function<void()> click) {
    return {.kind = Control::Kind::button,
            .id = ui::id_from(label),
            .text = std::string(label),
            .icon = icon,
            .hint = std::move(hint),
            .lit = lit,
            .click = std::move(click)};
}

std::string grid_label(float metres) {
    return metres > 0 ? fmt::format("{:g} m", metres) : "Off";
}

} // namespace

Control Toolbar::button(std::string_view label, Icon icon, Action action, std::string hint,
                        bool usable) const {
    Control control =
        plain_button(label, icon, std::move(hint), false, [this, action] { act_(action); });
    control.dim = !usable;
    return control;
}

Toolbar::Group Toolbar::gizmo_buttons() const {
    const auto mode = [this](const char* label, Icon icon, GizmoMode wanted, const char* hint) {
        return plain_button(label, icon, hint, bench_.gizmo == wanted,
                            [this, wanted] { bench_.gizmo = wanted; });
    };
    Group group{
        mode("Move", Icon::move, GizmoMode::move, "Handles that move it   [Tab]"),
        mode("Rotate", Icon::rotate, GizmoMode::rotate, "Rings that turn it   [Tab]"),
        mode("Scale", Icon::scale, GizmoMode::scale, "Handles that resize it   [Tab]"),
        mode("Shape", Icon::shape, GizmoMode::shape, "Pulls the faces and corners of a shape")};
    if (bench_.lone_shape() == nullptr) {
        group.back().dim = true;
        group.back().click = [this] { bench_.refuse("Select one of the plain shapes first."); };
    }
    group.push_back(plain_button("Snap", Icon::grid, "The grid, and the step that things turn by",
                                 false, [this] { open_snap_menu(); }));
    group.back().text = grid_label(bench_.snap.metres);
    group.push_back(plain_button(
        "Shift", Icon::shift, "As if [Shift] were held: adds to the selection, keeps placing",
        bench_.shift_lock, [this] { bench_.shift_lock = !bench_.shift_lock; }));
    return group;
}

Toolbar::Group Toolbar::edit_buttons() const {
    const bool any = !bench_.selection.empty();
    return {button("Turn", Icon::angle, Action::turn_on,
                   fmt::format("Turns it by {:g}°   [R]", bench_.snap.degrees),
                   any || bench_.tool() != nullptr),
            button("Carry", Icon::carry, Action::carry, "Puts it somewhere else   [G]", any),
            button("Another", Icon::copy, Action::duplicate, "Duplicates it   [Ctrl+D]", any),
            button("Delete", Icon::bin, Action::remove, "Takes it away   [Delete]", any),
            plain_button("More", Icon::more, "Copy, paste, group and the rest", false,
                         [this] { open_edit_menu(); })};
}

Toolbar::Group Toolbar::pane_buttons(bool shows_outliner, bool as_tabs) const {
    Group group{plain_button("Things", Icon::list, "The list of what is in the level",
                             shows_outliner,
                             [this, shows_outliner] { panes_.outliner = !shows_outliner; }),
                plain_button("Models", Icon::tiles, "What can be placed", panes_.browser,
                             [this] { panes_.browser = !panes_.browser; }),
                plain_button("Details", Icon::sliders, "The selection's fields, and the level's",
                             panes_.inspector && !panes_.land, [this] { flip_side_panel(false); }),
                plain_button("Land", Icon::hill, "Terrain, and the brushes that shape it",
                             panes_.inspector && panes_.land, [this] { flip_side_panel(true); }),
                plain_button("Film", Icon::film, "The timeline, for cutscenes", panes_.film,
                             [this] { flip_film(); })};
    if (as_tabs) {
        make_tabs_of(group);
    }
    // The timeline has their room, until one of them is asked for.
    for (Control& control : group | std::views::take(panes_.film ? group.size() - 1 : 0)) {
        control.click = [this, open = std::exchange(control.lit, false) ? nullptr : control.click] {
            panes_.film = false;
            open ? open() : void();
        };
    }
    return group;
}

void Toolbar::make_tabs_of(Group& panes) const {
    using enum Panes::Pane;
    constexpr std::array<std::pair<Panes::Pane, bool>, 4> tabs{
        {{outliner, false}, {browser, false}, {side, false}, {side, true}}};
    for (auto [button, tab] : std::views::zip(panes, tabs)) {
        const auto [pane, land] = tab;
        button.lit = panes_.only == pane && (pane != side || panes_.land == land);
        button.click = [this, pane, land, lit = button.lit] {
            panes_.only = lit ? std::nullopt : std::optional(pane);
            if (std::exchange(panes_.land, land)) {
                bench_.take_up(nullptr);
            }
        };
    }
}

void Toolbar::flip_film() const {
    panes_.film = !panes_.film;
    // A brush has no use without its panel.
    if (panes_.land && panes_.inspector) {
        bench_.take_up(nullptr);
    }
}

void Toolbar::flip_side_panel(bool land) const {
    panes_.inspector = !panes_.inspector || panes_.land != land;
    if (std::exchange(panes_.land, land)) {
        bench_.take_up(nullptr);
    }
}

float Toolbar::add(Vec2 view, bool shows_outliner) {
    const float width = view.x;
    const bool is_on_a_phone = is_a_phone(view, form_.dp());
    const Editor::Steps steps = bench_.world().editor().steps(bench_.me());
    std::vector<Group> groups{
        {button("Play", Icon::play, Action::build, "Plays the level   [F2]"),
         play_on_button(bench_, form_),
         // A guest's level is the host's to save or replace.
         bench_.modules.get<Simulation>().decides()
             ? plain_button("File", Icon::folder, "Save, open, and start a new level", false,
                            [this] { open_file_menu(); })
             : plain_button("Menu", Icon::menu, "The pause menu", false,
                            [this] {
                                bench_.modules.each<Menus>(
                                    [](Menus& menus) { menus.open_pause(); });
                            })},
        {button("Undo", Icon::undo, Action::undo, "Undo   [Ctrl+Z]", steps.can_undo),
         button("Redo", Icon::redo, Action::redo, "Redo   [Ctrl+Y]", steps.can_redo)},
        gizmo_buttons(),
        edit_buttons(),
        pane_buttons(shows_outliner, is_on_a_phone)};
    groups.front().front().ink = play_green;

    const float dp = form_.dp();
    const float margin = std::round(toolbar_tuning.margin * dp);
    const float gap = std::round(toolbar_tuning.gap * dp);
    Vec2 size = glm::round(toolbar_tuning.button * dp);
    if (is_on_a_phone) {
        size.x = std::floor((width - 4 * margin + gap) / toolbar_tuning.across_a_phone) - gap;
    }
    const float pitch = size.x + gap;
    const float right = width - 2 * margin;
    float spare = right - 2 * margin;
    for (const Group& group : groups) {
        spare -= static_cast<float>(group.size()) * pitch + toolbar_tuning.between_groups * dp;
    }

    std::vector<Control> controls;
    Vec2 corner(2 * margin, 1.7f * margin);
    const auto make_room_for = [&](std::size_t buttons) {
        if (corner.x + static_cast<float>(buttons) * pitch > right + margin) {
            corner = {2 * margin, corner.y + size.y + toolbar_tuning.gap * dp};
        }
    };
    // A phone's rows are filled, but for the last, which has the panels' tabs.
    for (Group& group : groups) {
        make_room_for(is_on_a_phone && &group != &groups.back() ? 1 : group.size());
        for (Control& control : group) {
            make_room_for(1);
            control.rect = {glm::round(corner), glm::round(corner) + size};
            controls.push_back(std::move(control));
            corner.x += pitch;
        }
        corner.x += is_on_a_phone ? 0 : toolbar_tuning.between_groups * dp;
        if (&group == &groups.front() && spare > toolbar_tuning.least_title * dp) {
            Rect name{corner, corner + Vec2(spare, size.y)};
            name = name.grown(-4 * dp);
            controls.push_back(
                {Control::Kind::title, name.cut_top(name.size().y * 0.55f), {}, files_.title()});
            controls.push_back({.rect = name, .text = std::string(files_.state()), .dim = true});
            corner.x += spare + toolbar_tuning.between_groups * dp;
        }
    }
    const float bottom = std::round(corner.y + size.y + 0.5f * margin);
    add_panel(form_, {Vec2(margin), {width - margin, bottom}});
    for (Control& control : controls) {
        form_.add(std::move(control));
    }
    return bottom;
}

void Toolbar::open_file_menu() const {
    const auto acts = [this](Action action) { return [this, action] { act_(action); }; };
    std::vector<ui::MenuItem> items{
        {"Save", acts(Action::save), Icon::save, false, "[Ctrl+S]"},
        {"Save as", acts(Action::save_as), Icon::save, false, "[Ctrl+Shift+S]"},
        {"Open", acts(Action::open), Icon::folder, false, "[Ctrl+O]"},
        {"New level", [this] { files_.open({.is_new = true}); }, Icon::plus},
        {"Pause menu",
         [this] { bench_.modules.each<Menus>([](Menus& menus) { menus.open_pause(); }); },
         Icon::menu}};
    for (const LevelFiles::Recent& recent : files_.recent()) {
        items.push_back({recent.label, [this, recent] { files_.open(recent.source); },
                         recent.source.is_lawn() ? Icon::home : Icon::page, false,
                         recent.source.file.string()});
    }
    ui::open_menu(form_, std::move(items));
}

void Toolbar::open_snap_menu() const {
    std::vector<ui::MenuItem> items;
    items.reserve(grid_steps.size() + turn_steps.size());
    for (const float metres : grid_steps) {
        items.push_back({"Grid " + grid_label(metres),
                         [this, metres] { bench_.snap.metres = metres; }, Icon::grid,
                         bench_.snap.metres == metres});
    }
    for (const float degrees : turn_steps) {
        items.push_back({fmt::format("Turn by {:g}", degrees),
                         [this, degrees] { bench_.snap.degrees = degrees; }, Icon::angle,
                         bench_.snap.degrees == degrees, "Degrees"});
    }
    ui::open_menu(form_, std::move(items));
}

void Toolbar::open_edit_menu() const {
    const bool any = !bench_.selection.empty();
    const auto item = [this](const char* label, Icon icon, Action action, const char* hint,
                             bool usable) {
        const std::function<void()> choose = [this, action] { act_(action); };
        return ui::MenuItem{label, usable ? choose : nullptr, icon, false, hint};
    };
    ui::open_menu(
        form_, {item("Copy", Icon::copy, Action::copy, "[Ctrl+C]", any),
                item("Cut", Icon::cross, Action::cut, "[Ctrl+X]", any),
                item("Paste", Icon::paste, Action::paste, "[Ctrl+V]", true),
                item("Select all", Icon::tiles, Action::select_all, "[Ctrl+A]", true),
                item("Group", Icon::group, Action::group, "Gives them one parent   [Ctrl+G]", any),
                item("Go to it", Icon::focus, Action::frame, "Brings it into view   [C]", true),
                item("Knock over", Icon::person, Action::topple, "Or stand up again   [K]", any),
                item("Throw a ball", Icon::ball, Action::throw_ball, "[F]", true),
                {"Walkable space", [this] { bench_.shows_walkable = !bench_.shows_walkable; },
                 Icon::grid, bench_.shows_walkable, "Shows where creatures can walk"}});
}

} // namespace romp::build
