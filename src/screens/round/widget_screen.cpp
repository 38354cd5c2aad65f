// `WidgetScreen`: which screens there are, and where.
#include "screens/round/widget_screen.hpp"

#include "app/modules/open_game.hpp"
#include "base/text.hpp"
#include "game/scripts/data_file.hpp"
#include "game/scripts/runtime.hpp"
#include "screens/look/play_area.hpp"
#include "screens/menus.hpp"
#include "screens/play/play_screen.hpp"
#include "screens/sofa/split.hpp"

namespace romp::embedded {
extern const std::span<const unsigned char> round_screens;
}

namespace romp {
namespace {

constexpr float wheel_dp = 60;
constexpr float margin_dp = 18;

float headroom_in(const Display& display) {
    return display.is_shared() ? name_tab_dp * shared_scale(display.size()) : 0;
}

/// No script can give a screen one of these names, which are too long.
PooledText own_name(std::string_view name) {
    return PooledText(name).append(runtime_limits.longest_name, ' ');
}

} // namespace

void WidgetScreen::start(Modules& modules) {
    modules_ = &modules;
    controls_ = &modules.get<Controls>();
    simulation_ = &modules.get<Simulation>();
    media_.emplace(modules.log());
}

void WidgetScreen::react(float seconds) {
    const InputFrame& input = controls_->frame();
    const auto* looker = modules_->find<Looker>();
    const auto* play = modules_->find<PlayScreen>();
    if (controls_->is_hushed() || (looker != nullptr && looker->has_controls()) ||
        (!is_modal() && play != nullptr && play->aims_ahead())) {
        hovered_ = pressed_ = scrolled_ = carried_ = typed_in_ = std::nullopt;
        return;
    }
    const bool was_typing = typed_in_.has_value();
    for (const Happening& happening : input.happenings) {
        handle(happening);
    }
    field_.advance(seconds);
    if (const std::optional<Happening> repeated = keyboard_.advance(seconds)) {
        on_typing(*repeated);
    }
    const float dp = modules_->get<Display>().scale();
    scroll(spot_at(pointer_, [](const widgets::Box& box) { return box.overflow > 0; }),
           -input.wheel * wheel_dp * dp - (input.device == Device::pad ? input.slide.y : 0));
    const auto under =
        input.has_pointer
            ? spot_at(pointer_, [](const widgets::Box& box) { return box.can_be_used(); })
            : std::nullopt;
    if (std::exchange(hovered_, under) != under && under && !input.pointer_down) {
        sound(Cue::tick);
    }
    if (typed_in_) {
        controls_->ask_to_type();
    }
    if (is_modal() || was_typing) {
        controls_->ask_for(InputContext::menu);
        controls_->hush();
    }
}

// After the ticks, so that what is drawn is what the next frame's presses land on.
void WidgetScreen::advance(float seconds) {
    const auto* open = modules_->find<OpenGame>();
    const Game* game = open != nullptr ? open->game() : nullptr;
    layers_.clear();
    const std::filesystem::path nowhere;
    media_->follow(game != nullptr ? game->folder : nowhere,
                   simulation_->world().systems().rules.now().game.files, seconds);
    facts_.advance(seconds);
    refusal_.second += seconds;
    lay_out();
    run_typewriters(seconds);

    const widgets::Box* typed = find(typed_in_);
    typed_in_ = typed != nullptr && field_.is_open() ? typed_in_ : std::nullopt;
    const Display& display = modules_->get<Display>();
    using Typing = ui::OnScreenKeyboard::Typing;
    keyboard_.place(display.size(), display.scale(), typed_in_ ? Typing::text : Typing::nothing,
                    controls_->frame().device);
    if (typed != nullptr) {
        const float hidden = typed->rect.high.y + 8 * display.scale() - keyboard_.rect().low.y;
        field_.place(typed->rect.moved({0, keyboard_.is_shown() ? -std::max(hidden, 0.0f) : 0}),
                     typed->style().size.value_or(widgets::usual_text_dp) * display.scale());
    }
    carried_ = find(carried_) != nullptr && !find(carried_)->style().drag.empty() ? carried_
                                                                                  : std::nullopt;

    // A menu that has just opened starts on its first widget, once it has one.
    if (!is_modal()) {
        focused_layer_.clear();
    } else if (const auto first = first_in_menu(); first && first->layer != focused_layer_) {
        focused_layer_ = first->layer;
        find(first)->kind() == widgets::Widget::Kind::field ? click(*first) : focus(*first);
    }
}

std::optional<WidgetScreen::Spot> WidgetScreen::first_in_menu() const {
    if (!is_modal()) {
        return std::nullopt;
    }
    const Layer& front = in_reach().front();
    const auto first = std::ranges::find_if(front.arrangement.boxes, &widgets::Box::can_be_used);
    return first != front.arrangement.boxes.end()
               ? std::optional(Spot{front.name, first->element->identity})
               : std::nullopt;
}

void WidgetScreen::lay_out() {
    layers_.clear();
    const auto* play = modules_->find<PlayScreen>();
    if (play == nullptr || !play->is_open()) {
        return;
    }
    const World& world = simulation_->world();
    const Palette& palette = play->palette();
    RoundFacts::Setting setting{static_cast<double>(world.now() - 1) + simulation_->blend(),
                                Vec2(margin_dp), modules_->find<Menus>() != nullptr};
    for (const Card& card : palette.cards()) {
        if (card.place == Card::Place::top_left) {
            setting.corner.y =
                (palette.rect_of(card).high.y - headroom_in(modules_->get<Display>())) /
                    palette.scale() +
                margin_dp;
        }
    }
    add_own_layer("hud", facts_.for_hud(world, *controls_, setting));
    const InterfaceState& interface = world.systems().interface.now();
    if (!interface.open.empty()) {
        const Datum& game = facts_.of_game(world);
        const Datum& keys = facts_.of_keys(world, *controls_);
        const auto value_of = [&](std::string_view key) {
            const Datum* own = interface.values.all().find(key_.assign(key));
            return own != nullptr ? own : key == "game" ? &game : key == "key" ? &keys : nullptr;
        };
        for (const std::string& name : interface.open) {
            add_layer(PooledText(name), interface.sheets.at(name).sheet, std::cref(value_of));
        }
    }
    if (simulation_->shown() == nullptr && !palette.is_stowed()) {
        add_own_layer("ending", facts_.for_ending(world, setting));
    }
}

void WidgetScreen::after_tick(const World& world) {
    // A game needs no end, and a guest doesn't have the rules to look through.
    if (const auto* open = modules_->find<OpenGame>();
        open != nullptr && open->game() == nullptr && simulation_->decides()) {
        facts_.ask_for_a_goal(world);
    }
    facts_.after_tick(world);
}

void WidgetScreen::add_own_layer(const std::string& name, const Datum* values) {
    if (values == nullptr) {
        return;
    }
    if (own_sheets_.empty()) {
        const std::string text(std::from_range, embedded::round_screens);
        const Datum sheets = or_throw(DataReader().returned(text, "screens.lua"));
        for (const auto& [key, table] : *sheets.entries()) {
            own_sheets_[*key.text()] =
                std::make_shared<const widgets::Sheet>(widgets::Sheet::from(table, *key.text()));
        }
    }
    add_layer(own_name(name), own_sheets_.at(name),
              [&](std::string_view key) { return values->find(key); });
}

void WidgetScreen::add_layer(PooledText name, std::shared_ptr<const widgets::Sheet> sheet,
                             const widgets::Values& values) {
    std::optional<widgets::Element> root = widgets::fill_in(sheet->root, values);
    if (!root) {
        return;
    }
    const Display& display = modules_->get<Display>();
    const Rect area = play_area(*modules_, display);
    const Camera camera = modules_->get<Modes>().camera();
    Layer layer{
        std::move(name), std::move(sheet),
        std::allocate_shared<widgets::Element>(Pooled<widgets::Element>(), *std::move(root))};
    layer.arrangement = widgets::arrange(
        *layer.root,
        {area, play_scale(area, display), *media_, scrolls_[layer.name],
         [&](Vec3 point) { return camera.pixel_of(point, display.size()); }, headroom_in(display)});
    if (!layer.arrangement.boxes.empty()) {
        layers_.push_back(std::move(layer));
    }
}

void WidgetScreen::run_typewriters(float seconds) {
    PooledMap<Spot, Typing> before = std::exchange(typewriters_, {});
    for (const Layer& layer : layers_) {
        for (const widgets::Box& box : layer.arrangement.boxes) {
            if (box.style().typewriter > 0 && box.words) {
                const Spot spot{layer.name, box.element->identity};
                const Typing& was = before[spot];
                typewriters_[spot] = {box.style().text,
                                      std::min((was.text == box.style().text ? was.letters : 0) +
                                                   box.style().typewriter * seconds,
                                               static_cast<float>(box.words->letters))};
            }
        }
    }
}

std::size_t WidgetScreen::letters_shown(const Layer& layer, const widgets::Box& box) const {
    const auto typing = typewriters_.find({layer.name, box.element->identity});
    return typing != typewriters_.end() ? static_cast<std::size_t>(typing->second.letters)
                                        : SIZE_MAX;
}

std::span<const WidgetScreen::Layer> WidgetScreen::in_reach() const {
    const auto modal =
        std::ranges::find_last_if(layers_, [](const Layer& each) { return each.sheet->modal; });
    return modal.empty() ? std::span(layers_) : std::span<const Layer>(modal);
}

bool WidgetScreen::is_modal() const {
    return !layers_.empty() && in_reach().front().sheet->modal;
}

std::optional<WidgetScreen::Spot> WidgetScreen::spot_at(Vec2 pixel,
                                                        bool (*fits)(const widgets::Box&)) const {
    for (const Layer& layer : in_reach() | std::views::reverse) {
        for (const widgets::Box& box : layer.arrangement.boxes | std::views::reverse) {
            if (box.shows_at(pixel) && fits(box)) {
                return Spot{layer.name, box.element->identity};
            }
        }
    }
    return std::nullopt;
}

const widgets::Box* WidgetScreen::find(const std::optional<Spot>& spot) const {
    for (const Layer& layer : layers_) {
        for (const widgets::Box& box : layer.arrangement.boxes) {
            if (spot && box.element->identity == spot->identity && layer.name == spot->layer) {
                return &box;
            }
        }
    }
    return nullptr;
}

bool WidgetScreen::claims(Vec2 pixel) const {
    return carried_ || keyboard_.rect().contains(pixel) ||
           spot_at(pixel,
                   [](const widgets::Box& box) { return box.can_be_used() || box.overflow > 0; });
}

std::optional<Rect> WidgetScreen::under_ring() const {
    const widgets::Box* box = find(hovered_);
    return box != nullptr && !typed_in_ && box->kind() != widgets::Widget::Kind::slider
               ? std::optional(box->rect)
               : std::nullopt;
}

Result<Vec2> WidgetScreen::locate_picture(std::string_view id) {
    constexpr std::string_view key_prefix = "ui.key:";
    if (const auto key = id.starts_with(key_prefix) ? keyboard_.locate(id.substr(key_prefix.size()))
                                                    : std::nullopt) {
        return *key;
    }
    for (const Layer& layer : in_reach() | std::views::reverse) {
        for (const widgets::Box& box : layer.arrangement.boxes) {
            const std::string name = "ui." + box.id();
            if (!box.id().empty() &&
                (id == name || id == fmt::format("{}.{}", name, box.element->index))) {
                const Spot spot{layer.name, box.element->identity};
                focus(spot);
                return find(spot)->rect.centre();
            }
        }
    }
    return fail(
        {.sentence = "No screen has a widget called " + in_quotes(id) + ".",
         .detail = id.starts_with("ui.") ? "It goes by its `id`, and must be showing." : ""});
}

} // namespace romp
