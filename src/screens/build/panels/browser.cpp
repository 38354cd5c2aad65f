#include "screens/build/panels/browser.hpp"

#include "app/settings/preferences.hpp"
#include "base/text.hpp"
#include "screens/build/deeds.hpp"
#include "screens/build/panels/layout.hpp"
#include "screens/build/tools/place_tool.hpp"
#include "screens/view/thumbnails.hpp"
#include "ui/form/draw_form.hpp"
#include "ui/form/pop_ups.hpp"

#include <fmt/format.h>

namespace romp::build {
namespace {

using ui::Control;
using ui::Icon;
using Kind = Control::Kind;

/// Lengths are in dp.
constexpr struct {
    Vec2 cell{84, 88};
    float gap = 4;
    float sources = 330;
    float least_for_sources = 520;
} browser_tuning;

/// What the pack filter calls the things that need no pack. No folder can have this name.
constexpr std::string_view built_in_pack = "/built in";
constexpr std::string_view cell_prefix = "model:";

std::string label_of_pack(std::string_view pack) {
    return std::string(pack.empty() ? "All packs" : pack == built_in_pack ? "Built in" : pack);
}

Blockout usual(Blockout::Form form) {
    constexpr std::array<Vec3, 5> sizes{{{2, 2, 2}, {2, 1, 3}, {2, 2, 3}, {1, 2, 1}, {3, 3, 0.5f}}};
    return {.form = form, .size = sizes.at(std::to_underlying(form))};
}

} // namespace

void Browser::find() {
    const World& world = bench_.world();
    const Catalog& catalog = bench_.packs.shelf().catalog();
    const std::pair now{catalog.revision(), world.blocks().revision()};
    const auto& hidden = preferences_of(bench_.modules).locks.hidden_toys;
    const bool is_new_query = found_for_ != query_;
    if (is_new_query || found_at_.first != now.first) {
        assets_ = catalog.search(query_);
    } else if (found_at_ == now && found_without_ == hidden) {
        return;
    }
    found_for_ = query_;
    found_at_ = now;
    found_without_ = hidden;
    if (is_new_query) {
        form_.reveal("models", 0, 0);
    }

    built_ins_.clear();
    const auto offer = [&](std::string_view id, std::string_view category, Placement placement) {
        std::string label = name_of(world, placement);
        if ((query_.pack.empty() || query_.pack == built_in_pack) &&
            (query_.category.empty() || query_.category == category) &&
            lower_case(fmt::format("{} {} {}", label, id, category))
                .contains(lower_case(query_.words))) {
            built_ins_.push_back(
                {std::string(id), std::move(label), category, std::move(placement)});
        }
    };
    for (std::size_t form = 0; form < Blockout::form_names.size(); ++form) {
        offer(fmt::format("shape.{}", Blockout::form_names.at(form)), "Shapes",
              {.block = std::string(blockout_id),
               .blockout = usual(static_cast<Blockout::Form>(form))});
    }
    offer("light", "Shapes", {.block = std::string(marker_id), .light = Lamp{}});
    for (const Block& block : world.blocks().all()) {
        if (block.asset.empty() && !block.drawer.empty() && block.kind != Block::Kind::tool &&
            !hidden.contains(block.id)) {
            offer(block.id, "Toys", {.block = block.id});
        }
    }
}

void Browser::add(const Rect& panel) {
    find();
    Rect rect = add_panel(form_, panel);
    add_header(rect.cut_top(form_.row(), browser_tuning.gap * form_.dp()));
    const ToyShelf& shelf = bench_.packs.shelf();
    if (shelf.catalog().all().empty() &&
        rect.size().x > browser_tuning.least_for_sources * form_.dp()) {
        const float width = std::min(browser_tuning.sources * form_.dp(), rect.size().x / 2);
        add_sources(rect.cut_right(width, 14 * form_.dp()), true);
    }
    if (built_ins_.empty() && assets_.empty()) {
        form_.add({.rect = rect.cut_top(form_.row()),
                   .text = "Nothing has that in its name.",
                   .dim = true});
    }
    add_cells(rect);
}

void Browser::add_header(Rect rect) {
    const float dp = form_.dp();
    const float gap = browser_tuning.gap * dp;
    const float share = std::min(rect.size().x / (860 * dp), 1.0f) * dp;
    form_.add({.kind = Kind::field,
               .rect = rect.cut_left(190 * share, gap),
               .id = "models.find",
               .text = query_.words,
               .icon = Icon::search,
               .hint = "Finds models by name   [Ctrl+F]",
               .type = [this](const std::string& words) { query_.words = words; },
               .types_live = true,
               .blank = "Search"});
    form_.add({.kind = Kind::choice,
               .rect = rect.cut_left(190 * share, gap),
               .id = "models.pack",
               .text = label_of_pack(query_.pack),
               .click = [this] { open_pack_menu(); }});
    form_.add({.kind = Kind::choice,
               .rect = rect.cut_left(130 * share, 2 * gap),
               .id = "models.category",
               .text = query_.category.empty() ? "All kinds" : query_.category,
               .click = [this] { open_category_menu(); }});
    form_.add({.kind = Kind::flat,
               .rect = rect.cut_right(form_.row(), gap),
               .id = "models.taller",
               .icon = panes_.tall_browser ? Icon::down : Icon::up,
               .hint = "More rows, or fewer",
               .click = [this] { panes_.tall_browser = !panes_.tall_browser; }});
    form_.add({.kind = Kind::button,
               .rect = rect.cut_right(std::max(100 * share, 80 * dp), gap),
               .id = "models.add",
               .text = "Packs",
               .icon = Icon::plus,
               .hint = "Adds a folder or a zip of models. Dropping one on the window does too",
               .click = pick_folder_});

    const std::string_view held = bench_.tool() != nullptr ? bench_.tool()->source() : "";
    const ToyShelf::Progress progress = bench_.packs.shelf().progress();
    if (bench_.packs.shelf().catalog().find(held) != nullptr && held.contains('/')) {
        form_.add({.kind = Kind::button,
                   .rect = rect.cut_right(std::max(76 * share, 64 * dp), gap),
                   .id = "models.pin",
                   .text = "Pin",
                   .icon = Icon::star,
                   .hint = "Gives it a picture in Play",
                   .lit = std::ranges::contains(bench_.level().settings.pinned, held),
                   .click = [this, id = std::string(held)] { flip_pin(bench_, id); }});
    }
    if (progress.done < progress.total) {
        form_.add(
            {.kind = Kind::bar,
             .rect = rect,
             .amount = static_cast<float>(progress.done) / static_cast<float>(progress.total)});
    } else {
        form_.add({.rect = rect,
                   .text = std::to_string(built_ins_.size() + assets_.size()),
                   .dim = true});
    }
}

void Browser::add_cells(const Rect& area) {
    const Rect sheet = form_.begin_scroll("models", area);
    const float gap = browser_tuning.gap * form_.dp();
    const auto columns = static_cast<std::size_t>(
        std::max((sheet.size().x + gap) / (browser_tuning.cell.x * form_.dp()), 1.0f));
    const Vec2 pitch = glm::floor(Vec2((sheet.size().x + gap) / static_cast<float>(columns),
                                       browser_tuning.cell.y * form_.dp()));
    const std::size_t count = built_ins_.size() + assets_.size();
    const std::size_t rows = (count + columns - 1) / columns;
    const auto [first, last] = form_.rows_in_view(sheet.low.y, pitch.y, rows);
    for (std::size_t index = first * columns; index < std::min(last * columns, count); ++index) {
        const Asset* asset =
            index < built_ins_.size() ? nullptr : assets_[index - built_ins_.size()];
        Control cell = asset != nullptr ? cell_of(*asset) : cell_of(built_ins_[index]);
        const std::size_t row = index / columns;
        const Vec2 corner = sheet.low + Vec2(index % columns, row) * pitch;
        cell.rect = {corner, corner + pitch - gap};
        form_.add(std::move(cell));
        if (asset != nullptr && std::ranges::contains(bench_.level().settings.pinned, asset->id)) {
            form_.add({.rect = {corner + gap, corner + 22 * form_.dp()},
                       .icon = Icon::star,
                       .ink = theme::chosen.edge});
        }
    }
    form_.end_scroll(sheet.low.y + static_cast<float>(rows) * pitch.y);
}

Control Browser::cell_of(const BuiltIn& built_in) const {
    Control cell{.kind = Kind::cell, .id = built_in.id, .text = built_in.label};
    const Placement& placement = built_in.placement;
    if (placement.light) {
        cell.icon = Icon::bulb;
        cell.ink = Ink{0xf5b800};
    } else if (auto* thumbnails = bench_.modules.find<Thumbnails>()) {
        cell.picture = [this, thumbnails, placement] {
            return placement.blockout ? thumbnails->of(placement.blockout->form)
                                      : thumbnails->of(block_of(bench_.world(), placement));
        };
    }
    make_placeable(cell, placement);
    return cell;
}

Control Browser::cell_of(const Asset& asset) const {
    Control cell{.kind = Kind::cell,
                 .id = asset.id,
                 .text = asset.name,
                 .icon = Icon::cube,
                 .hint = asset.id};
    make_placeable(cell, {.block = std::string(model_id), .asset = asset.id});
    const ToyShelf::Loading loading = bench_.packs.shelf().status(asset);
    if (loading.state == ToyShelf::Loading::State::failed) {
        cell.icon = Icon::warning;
        cell.ink = theme::trouble;
        cell.hint = loading.reason;
        cell.click = [this, reason = loading.reason] { bench_.refuse(reason); };
        cell.pull = nullptr;
    } else if (auto* thumbnails = bench_.modules.find<Thumbnails>()) {
        cell.picture = [thumbnails, &asset] { return thumbnails->of(asset); };
    }
    return cell;
}

void Browser::make_placeable(Control& cell, const Placement& placement) const {
    const auto take_up = [this, source = cell.id, placement](bool pulled) {
        bench_.take_up(std::make_unique<PlaceTool>(bench_, source, placement, pulled));
        bench_.sound(Cue::choose);
    };
    cell.lit = bench_.tool() != nullptr && bench_.tool()->source() == cell.id;
    cell.click = [this, take_up, lit = cell.lit] {
        lit ? bench_.take_up(nullptr) : take_up(false);
    };
    cell.pull = [take_up] { take_up(true); };
    cell.id.insert(0, cell_prefix);
}

void Browser::add_sources(Rect rect, bool offers_picker) const {
    std::string text;
    for (const ToyShelf::Source& source : bench_.packs.shelf().looked_in()) {
        text += fmt::format("{}: {}\n", source.path.string(),
                            source.searching         ? "looking…"
                            : source.problem.empty() ? fmt::format("{} models", source.models)
                                                     : source.problem);
    }
    text = text.empty() ? "" : "Looked in:\n" + text;
    text += "Drop a folder or a zip of models on the window, or name one with --packs.";
    if (offers_picker) {
        Rect row = rect.cut_top(form_.row(), browser_tuning.gap * form_.dp());
        form_.add({.kind = Kind::button,
                   .rect = row.cut_right(std::min(150 * form_.dp(), row.size().x), 4),
                   .id = "models.choose_folder",
                   .text = "Choose a folder",
                   .icon = Icon::folder,
                   .lit = true,
                   .click = pick_folder_});
        form_.add({Kind::title, row, {}, "No packs"});
    }
    Rect sheet = form_.begin_scroll("sources", rect);
    const Rect lines = sheet.cut_top(ui::note_height(text, rect.size().x, form_.dp()));
    form_.add({.kind = Kind::note, .rect = lines, .text = text, .dim = offers_picker});
    form_.end_scroll(lines.high.y);
}

void Browser::open_pack_menu() {
    std::vector<std::string> packs{"", std::string(built_in_pack)};
    packs.append_range(bench_.packs.shelf().catalog().packs());
    std::vector<ui::MenuItem> items;
    items.reserve(packs.size() + 1);
    for (const std::string& pack : packs) {
        items.push_back({label_of_pack(pack), [this, pack] { query_ = {query_.words, pack}; },
                         Icon::none, query_.pack == pack});
    }
    items.push_back({"Where Romp looked",
                     [this] {
                         form_.pop_up(Vec2(520, 200) * form_.dp(),
                                      [this](ui::Form&, Rect rect) { add_sources(rect, false); });
                     },
                     Icon::folder});
    ui::open_menu(form_, std::move(items));
}

void Browser::open_category_menu() {
    std::vector<std::string> categories{""};
    if (query_.pack.empty() || query_.pack == built_in_pack) {
        categories.insert(categories.end(), {"Shapes", "Toys"});
    }
    categories.append_range(bench_.packs.shelf().catalog().categories(query_.pack));
    std::vector<ui::MenuItem> items;
    items.reserve(categories.size());
    for (const std::string& category : categories) {
        items.push_back({category.empty() ? "All kinds" : category,
                         [this, category] { query_.category = category; }, Icon::none,
                         query_.category == category});
    }
    ui::open_menu(form_, std::move(items));
}

} // namespace romp::build
