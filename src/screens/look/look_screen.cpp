#include "screens/look/look_screen.hpp"

#include "app/modules/simulation.hpp"
#include "app/modules/speakers.hpp"
#include "app/modules/toy_keeper.hpp"
#include "app/playstation/console_target.hpp"
#include "base/text.hpp"
#include "game/api/gameplay_api.hpp"
#include "screens/look/panel/panel.hpp"

namespace romp {
namespace {

constexpr float slide_seconds = 0.22f;
constexpr std::ptrdiff_t console_lines = 8;

look::Document::Source source_of(const World& world, const ScriptKey& key) {
    const Script* kept = world.level().scripts.find(key);
    return {world.scripts().text_of(key), kept != nullptr ? kept->layout : "",
            kept != nullptr && !kept->borrowed};
}

const Block* block_of(const World& world, const ScriptKey& key) {
    if (const Thing* thing = world.things().all().find(key.thing)) {
        return thing->block;
    }
    if (const Placement* placed = world.level().things.find(key.thing)) {
        return world.blocks().find(placed->block, placed->asset);
    }
    return key.owner == ScriptKey::Owner::block ? world.blocks().find(key.name) : nullptr;
}

Result<ScriptKey> key_named(const std::string& name, const Blocks& blocks) {
    if (const Block* block = blocks.find(name)) {
        return ScriptKey::of_block(block->id);
    }
    if (name == ScriptKey::of_level().name) {
        return ScriptKey::of_level();
    }
    return fail({.sentence = "There is no block called " + in_quotes(name) + " to look inside.",
                 .source = "--look"});
}

} // namespace

LookScreen::LookScreen(std::optional<std::string> first) : first_(std::move(first)) {}

LookScreen::~LookScreen() = default;

void LookScreen::start(Modules& modules) {
    modules_ = &modules;
    display_ = &modules.get<Display>();
    controls_ = &modules.get<Controls>();
    simulation_ = &modules.get<Simulation>();
    open_first();
}

// Blocks from the player's own folder exist only after the first tick.
void LookScreen::open_first() {
    if (!first_) {
        return;
    }
    const Result<ScriptKey> key = key_named(*first_, simulation_->world().blocks());
    if (key) {
        first_.reset();
        shown_ = 1;
        open(*key);
    } else if (simulation_->world().now() > 0) {
        first_.reset();
        modules_->log().error(key.error());
    }
}

void LookScreen::react(float seconds) {
    const InputFrame& input = controls_->frame();
    open_first();
    shown_ = approach(shown_, key_ ? 1 : 0, seconds / slide_seconds);
    widened_ = approach(widened_, wide_ ? 1 : 0, seconds / slide_seconds);
    if (!key_ && shown_ == 0) {
        panel_.reset();
    }
    has_controls_ = has_context_;
    if (panel_) {
        place_panel();
    }
    if (key_) {
        listen_to_world();
    }
    if (key_) {
        // Esc and B close the panel wherever the pointer is, and leave the toy in the hand.
        has_controls_ = has_controls_ || claims(input.pointer) ||
                        std::ranges::any_of(input.happenings, [](const Happening& happening) {
                            return happening.is(Action::put_back) || happening.is(Action::close);
                        });
        panel_->react(input, seconds);
        grant_requests();
    }
    claim_controls();
}

void LookScreen::open(const ScriptKey& key) {
    if (key_) {
        panel_->put_down();
        grant_requests();
    }
    const World& world = simulation_->world();
    key_ = key;
    const Block* block = block_of(world, key);
    title_ = "Lawn";
    subtitle_ = key.owner == ScriptKey::Owner::thing ? "just this one"
                : block != nullptr                   ? "every one"
                                                     : "the whole game";
    const bool has_me = block != nullptr && block->kind != Block::Kind::tool;
    panel_ = std::make_unique<look::Panel>(look::Panel::Owner{key, has_me, block != nullptr},
                                           source_of(world, key), gameplay_api(),
                                           controls_->clipboard());
    heard_.reset();
    console_shown_.clear();
    blocks_listed_.reset();
    list_blocks();
    simulation_->watch(key);
    sound(Cue::whoosh);

    // It is laid out first as it will be when it has arrived, since that is what to aim the ring
    // at.
    const float shown = std::exchange(shown_, 1);
    place_panel();
    if (controls_->frame().device == Device::pad) {
        controls_->guide_ring(panel_->first_stop());
    }
    shown_ = shown;
    place_panel();
    controls_->ask_for(InputContext::look);
}

void LookScreen::close() {
    if (!std::exchange(key_, std::nullopt)) {
        return;
    }
    panel_->put_down();
    grant_requests();
    wide_ = false;
    simulation_->watch(std::nullopt);
    sound(Cue::whoosh);
    if (controls_->frame().device == Device::pad) {
        controls_->guide_ring(display_->size() / 2.0f);
    }
}

void LookScreen::after_opening(const World& /*world*/) {
    key_.reset();
    panel_.reset();
    shown_ = 0;
}

Rect LookScreen::play_area() const {
    const Vec2 view = display_->size();
    return look::beside(look::panel_rect(view, display_->scale(), eased(0, 1, shown_), 0), view);
}

bool LookScreen::covers(Vec2 pixel) const {
    return key_ && panel_->covers(pixel);
}

bool LookScreen::claims(Vec2 pixel) const {
    const Rect arrived = look::panel_rect(display_->size(), display_->scale(), 1, 0);
    return key_ && (panel_->covers(pixel) || arrived.contains(pixel));
}

Result<Vec2> LookScreen::locate_picture(std::string_view id) {
    if (!key_ || !id.starts_with("look.")) {
        return fail({.sentence = "Look inside isn't open.",
                     .detail = id.starts_with("look.") ? "Use the Look picture, or --look." : ""});
    }
    shown_ = 1;
    widened_ = wide_ ? 1 : 0;
    place_panel();
    return panel_->locate(id);
}

void LookScreen::listen_to_world() {
    const World& world = simulation_->world();
    // A bomb that has gone off is still the level's.
    if (key_->owner == ScriptKey::Owner::thing && block_of(world, *key_) == nullptr) {
        return close();
    }
    // After a rewind, the world has its old script for a moment.
    if (!simulation_->has_script_edits()) {
        const auto* target = modules_->find<ConsoleTarget>();
        const std::optional<Error> error = world.scripts().error_of(*key_).or_else(
            [&] { return target != nullptr ? target->error_of(*key_) : std::nullopt; });
        const std::array revisions{simulation_->revision(), world.scripts().revision(),
                                   world.blocks().revision()};
        if (!heard_ || heard_->revisions != revisions || heard_->at > world.now()) {
            heard_ = {revisions, source_of(world, *key_)};
        }
        heard_->at = world.now();
        panel_->follow(heard_->source, error ? &*error : nullptr);
    }
    if (panel_->shows_lua()) {
        const std::deque<ConsoleLine>& console = world.scripts().console();
        const std::ranges::subrange last(
            console.end() - std::min(std::ssize(console), console_lines), console.end());
        if (!std::ranges::equal(last, console_shown_, {}, &ConsoleLine::text, &ConsoleLine::text)) {
            console_shown_.assign_range(last);
            panel_->set_console(console_shown_);
        }
    }
    list_blocks();
}

void LookScreen::list_blocks() {
    const Blocks& blocks = simulation_->world().blocks();
    if (std::exchange(blocks_listed_, blocks.revision()) == blocks.revision()) {
        return;
    }
    std::vector<std::string> ids;
    for (const Block& each : blocks.all()) {
        if (each.kind != Block::Kind::tool && !std::ranges::contains(ids, each.id)) {
            ids.push_back(each.id);
        }
    }
    panel_->set_block_ids(std::move(ids));
    title_ = block() != nullptr ? block()->label : title_;
}

const Block* LookScreen::block() const {
    return panel_ ? block_of(simulation_->world(), panel_->document().key()) : nullptr;
}

void LookScreen::place_panel() {
    const Vec2 view = display_->size();
    const float dp = display_->scale();
    panel_->place(look::panel_rect(view, dp, eased(0, 1, shown_), eased(0, 1, widened_)), view, dp,
                  wide_);
}

void LookScreen::grant_requests() {
    look::Panel::Requests requests = panel_->take_requests();
    for (Command& command : requests.commands) {
        simulation_->send(std::move(command));
    }
    if (!requests.cues.empty()) {
        sound(requests.cues.back());
    }
    if (requests.ring_to) {
        controls_->guide_ring(*requests.ring_to);
    }
    if (requests.deed == look::Deed::close) {
        close();
    } else if (requests.deed == look::Deed::keep) {
        panel_->answer(modules_->get<ToyKeeper>().keep(*key_).transform([](auto&&...) {}),
                       "Kept! It has a picture of its own now.");
    } else if (requests.deed) {
        wide_ = requests.deed == look::Deed::widen;
    }
}

void LookScreen::claim_controls() {
    const bool typing = key_ && panel_->is_typing();
    has_context_ = key_ && (typing || panel_->has_press() || claims(controls_->frame().pointer));
    if (has_context_) {
        controls_->ask_for(InputContext::look);
    }
    if (typing) {
        controls_->ask_to_type();
    }
}

void LookScreen::sound(Cue cue) const {
    if (auto* speakers = modules_->find<Speakers>()) {
        speakers->play({.cue = cue});
    }
}

} // namespace romp
