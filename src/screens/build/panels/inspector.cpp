#include "screens/build/panels/inspector.hpp"

#include "assets/rigging.hpp"
#include "screens/build/deeds.hpp"
#include "screens/build/panels/layout.hpp"
#include "screens/build/panels/outliner.hpp"
#include "screens/build/panels/property_row.hpp"
#include "screens/build/tools/place_tool.hpp"
#include "screens/build/tools/spot_tool.hpp"
#include "screens/look/looker.hpp"
#include "ui/form/draw_form.hpp"
#include "ui/form/pop_ups.hpp"

#include <fmt/format.h>

namespace romp::build {
namespace {

using ui::Icon;
using Kind = ui::Control::Kind;

/// Of a bigger selection, only so many are looked at to see whether they agree. All are changed.
constexpr std::size_t most_compared = 200;
constexpr float gap_dp = 4;

/// Whether a row would mean anything for this thing.
bool applies(const World& world, const Field& field, const Placement& placement) {
    const bool is_stairs = placement.blockout && placement.blockout->form == Blockout::Form::stairs;
    const bool is_a_models =
        field.meaning == Field::Meaning::texture || field.meaning == Field::Meaning::clip;
    if (std::string_view(field.key) == "scale") {
        return !block_of(world, placement).is_creature();
    }
    return is_a_models ? !placement.asset.empty()
                       : std::string_view(field.key) != "steps" || is_stairs;
}

bool applies(const World& /*world*/, const Field& /*field*/, const Settings& /*settings*/) {
    return true;
}

void look_inside(Workbench& bench, const ScriptKey& key) {
    if (auto* looker = bench.modules.find<Looker>()) {
        looker->open(key);
    }
}

} // namespace

void Inspector::add(const Rect& panel) {
    Rect rect = add_panel(form_, panel);
    Rect top = rect.cut_top(form_.row(), gap_dp * form_.dp());
    const std::size_t count = bench_.selection.ids().size();
    if (count > 0) {
        form_.add({.kind = Kind::button,
                   .rect = top.cut_right(84 * form_.dp(), gap_dp * form_.dp()),
                   .id = "deselect",
                   .text = "Level",
                   .icon = Icon::flag,
                   .hint = "Selects nothing, and shows the level's settings",
                   .click = [this] {
                       bench_.take_up(nullptr);
                       bench_.selection.set({});
                   }});
    }
    const Placement* leader = bench_.level().things.find(bench_.selection.leader());
    top.low.x += gap_dp * form_.dp();
    form_.add({.kind = Kind::title,
               .rect = top,
               .text = count == 0   ? "Level settings"
                       : count == 1 ? name_of(bench_.world(), *leader)
                                    : fmt::format("{} things", count),
               .icon = count == 0 ? Icon::flag : icon_of(bench_.world(), *leader)});

    Rect sheet = form_.begin_scroll(count > 0 ? "fields" : "settings", rect);
    count > 0 ? add_selection(sheet) : add_level(sheet);
    form_.end_scroll(sheet.low.y);
}

void Inspector::add_selection(Rect& sheet) {
    Subject<Placement> subject{
        .change = [this](const Kin::Change& change) { bench_.change_selected(change); },
        .copies = &copied_things_};
    subject.owners.push_back(&bench_.level().things.at(bench_.selection.leader()));
    for (const ThingId id : bench_.selection.ids() | std::views::take(most_compared)) {
        subject.owners.push_back(&bench_.level().things.at(id));
    }
    add_identity(sheet, subject);
    add_rig(sheet, *subject.owners.front());
    add_bones(sheet, *subject.owners.front());
    const bool is_unseen = std::ranges::all_of(
        subject.owners, [](const Placement* each) { return each->block == marker_id; });
    for (const Section<Placement>& section : thing_sections()) {
        if (!is_unseen || section.key == "place" || section.key == "light" ||
            section.key.starts_with("nav_")) {
            add_section(sheet, section, subject);
        }
    }
    sheet.cut_top(gap_dp * form_.dp());
    form_.add({.kind = Kind::button,
               .rect = sheet.cut_top(form_.row()),
               .id = "add_section",
               .text = "Add",
               .icon = Icon::plus,
               .hint = "Gives it a light, a link or a jiggle, or marks it as breakable",
               .click = [this, subject] { open_add_menu(subject); }});
}

void Inspector::add_identity(Rect& sheet, const Subject<Placement>& subject) {
    const Placement& leader = *subject.owners.front();
    if (block_of(bench_.world(), leader).make == Block::Make::placeholder) {
        const ToyShelf::Loading loading =
            bench_.packs.shelf().want(leader.asset, bench_.level().settings.packs);
        const std::string text = fmt::format("This stands in for {}. {}",
                                             leader.asset.empty() ? leader.block : leader.asset,
                                             leader.asset.empty() ? "" : loading.reason);
        const float height = ui::note_height(text, sheet.size().x, form_.dp());
        form_.add({.kind = Kind::note,
                   .rect = sheet.cut_top(height, gap_dp * form_.dp()),
                   .text = text,
                   .ink = theme::trouble});
    }
    PropertyRow name{.id = "name", .field = {.label = "Name"}, .kind = PropertyKind::text};
    for (const Placement* each : subject.owners) {
        name.values.emplace_back(each->name);
    }
    name.change = [this](const PropertyRow::Change& change) {
        bench_.change_selected(
            [&](Placement& each) { each.name = std::get<std::string>(change({})); });
    };
    add_property_row(form_, sheet.cut_top(form_.row()), name);

    const Placement* parent = bench_.level().things.find(leader.parent);
    add_button_row(sheet, "Parent",
                   {.kind = Kind::choice,
                    .id = "parent",
                    .text = parent != nullptr ? name_of(bench_.world(), *parent) : "none",
                    .dim = parent == nullptr,
                    .click = [this] { open_parent_menu(); }});
    if (bench_.selection.ids().size() == 1) {
        const ScriptKey key = ScriptKey::of_thing(bench_.selection.leader());
        add_button_row(sheet, "Script",
                       {.kind = Kind::button,
                        .id = "script",
                        .text = bench_.level().scripts.contains(key) ? "Its own" : "Look inside",
                        .icon = Icon::script,
                        .hint = "Opens its rules, as blocks or as Lua",
                        .click = [this, key] { look_inside(bench_, key); }});
    }
}

void Inspector::add_level(Rect& sheet) {
    const Subject<Settings> subject{
        {&bench_.level().settings},
        [this](const std::function<void(Settings&)>& change) { bench_.change_settings(change); },
        &copied_settings_};
    const auto place_spawn = [this] {
        bench_.take_up(std::make_unique<SpotTool>(
            bench_, "Where does the player start?", [this](Vec3 spot, ThingId) {
                bench_.change_settings([&](Settings& settings) { settings.spawn.position = spot; });
            }));
    };
    for (const Section<Settings>& section : level_sections()) {
        const bool is_open = add_section(sheet, section, subject);
        if (is_open && section.key == "spawn") {
            add_button_row(sheet, "",
                           {.kind = Kind::button,
                            .id = "spawn.place",
                            .text = "Point at it",
                            .icon = Icon::flag,
                            .click = place_spawn});
        } else if (is_open && section.key == "navigation") {
            add_ways(sheet);
        } else if (is_open && section.key == "level") {
            add_button_row(sheet, "Script",
                           {.kind = Kind::button,
                            .id = "script",
                            .text = "Look inside",
                            .icon = Icon::script,
                            .click = [this] { look_inside(bench_, ScriptKey::of_level()); }});
        }
    }
    if (add_heading(sheet, "lights", "Lights", nullptr)) {
        add_lights(sheet);
    }
    if (!bench_.level().settings.pinned.empty() &&
        add_heading(sheet, "pins", "Pinned in Play", nullptr)) {
        add_pins(sheet);
    }
}

void Inspector::add_pins(Rect& sheet) {
    for (const std::string& asset : bench_.level().settings.pinned) {
        Rect row = sheet.cut_top(form_.row());
        form_.add({.kind = Kind::flat,
                   .rect = row.cut_right(form_.row()),
                   .id = "unpin:" + asset,
                   .icon = Icon::cross,
                   .hint = "Takes its picture out of Play",
                   .click = [this, asset] { flip_pin(bench_, asset); }});
        row.low.x += 6 * form_.dp();
        form_.add({.rect = row, .text = asset.substr(asset.rfind('/') + 1), .icon = Icon::star});
    }
}

void Inspector::add_lights(Rect& sheet) {
    const PooledSet<ThingId>& lights = bench_.world().editor().lights();
    const float top = sheet.cut_top(static_cast<float>(lights.size()) * form_.row()).low.y;
    const auto [first, last] = form_.rows_in_view(top, form_.row(), lights.size());
    auto id = std::next(lights.begin(), static_cast<std::ptrdiff_t>(first));
    for (std::size_t index = first; index < last; ++index, ++id) {
        const Placement& light = bench_.level().things.at(*id);
        const float y = top + static_cast<float>(index) * form_.row();
        form_.add({.kind = Kind::row,
                   .rect = {{sheet.low.x, y}, {sheet.high.x, y + form_.row()}},
                   .id = fmt::format("light:{}", std::to_underlying(*id)),
                   .text = name_of(bench_.world(), light),
                   .icon = Icon::bulb,
                   .ink = ui::ink_of(0.9f * light.light->colour),
                   .click = [this, chosen = *id] { bench_.selection.set({chosen}); }});
    }
    form_.add(
        {.kind = Kind::button,
         .rect = sheet.cut_top(form_.row()),
         .id = "add_light",
         .text = "Add a light",
         .icon = Icon::bulb,
         .click = [this] {
             bench_.take_up(std::make_unique<PlaceTool>(
                 bench_, "light", Placement{.block = std::string(marker_id), .light = Lamp{}}));
         }});
}

template <class Owner>
bool Inspector::add_section(Rect& sheet, const Section<Owner>& section,
                            const Subject<Owner>& subject) {
    if (!std::ranges::all_of(subject.owners,
                             [&](auto* each) { return section.is_present(*each); }) ||
        !add_heading(sheet, section.key, section.label,
                     [this, &section, subject] { open_section_menu(section, subject); })) {
        return false;
    }
    for (const Property<Owner>& property : section.properties) {
        if (!applies(bench_.world(), property.field, *subject.owners.front())) {
            continue;
        }
        PropertyRow row{fmt::format("{}.{}", section.key, property.field.key), property.field,
                        property.kind, property.may_be_unset};
        for (const Owner* owner : subject.owners) {
            row.values.push_back(property.get(*owner));
        }
        row.change = [&property, change_all = subject.change](const PropertyRow::Change& change) {
            change_all([&](Owner& owner) { property.set(owner, change(property.get(owner))); });
        };
        if (property.kind == PropertyKind::text &&
            property.field.meaning != Field::Meaning::plain) {
            row.options = [this, &property] { return options_for(property.field.meaning); };
        }
        row.refuse = [this](std::string sentence) { bench_.refuse(std::move(sentence)); };
        add_property_row(form_, sheet.cut_top(form_.row()), row);
    }
    return true;
}

template <class Owner>
void Inspector::open_section_menu(const Section<Owner>& section, const Subject<Owner>& subject) {
    const auto for_each = [change = subject.change](const std::function<void(Owner&)>& deed) {
        return deed ? std::function<void()>([change, deed] { change(deed); }) : nullptr;
    };
    std::function<void(Owner&)> paste;
    if (const auto copied = subject.copies->find(section.key); copied != subject.copies->end()) {
        paste = [&section, from = copied->second](Owner& to) { section.copy(from, to); };
    }
    const auto copy = [copies = subject.copies, &section, from = *subject.owners.front()] {
        copies->insert_or_assign(section.key, from);
    };
    // A shape is nothing without its section, and one that is always there can only be reset.
    const bool can_go = section.remove && section.key != "blockout";
    ui::open_menu(form_, {{"Reset", for_each(section.reset), Icon::undo},
                          {"Copy", copy, Icon::copy},
                          {"Paste", for_each(paste), Icon::paste},
                          {"Remove", can_go ? for_each(section.remove) : nullptr, Icon::bin}});
}

bool Inspector::add_heading(Rect& sheet, std::string_view key, std::string_view label,
                            std::function<void()> open_menu) {
    sheet.cut_top(gap_dp * form_.dp());
    Rect rect = sheet.cut_top(form_.row() - 2 * form_.dp(), 2 * form_.dp());
    const bool is_open = !folded_.contains(key);
    const Rect dots = open_menu ? rect.cut_right(form_.row()) : Rect{};
    form_.add({.kind = Kind::heading,
               .rect = rect,
               .id = fmt::format("section:{}", key),
               .text = std::string(label),
               .icon = is_open ? Icon::down : Icon::right,
               .click = [this, key] {
                   if (folded_.erase(key) == 0) {
                       folded_.insert(key);
                   }
               }});
    if (open_menu) {
        form_.add({.kind = Kind::flat,
                   .rect = dots,
                   .id = fmt::format("section:{}.menu", key),
                   .icon = Icon::more,
                   .hint = "Reset, copy, paste or remove this section",
                   .click = std::move(open_menu)});
    }
    return is_open;
}

void Inspector::add_button_row(Rect& sheet, std::string_view label, ui::Control button) {
    button.rect = sheet.cut_top(form_.row());
    add_row_label(form_, button.rect, label);
    form_.add(std::move(button));
}

void Inspector::open_parent_menu() {
    const ThingId parent = bench_.level().things.at(bench_.selection.leader()).parent;
    const auto if_any = [parent](const std::function<void()>& deed) {
        return parent != ThingId::none ? deed : nullptr;
    };
    const auto point = [this] {
        bench_.take_up(
            std::make_unique<SpotTool>(bench_, "Which thing is its parent?",
                                       [this](Vec3, ThingId id) { set_parent(bench_, id); }));
    };
    ui::open_menu(
        form_, {{"Point at one", point, Icon::focus},
                {"A new group", [this] { group(bench_); }, Icon::group},
                {"Select it", if_any([this, parent] { bench_.selection.set({parent}); }), Icon::up},
                {"None", if_any([this] { set_parent(bench_, ThingId::none); }), Icon::cross}});
}

void Inspector::open_add_menu(const Subject<Placement>& subject) {
    std::vector<ui::MenuItem> items;
    for (const Section<Placement>& section : thing_sections()) {
        const auto lacks = [&section](const Placement* each) { return !section.is_present(*each); };
        const std::function<void()> add = [this, &section, lacks] {
            bench_.change_selected(
                [&](Placement& each) { lacks(&each) ? section.reset(each) : void(); });
        };
        if (section.remove && section.key != "blockout") {
            items.push_back({std::string(section.label),
                             std::ranges::any_of(subject.owners, lacks) ? add : nullptr});
        }
    }
    ui::open_menu(form_, std::move(items));
}

std::vector<std::string> Inspector::options_for(Field::Meaning meaning) const {
    std::map<std::string_view, const Placement*> by_asset;
    for (const auto& [id, placement] : bench_.level().things) {
        if (!placement.asset.empty() && (bench_.selection.empty() || bench_.selection.has(id))) {
            by_asset.emplace(placement.asset, &placement);
        }
    }
    std::set<std::string> names;
    for (const auto& [asset, placement] : by_asset) {
        const ModelRef& model = block_of(bench_.world(), *placement).imported;
        if (meaning == Field::Meaning::texture) {
            names.insert_range(bench_.packs.shelf().variants_of(asset));
        } else if (model && model->rigging) {
            for (const auto& clip : model->rigging->clips) {
                names.insert(clip.name);
            }
        }
    }
    return {names.begin(), names.end()};
}

} // namespace romp::build
