#include "screens/play/play_screen.hpp"

#include "app/settings/preferences.hpp"
#include "assets/toys/garden.hpp"
#include "base/text.hpp"
#include "game/players/permission.hpp"
#include "screens/look/play_area.hpp"
#include "screens/rewind/rewinder.hpp"

namespace romp {
namespace {

constexpr float news_seconds = 3;

} // namespace

void PlayScreen::start(Modules& modules) {
    modules_ = &modules;
    display_ = &modules.get<Display>();
    controls_ = &modules.get<Controls>();
    simulation_ = &modules.get<Simulation>();
    modes_ = &modules.get<Modes>();
    enter();
}

void PlayScreen::enter() {
    const World& world = simulation_->world();
    if (const Spawn& spawn = world.level().settings.spawn; spawn != Spawn{}) {
        camera_.stand_at(spawn.position, from_degrees(spawn.facing));
    }
    view_sent_.reset();
    restock();
    lay_out();
    take_note(world);
}

void PlayScreen::leave() {
    if (auto* rewinder = modules_->find<Rewinder>(); rewinder != nullptr && rewinder->is_open()) {
        rewinder->toggle();
    }
    cancel_press();
    take_up(*palette_.find("grab"));
    hovered_ = nullptr;
    walks_on_entering_ = walks_on_entering_ || walk_.is_on();
}

void PlayScreen::after_jump(const World& world) {
    walk_.after_tick(world, simulation_->player());
    view_sent_.reset();
}

void PlayScreen::after_opening(const World& /*world*/) {
    newest_ = nullptr;
    owner_ = Owner::nobody;
    markers_ = {};
    camera_ = {};
    walks_on_entering_ = walks_on_entering_ || walk_.is_on();
    if (is_open()) {
        enter();
    }
    restock();
    take_up(*palette_.find("grab"));
}

void PlayScreen::react(float seconds) {
    if (!is_open()) {
        return;
    }
    const InputFrame& input = controls_->frame();
    seconds_ += seconds;
    news_seconds_left_ -= seconds;
    if (const World& world = simulation_->world();
        blocks_revision_ != world.blocks().revision() || pinned_ != world.level().settings.pinned ||
        hidden_toys_ != preferences_of(*modules_).locks.hidden_toys || stock_ != stock()) {
        restock();
    }
    lay_out();
    palette_.advance(seconds);
    match_hand();
    const auto* looker = modules_->find<Looker>();
    const bool has_controls = looker == nullptr || !looker->has_controls();
    stage_camera_.follow(simulation_->world().systems().theatre.now(), simulation_->blend(),
                         seconds);

    for (const Happening& happening : input.happenings) {
        if (modes_->has_just_switched()) {
            return;
        }
        const Vec2 pixel = aims_ahead() ? palette_.view() / 2.0f : happening.position;
        switch (happening.kind) {
        case Happening::Kind::moved:
            on_move(pixel);
            break;
        case Happening::Kind::pressed:
            on_press(pixel);
            break;
        case Happening::Kind::released:
            on_release(pixel);
            break;
        case Happening::Kind::cancelled:
            cancel_press();
            break;
        case Happening::Kind::action:
            if (has_controls && !on_walk_action(happening.action)) {
                on_action(happening.action, pixel);
            }
            break;
        }
        put_away_if_spent();
    }

    steer_camera(input, has_controls, seconds);
    hover(input);
    was_rewinding_ = is_rewinding();
    Aim aim = aim_at(aims_ahead() ? palette_.view() / 2.0f : input.pointer);
    aim.in_world = aim.in_world && (input.has_pointer || aims_ahead());
    markers_ = tool_->update(aim);
    if (walk_.is_on()) {
        // The tool is in the player's hand, and not at the pointer.
        markers_.glowing = markers_.bat ? ThingId::none : markers_.glowing;
        markers_.bat.reset();
        markers_.unseen = walk_.camera().hides_player() && !stage_camera_.is_held()
                              ? simulation_->player().avatar.thing()
                              : ThingId::none;
    }
}

Stock PlayScreen::stock() const {
    const Round& round = simulation_->world().systems().rules.now();
    const bool has_toys = !round.on || round.style == RoundStyle::toys;
    const bool is_lone = round.game.levels.empty() && round.on;
    // A round has no room for cards that a guest can't use. Among the toys they are dimmed.
    const Player& player = simulation_->player();
    const bool is_editing = modes_->has(Mode::build) && (has_toys || player.may(Right::build));
    const auto* looker = modules_->find<Looker>();
    return {.toys = has_toys,
            .look = looker != nullptr && looker->can_open() &&
                    (has_toys || (is_editing && !is_lone && player.may(Right::script))),
            .rewind = (has_toys || is_editing) && modules_->find<Rewinder>() != nullptr &&
                      simulation_->decides(),
            .build = is_editing && (has_toys || !is_lone),
            .stop = is_lone && is_editing && !has_toys};
}

void PlayScreen::restock() {
    const World& world = simulation_->world();
    const Card was_chosen = chosen_ != nullptr ? *chosen_ : Card{};
    const std::string last_tool = last_tool_ != nullptr ? last_tool_->id : "";
    blocks_revision_ = world.blocks().revision();
    pinned_ = world.level().settings.pinned;
    hidden_toys_ = preferences_of(*modules_).locks.hidden_toys;
    const bool changes_hands = std::exchange(stock_, stock()).toys != stock().toys;
    palette_.restock(play_cards(world.blocks(), shelf_, pinned_, hidden_toys_, stock_));

    const auto find_again = [&](const std::string& id) {
        const Card* card = palette_.find(id);
        return card != nullptr && card->take_up ? card : palette_.find("grab");
    };
    hovered_ = nullptr;
    last_tool_ = find_again(last_tool);
    chosen_ = find_again(was_chosen.id);
    if (changes_hands) {
        owner_ = Owner::nobody;
        take_up(card_in_hand());
    } else if (chosen_->id != was_chosen.id || chosen_->block != was_chosen.block) {
        take_up(*chosen_);
    }
    // Those that the user's folder had from the start, or before this player came, are no news.
    const bool may_be_news = world.now() > 1 && !known_cards_.empty() && !changes_hands;
    for (const Card& card : palette_.cards()) {
        if (known_cards_.insert(card.id).second && may_be_news && card.is_in_row()) {
            palette_.bring_into_view(card);
        }
    }
}

void PlayScreen::lay_out() {
    const Rect area = play_area(*modules_, *display_);
    const bool has_moved = area.size() != palette_.view();
    palette_.lay_out(area.size(), play_scale(area, *display_),
                     {.is_split = display_->is_shared(),
                      .has_look = area.size() != display_->size(),
                      .is_above_look = area.size().y < display_->size().y,
                      .has_walker = walk_.is_on()});
    palette_.stow(is_rewinding());
    // As Look slides in, the toy that it has open stays at hand to be tried.
    const auto* looker = modules_->find<Looker>();
    const ScriptKey* opened = has_moved && looker != nullptr ? looker->opened() : nullptr;
    if (const Card* card = opened != nullptr ? palette_.find(opened->name) : nullptr) {
        palette_.bring_into_view(*card);
    }
}

void PlayScreen::hover(const InputFrame& input) {
    const bool hovers = input.has_pointer && !is_claimed(input.pointer) &&
                        (owner_ == Owner::nobody || owner_ == Owner::palette);
    const Card* hovered = aims_ahead() ? palette_.find(browsed_)
                          : hovers     ? palette_.card_at(input.pointer)
                                       : nullptr;
    if (std::exchange(hovered_, hovered) != hovered && hovered != nullptr && !input.pointer_down) {
        sound(Cue::tick);
    }
}

bool PlayScreen::is_rewinding() const {
    const auto* rewinder = modules_->find<Rewinder>();
    return rewinder != nullptr && rewinder->is_open();
}

Camera PlayScreen::camera() const {
    // It looks through the middle of the play area, and takes in as much as a window that size.
    const Vec2 view = display_->size();
    const Vec2 area = palette_.view();
    Camera camera = walk_.is_on() ? walk_.camera().camera() : camera_.camera();
    camera.field_of_view += preferences_of(*modules_).widening();
    camera = stage_camera_.over(camera);
    if (area != view) {
        const float widening = std::min(view.x, view.y) / std::min(area.x, area.y);
        camera.field_of_view = 2 * std::atan(widening * std::tan(camera.field_of_view / 2));
        camera.shift = Vec2(area.x, palette_.is_cramped() ? palette_.top() : area.y) / view - 1.0f;
    }
    return camera;
}

void PlayScreen::after_tick(const World& world) {
    take_note(world);
    // The level's scripts have had a tick in which to start the walk their own way.
    if (is_open() && std::exchange(walks_on_entering_, false) && !walk_.is_on()) {
        start_or_stop_walking();
    }
}

void PlayScreen::take_note(const World& world) {
    walk_.after_tick(world, simulation_->player());
    for (const Event& event : world.events()) {
        facts_.has_played = facts_.has_played || event.kind == Event::Kind::swung ||
                            event.kind == Event::Kind::sounded || event.kind == Event::Kind::said;
        if (event.kind == Event::Kind::placed) {
            camera_.allow(event.point);
            if (event.player == simulation_->me() && !walk_.is_on() &&
                world.things().find(event.thing) != nullptr) {
                camera_.back_away_from(world.bounds(event.thing));
            }
        }
        if (event.kind == Event::Kind::cleared &&
            glm::length(camera_.camera().target) > open_lawn_metres) {
            camera_ = {};
        }
        if (is_news(event.kind) &&
            (event.player == PlayerId::none || event.player == simulation_->me())) {
            facts_.news = event.kind;
            news_seconds_left_ = news_seconds;
        }
    }
    facts_.has_played = facts_.has_played || !world.systems().panels.all().empty();
    const int down = world.creatures().count_down();
    facts_.any_things = !world.things().all().empty();
    facts_.anyone_down = down > 0;
    facts_.anyone_standing = std::cmp_greater(world.creatures().all().size(), down);
}

Result<Vec2> PlayScreen::locate_picture(std::string_view id) {
    if (!is_open()) {
        return fail({.sentence = "Play isn't open."});
    }
    const Card* card = palette_.find(id);
    if (palette_.is_bare() && (card == nullptr || card->is_in_row())) {
        return fail(
            {.sentence = "No picture called " + in_quotes(id) + " is showing during a round."});
    }
    if (card == nullptr) {
        std::string known;
        for (const Card& each : palette_.cards()) {
            known += (known.empty() ? "" : ", ") + each.id;
        }
        return fail({.sentence = "There is no picture called " + in_quotes(id) +
                                 ". There are: " + known + "."});
    }
    lay_out();
    if (palette_.is_stowed() && (card->is_in_row() || card->place == Card::Place::chest)) {
        modules_->get<Rewinder>().toggle();
        lay_out();
    }
    palette_.bring_into_view(*card);
    if (palette_.is_cramped() && !card->is_in_row() && card->place != Card::Place::chest) {
        return fail({.sentence = "Look leaves no room for " + in_quotes(id) + " in this window."});
    }
    return palette_.rect_of(*card).centre();
}

Result<Vec2> PlayScreen::locate_world(Vec3 point) {
    const auto pixel = is_open() ? camera().pixel_of(point, display_->size()) : std::nullopt;
    if (!pixel) {
        return fail({.sentence = "That point is behind the camera."});
    }
    return *pixel;
}

bool PlayScreen::is_useful(const Card& card) const {
    return simulation_->player().may(right_needed(card)) &&
           card.is_useful(simulation_->world(), simulation_->me());
}

std::optional<Vec3> PlayScreen::pointed_at() const {
    const InputFrame& input = controls_->frame();
    const Aim aim = aim_at(input.pointer);
    return input.has_pointer && aim.in_world && !walk_.is_on()
               ? std::optional(aim.pick_or_air().point)
               : std::nullopt;
}

bool PlayScreen::has_empty_hands() const {
    const bool is_bare = chosen_->id == "grab" || (!stock_.toys && chosen_->is_in_row());
    return is_bare && owner_ == Owner::nobody && !is_rewinding();
}

PooledText PlayScreen::hint() const {
    if (!stock_.toys && !is_rewinding() && chosen_->is_in_row()) {
        return round_hint();
    }
    if (const Player& player = simulation_->player();
        simulation_->world().players().is_here(player.id)) {
        // All that there is to do on an empty lawn is to put something on it.
        const bool is_idle = !facts_.any_things && has_empty_hands() && player.may(Right::play);
        if (const Right needed = is_idle ? Right::build : right_needed(*chosen_);
            !player.may(needed)) {
            return PooledText(refusal_of(needed));
        }
    }
    return walk_.is_on() && !is_rewinding() ? walk_hint() : PooledText(hint_for(facts()));
}

HintFacts PlayScreen::facts() const {
    HintFacts facts = facts_;
    facts.device = controls_->frame().device;
    facts.holding = owner_ == Owner::pulled_card && chosen_->kind == Card::Kind::toy
                        ? HintFacts::Holding::toy_from_palette
                        : tool_->holding(simulation_->player());
    facts.over_pictures = palette_.covers(controls_->frame().pointer);
    if (news_seconds_left_ <= 0) {
        facts.news.reset();
    }
    facts.rewinding = is_rewinding();
    const Block* busy_with = seconds_ < newest_until_ ? newest_ : nullptr;
    if (hovered_ != nullptr && hovered_ != chosen_ && hovered_->is_in_row()) {
        busy_with = hovered_->block;
    } else if (chosen_->block != nullptr) {
        busy_with = chosen_->kind == Card::Kind::tool ? chosen_->block : nullptr;
    }
    // The first toys need no explaining.
    if (busy_with != nullptr && busy_with->drawer != drawer_names.front() &&
        !busy_with->drawer.empty()) {
        facts.summary = summary_of(*busy_with);
    }
    return facts;
}

Aim PlayScreen::aim_at(Vec2 pixel) const {
    return {.simulation = *simulation_,
            .camera = camera(),
            .view = display_->size(),
            .scale = display_->scale(),
            .device = controls_->frame().device,
            .pixel = pixel,
            .in_world = !palette_.covers(pixel) && !is_claimed(pixel),
            .over_pictures = palette_.covers(pixel),
            .seconds = seconds_,
            .looker = modules_->find<Looker>(),
            .head_start = walk_.is_on() ? walk_.camera().distance() + 0.4f : 0};
}

bool PlayScreen::is_claimed(Vec2 pixel) const {
    bool claimed = false;
    modules_->each<PointerClaim>(
        [&](const PointerClaim& claim) { claimed = claimed || claim.claims(pixel); });
    const auto* rewinder = modules_->find<Rewinder>();
    return claimed || (rewinder != nullptr && rewinder->covers(pixel));
}

} // namespace romp
