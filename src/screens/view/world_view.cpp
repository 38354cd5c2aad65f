#include "screens/view/world_view.hpp"

#include "app/settings/preferences.hpp"
#include "game/land/land.hpp"
#include "game/sky/sky.hpp"
#include "game/water/waters.hpp"
#include "screens/goo/goo_view.hpp"
#include "screens/land/covered_lawn.hpp"
#include "screens/matter/matter_effects.hpp"
#include "screens/sky/sky_view.hpp"
#include "screens/sofa/split.hpp"
#include "screens/together/name_tag.hpp"
#include "screens/view/outlook.hpp"
#include "terrain/relief.hpp"

namespace romp {
namespace {

struct HitTuning {
    float hold_seconds = 0.075f;
    float jolt_seconds = 0.25f;
    float jolt_angle = 0.006f;
};

constexpr HitTuning hit_tuning;

bool jolts(const Event& event) {
    return event.kind == Event::Kind::hit || event.kind == Event::Kind::broke ||
           (event.kind == Event::Kind::effect && event.text == "blast");
}

constexpr int player_colours = 8;

/// With the other builders' selections in their colours.
Markers with_claims(Markers markers, const World& world, PlayerId me, DrawList& list) {
    for (const Player* other : world.players().all()) {
        const auto colour = static_cast<std::uint8_t>(1 + (other->number() - 1) % player_colours);
        const std::uint32_t hex = ink_of(other->id).hex;
        list.outline_colours.at(colour) = Vec3(hex >> 16, hex >> 8 & 0xff, hex & 0xff) / 255.0f;
        for (const ThingId id :
             other->id != me ? std::span(other->pointing.selection) : std::span<const ThingId>()) {
            markers.claimed[id] = colour;
        }
    }
    return markers;
}

} // namespace

WorldView::WorldView(ToyShelf& shelf) : shelf_(shelf) {}

WorldView::~WorldView() = default;

void WorldView::start(Modules& modules) {
    modules_ = &modules;
    simulation_ = &modules.get<Simulation>();
    picture_ = &modules.get<Picture>();
    first_outlook_ = std::make_unique<Outlook>(modules, cast_);
    puppets_.follow(simulation_->world());
}

void WorldView::after_tick(const World& world) {
    worn_.share(world.systems().fractures);
    foresight_.follow(world);
    effects_.follow(world);
    show_matter(world, effects_);
    show_splashes(world, effects_);
    puppets_.follow(world);
    gear_.follow(world);
    if (std::ranges::any_of(world.events(), jolts) &&
        seconds_since_hit_ > hit_tuning.jolt_seconds && !preferences_of(*modules_).reduced_motion) {
        seconds_since_hit_ = 0;
        simulation_->hold(hit_tuning.hold_seconds);
    }
}

void WorldView::after_jump(const World& world) {
    puppets_.start_again(world);
    gear_.follow(world);
    effects_.go_back(world);
}

void WorldView::after_opening(const World& world) {
    effects_.clear();
    land_.start_afresh();
    after_jump(world);
}

void WorldView::advance(float seconds) {
    seconds_since_hit_ += seconds;
    // Stars keep flying while a hit holds the world still.
    if (seconds_since_hit_ < hit_tuning.jolt_seconds && simulation_->seconds_passed() == 0 &&
        !simulation_->is_paused() && past() == nullptr) {
        effects_.hurry_bursts(seconds);
    }
    advance(*first_outlook_, seconds);
}

void WorldView::advance(Outlook& outlook, float seconds) const {
    outlook.held.advance(seconds, outlook.markers(), simulation_->world(), simulation_->player(),
                         simulation_->blend());
}

void WorldView::compose() {
    land_.set_views(modules_->get<Display>().is_shared() ? most_seats : 1);
    compose(*first_outlook_);
}

void WorldView::compose(Outlook& outlook) {
    if (const auto* director = outlook.modules.find<Director>()) {
        outlook.camera = director->camera();
    }
    DrawList& list = picture_->list();
    const float blend = simulation_->blend();
    const float jolt =
        progress(hit_tuning.jolt_seconds, 0, seconds_since_hit_) * sine(60 * seconds_since_hit_);
    list.camera = outlook.camera;
    list.grid_step = outlook.markers().grid_step;
    if (const Moment* moment = past()) {
        paint(list, *moment, outlook, &picture_->canvas());
        return;
    }
    list.camera.target.y +=
        jolt * hit_tuning.jolt_angle * glm::distance(outlook.camera.eye, outlook.camera.target);
    list.seconds =
        std::max(seconds_in(simulation_->world().now()) + (blend - 1) * tick_seconds, 0.0f);

    const World& world = simulation_->world();
    const bool builds_in_company = world.editor().is_building() && world.players().all().size() > 1;
    const Markers shared = builds_in_company
                               ? with_claims(outlook.markers(), world, simulation_->me(), list)
                               : Markers{};
    const Markers& wanted = builds_in_company ? shared : outlook.markers();
    Finishes finishes(shelf_, world.settings().grounds);
    puppets_.catch_up(world);
    const Show& show = world.systems().show;
    const PlaceFinder places = puppets_.place_finder(blend);
    puppets_.draw(list, world.systems().joints.all(), blend, wanted, finishes,
                  draw_marks(list, show.marks(), places));
    previews_.draw(list, wanted.previews, world.blocks(), finishes);
    outlook.held.draw(list, wanted, world, simulation_->player());
    draw_players(list, outlook.held);
    effects_.draw(list, world.now(), blend);
    draw_liquids(list, *world.systems().goo, blend);
    draw_sprite_pictures(list, show.sprites(), places);
    draw_sky(list, *world.systems().sky->forecast(), world.settings().grounds,
             preferences_of(*modules_).reduced_motion);
    draw_grounds(list, world.systems().land->now());
    outlook.water.draw(list, world.systems().waters->now(), world.systems().land->now(),
                       (static_cast<double>(world.now()) + blend - 1) / ticks_per_second);

    const Display& display = outlook.modules.get<Display>();
    draw_sprite_words(picture_->canvas(), display.size(), list, show.sprites(), places);
    draw_name_tags(picture_->canvas(), puppets_.name_tags(), list.camera, display.size(),
                   display.scale());
}

void WorldView::draw_players(DrawList& list, const HeldThings& held) const {
    const World& world = simulation_->world();
    for (const Player* player : world.players().all()) {
        gear_.draw(list, world, *player, simulation_->blend());
        if (player->id != simulation_->me()) {
            held.draw_anothers(list, world, *player, simulation_->blend());
        }
    }
}

void WorldView::paint(DrawList& list, const Moment& moment) const {
    paint(list, moment, *first_outlook_, nullptr);
}

void WorldView::paint(DrawList& list, const Moment& moment, Outlook& outlook,
                      Canvas* canvas) const {
    list.seconds = seconds_in(moment.tick);
    EffectsView none;
    Puppets posed(cast_, worn_, none);
    posed.show(moment);
    Finishes finishes(shelf_, simulation_->world().settings().grounds);
    const PlaceFinder places = posed.place_finder(1);
    posed.draw(list, moment.joints, 1, outlook.no_markers, finishes,
               draw_marks(list, moment.marks, places));
    effects_.draw(list, moment.tick, 1);
    draw_liquids(list, *simulation_->world().systems().goo, moment.spill.get());
    draw_sprite_pictures(list, moment.sprites, places);
    if (canvas != nullptr) {
        draw_sprite_words(*canvas, outlook.modules.get<Display>().size(), list, moment.sprites,
                          places);
    }
    for (const SwingInProgress& swing : moment.swings) {
        outlook.held.draw_swing(list, swing, moment.tick, simulation_->world().blocks());
    }
    draw_sky(list, *moment.sky, simulation_->world().settings().grounds, true);
    draw_grounds(list, moment.land);
    outlook.water.draw(list, moment.water, moment.land,
                       static_cast<double>(moment.tick) / ticks_per_second);
}

std::span<const LastingSound> WorldView::lasting_sounds() const {
    const bool is_still = simulation_->is_paused() || past() != nullptr;
    return is_still ? std::span<const LastingSound>() : effects_.sounds();
}

const Moment* WorldView::past() const {
    const auto* rewinder = modules_->find<Rewinder>();
    return rewinder != nullptr ? rewinder->shown() : nullptr;
}

void WorldView::draw_grounds(DrawList& list, const Landscape& land) const {
    const Settings& settings = simulation_->world().settings();
    const CoveredLawn covered(list.instances);
    land_.draw(list, land, simulation_->world(), *modules_);
    if (!settings.grounds.garden || endless_terrain(land) != TerrainId::none) {
        return;
    }
    const float darkness = list.weather ? list.weather->atmosphere.sky.stars : 0;
    for (const Scenery& each : garden_.get()) {
        if (Mat4 transform = each.transform;
            !covered.smothers(Vec3(transform[3])) && seat_on(land, transform)) {
            list.instances.push_back({.model = each.model.get(),
                                      .transform = transform,
                                      .tint = each.tint,
                                      .glow = each.night_glow * darkness,
                                      .casts_shadow = each.casts_shadow});
        }
    }
}

} // namespace romp
