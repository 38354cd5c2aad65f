#include "screens/build/land/land_panel.hpp"

#include "screens/build/panels/layout.hpp"
#include "screens/build/panels/property_row.hpp"
#include "terrain/relief.hpp"
#include "ui/form/pop_ups.hpp"

namespace romp::build {
namespace {

struct BrushCard {
    std::optional<Brush::Kind> kind;
    const char* label;
    ui::Icon icon;
    const char* hint;
};

constexpr auto brush_cards = std::to_array<BrushCard>({
    {Brush::Kind::raise, "Raise", ui::Icon::hill, "Builds the ground up. With [Shift], down"},
    {Brush::Kind::lower, "Lower", ui::Icon::hollow,
     "Digs the ground away. With [Shift], it raises"},
    {Brush::Kind::smooth, "Smooth", ui::Icon::smooth, "Evens out bumps"},
    {Brush::Kind::flatten, "Flatten", ui::Icon::level,
     "Levels it to the height where the stroke began"},
    {Brush::Kind::ramp, "Ramp", ui::Icon::ramp, "An even slope between two points"},
    {Brush::Kind::noise, "Noise", ui::Icon::jagged, "Roughens it"},
    {Brush::Kind::paint, "Paint", ui::Icon::brush, "Lays tiles"},
    {std::nullopt, "Scatter", ui::Icon::tree, "Strews props"},
});

constexpr std::array<Ink, tiles::names.size()> tile_inks{
    {{0x7fb83a}, {0xb07a44}, {0xaaa49c}, {0xe4c27e}, {0x35aade}}};
constexpr float land_gap_dp = 4;
constexpr float brush_card_dp = 54;

/// The next of `count` equal parts, from the left.
Rect cut_share(Rect& row, std::size_t count, float gap) {
    const auto left = static_cast<float>(count);
    return row.cut_left(std::floor((row.size().x - (left - 1) * gap) / left), gap);
}

} // namespace

void LandPanel::add(const Rect& panel) {
    Rect sheet = form_.begin_scroll("land", add_panel(form_, panel));
    add_brushes(sheet);
    add_number(sheet, BrushChoice::radius_field, choice_.radius,
               [this](double to) { choice_.radius = static_cast<float>(to); });
    if (choice_.kind == Brush::Kind::paint) {
        add_tiles(sheet);
    } else if (choice_.kind != Brush::Kind::ramp) {
        add_number(sheet, BrushChoice::strength_field, choice_.strength,
                   [this](double to) { choice_.strength = static_cast<float>(to); });
    }
    if (!choice_.kind) {
        add_prop_choice(sheet);
    }
    sheet.cut_top(3 * land_gap_dp * form_.dp());
    add_terrain(sheet);
    form_.end_scroll(sheet.low.y);
}

void LandPanel::take_up_brush() {
    bench_.selection.set({});
    bench_.take_up(std::make_unique<BrushTool>(bench_, choice_));
}

void LandPanel::add_brushes(Rect& sheet) {
    constexpr std::size_t across = 4;
    const float gap = land_gap_dp * form_.dp();
    const bool is_in_hand = bench_.tool() != nullptr && bench_.tool()->source() == BrushTool::name;
    for (const auto cards : brush_cards | std::views::chunk(across)) {
        Rect row = sheet.cut_top(std::round(brush_card_dp * form_.dp()), gap);
        for (std::size_t left = across; const BrushCard& card : cards) {
            const bool is_chosen = is_in_hand && choice_.kind == card.kind;
            form_.add({.kind = ui::Control::Kind::button,
                       .rect = cut_share(row, left--, gap),
                       .id = "land." + ui::id_from(card.label),
                       .text = card.label,
                       .icon = card.icon,
                       .hint = card.hint,
                       .lit = is_chosen,
                       .click = [this, is_chosen, kind = card.kind] {
                           choice_.kind = kind;
                           is_chosen ? bench_.take_up(nullptr) : take_up_brush();
                       }});
        }
    }
}

void LandPanel::add_tiles(Rect& sheet) {
    const Terrain* terrain = bench_.level().land.terrains.find(chosen());
    const std::optional<Atlas> atlas = terrain != nullptr ? terrain->atlas : std::nullopt;
    const Atlas grid = atlas.value_or(Atlas{.columns = tiles::names.size()});
    const float gap = land_gap_dp * form_.dp() / (atlas ? 2 : 1);
    for (int first = 0; first < grid.columns * grid.rows; first += grid.columns) {
        Rect row = sheet.cut_top(std::round(1.2f * form_.row()), gap);
        for (int column = 0; column < grid.columns; ++column) {
            const auto tile = static_cast<Tile>(first + column);
            const std::string name = atlas ? std::to_string(tile + 1) : tiles::name_of(tile);
            form_.add({.kind = atlas ? ui::Control::Kind::button : ui::Control::Kind::block,
                       .rect = cut_share(row, grid.columns - column, gap),
                       .id = "land.tile:" + name,
                       .text = name,
                       .lit = choice_.tile == tile,
                       .ink = atlas ? std::nullopt : std::optional(tile_inks.at(tile)),
                       .click = [this, tile] {
                           choice_.tile = tile;
                           take_up_brush();
                       }});
        }
    }
}

void LandPanel::add_prop_choice(Rect& sheet) {
    const auto label_of = [this](const Placement& prop) {
        const Block* block = bench_.world().blocks().find(prop.block);
        return prop.asset.empty() && block != nullptr
                   ? block->label
                   : prop.asset.substr(prop.asset.rfind('/') + 1);
    };
    const auto open_menu = [this, label_of] {
        std::map<std::string, Placement> props;
        for (const Block& block : bench_.world().blocks().all()) {
            if (block.asset.empty() && block.kind != Block::Kind::tool) {
                props.emplace(block.label, Placement{.block = block.id});
            }
        }
        for (const auto& [id, placed] : bench_.level().things) {
            if (!placed.asset.empty()) {
                props.emplace(label_of(placed),
                              Placement{.block = placed.block, .asset = placed.asset});
            }
        }
        std::vector<ui::MenuItem> items;
        items.reserve(props.size());
        for (const auto& [label, prop] : props) {
            items.push_back({label,
                             [this, prop] {
                                 choice_.prop = prop;
                                 take_up_brush();
                             },
                             {},
                             prop == choice_.prop});
        }
        ui::open_menu(form_, std::move(items));
    };
    Rect row = sheet.cut_top(form_.row());
    add_row_label(form_, row, "Prop");
    form_.add({.kind = ui::Control::Kind::choice,
               .rect = row,
               .id = "land.prop",
               .text = label_of(choice_.prop),
               .hint = "Any toy, or any model that is in the level",
               .click = open_menu});
}

void LandPanel::add_number(Rect& sheet, const Field& field, double value,
                           std::function<void(double)> set) {
    const auto change = [field, value, set = std::move(set)](const PropertyRow::Change& to) {
        const double wanted =
            std::clamp<double>(std::get<double>(to(value)), field.low, field.high);
        set(field.step == 1 ? std::round(wanted) : wanted);
    };
    add_property_row(
        form_, sheet.cut_top(form_.row()),
        {.id = fmt::format("land.{}", field.key),
         .field = field,
         .values = {value},
         .change = change,
         .refuse = [this](std::string sentence) { bench_.refuse(std::move(sentence)); }});
}

void LandPanel::add_buttons(Rect& sheet, std::vector<ui::Control> buttons) {
    const float gap = land_gap_dp * form_.dp();
    sheet.cut_top(gap);
    Rect row = sheet.cut_top(form_.row());
    for (std::size_t left = buttons.size(); ui::Control& button : buttons) {
        button.kind = ui::Control::Kind::button;
        button.rect = cut_share(row, left--, gap);
        form_.add(std::move(button));
    }
}

} // namespace romp::build
