// `Avatar`: coming, going and getting about.
#include "game/walk/avatar.hpp"

#include "game/creatures/walking.hpp"
#include "game/landing.hpp"

namespace romp {
namespace {

constexpr struct {
    std::string_view block = "person";
    std::uint32_t variant = 3; ///< The first player's. The others have the next ones.
    float agility = 2.6f;
    float fastest_walk = 2.1f;
    float crouching_share = 0.55f; ///< Of their walking speed.
    float jump_grace_seconds = 0.13f;
    Vec3 dismount{4.6f, 4, 0}; ///< A rider jumps to their left, to land clear.
    float lying_seconds = 1.4f;
    /// After this long in the air they bend their knees as they land.
    float hard_landing_seconds = 0.35f;
    float landing_seconds = 0.18f;
    float landing_crouch = 0.7f;
    /// After using a tool they go on facing the way that they look for this long.
    float aiming_seconds = 0.5f;
} avatar_tuning;

} // namespace

Avatar::Avatar(PlayerId player, const Blocks& blocks, Things& things, Creatures& creatures,
               Bat& bat, Physics& physics, Journal& journal)
    : player_(player), blocks_(blocks), things_(things), creatures_(creatures), bat_(bat),
      physics_(physics), journal_(journal) {}

std::string_view Avatar::doing() const {
    const Creature& body = creature();
    if (body.state() != Creature::State::standing) {
        return body.state() == Creature::State::staggering ? "staggering" : "down";
    }
    if (body.perch) {
        return "riding";
    }
    if (state_.clamber) {
        return state_.clamber->kind == Clamber::Kind::vault ? "vaulting" : "climbing";
    }
    if (body.soaking && body.soaking->swimming) {
        return state_.crouching ? "diving" : "swimming";
    }
    if (!body.legwork.grounded) {
        const float rising = physics_.velocity(things_.at(state_.thing).body).linear.y;
        return rising > 0 ? "jumping" : "falling";
    }
    if (state_.crouching || is_within(state_.landed_at, avatar_tuning.landing_seconds)) {
        return state_.crouching ? "crouching" : "landing";
    }
    if (body.legwork.drive == Vec3()) {
        return "standing";
    }
    return body.stride.gait() == Gait::run ? "running" : "walking";
}

void Avatar::obey(const command::Walk& walk) {
    if (walk.on == state_.walking) {
        return;
    }
    things_.remove(state_.thing);
    // One who isn't walking holds only what they have been given to arrive with.
    Gear given = std::move(state_.gear);
    state_ = {.walking = walk.on,
              .place = walk.position,
              .stroll = {.yaw = walk.yaw},
              .speeds = state_.speeds,
              .first_person = state_.first_person};
    if (walk.on) {
        state_.gear = std::move(given);
        arrive(walk.yaw);
    }
}

void Avatar::return_to(Vec3 place, float yaw) {
    if (const ThingId id = state_.thing; id != ThingId::none) {
        things_.remove(id);
        state_.place = place;
        state_.stroll = {.yaw = yaw};
        state_.crouching = false;
        arrive(yaw, id);
    }
}

void Avatar::cheer() {
    if (state_.thing != ThingId::none) {
        creatures_.look_at(state_.thing);
        creatures_.wave(state_.thing);
    }
}

void Avatar::arrive(float yaw, ThingId again) {
    const Block* block = blocks_.find(avatar_tuning.block);
    if (block == nullptr || block->kind != Block::Kind::person || !things_.has_room_for(1)) {
        state_.walking = false;
        return;
    }
    state_.place = Landing(physics_, *block, unturned).free_near(state_.place);
    Placement placement{.block = block->id,
                        .variant = avatar_tuning.variant + std::to_underlying(player_) - 1};
    placement.move_to(state_.place, yaw);
    state_.thing = again != ThingId::none ? again : things_.next_id();
    state_.arrived_at = journal_.now();
    state_.touched_at = journal_.now();
    things_.add(state_.thing, placement);
    creatures_.look_away(state_.thing);
}

bool Avatar::obey(const command::Deed& deed) {
    using enum command::Deed::Kind;
    if (state_.thing == ThingId::none || state_.held_still) {
        return false;
    }
    switch (deed.kind) {
    case jump:
        state_.jump_asked_at = journal_.now();
        return true;
    case crouch:
        state_.crouching = !state_.crouching;
        return true;
    case swap_view:
        state_.first_person = !state_.first_person;
        return true;
    case pick_up: {
        const Gear::Lying* lying = state_.gear.near(state_.place);
        return lying != nullptr && !creature().is_down() && give(lying->tool);
    }
    case put_down:
        state_.gear.take({}, stand());
        return true;
    case use:
        return use_tool();
    case fetch:
        if (!is_tool(deed.tool) || deed.tool == state_.gear.held()) {
            return false;
        }
        state_.gear.drop(deed.tool, stand());
        return true;
    }
    return false;
}

void Avatar::review(ThingId id) {
    if (id == state_.thing && things_.at(id).block->kind != Block::Kind::person) {
        state_ = {};
    }
}

void Avatar::forget(ThingId id) {
    if (id == state_.thing) {
        state_.thing = ThingId::none;
        state_.clamber.reset();
    }
}

void Avatar::tick() {
    if (state_.walking && state_.thing == ThingId::none) {
        arrive(state_.stroll.yaw);
    }
    if (state_.thing == ThingId::none) {
        return;
    }
    state_.gear.tick(physics_);
    const Creature& body = creature();
    state_.place = physics_.pose(creatures_.main_body(state_.thing)).position;
    state_.fell_at =
        body.is_down() ? state_.fell_at.value_or(journal_.now()) : std::optional<Tick>();
    if (state_.fell_at && !is_within(state_.fell_at, avatar_tuning.lying_seconds)) {
        creatures_.stand_up(state_.thing);
    }
    if (body.state() != Creature::State::standing) {
        state_.clamber.reset();
        return creatures_.steer(state_.thing, {});
    }
    if (body.legwork.grounded) {
        if (journal_.seconds_since(state_.touched_at) > avatar_tuning.hard_landing_seconds) {
            state_.landed_at = journal_.now();
        }
        state_.grounded_at = state_.touched_at = journal_.now();
    }
    if (body.soaking && body.soaking->swimming) {
        // A diver's jump is for the surface, and a swimmer's is out of the water.
        state_.touched_at = journal_.now();
        if (body.soaking->depth < creature().rig->height) {
            state_.grounded_at = journal_.now();
        } else if (is_within(state_.jump_asked_at, avatar_tuning.jump_grace_seconds)) {
            state_.crouching = false;
        }
    }
    if (!state_.clamber && is_within(state_.jump_asked_at, avatar_tuning.jump_grace_seconds)) {
        jump();
    }
    Intent wanted = state_.clamber ? clamber_on() : intent();
    // Their brisk walk is a little faster than their short legs would choose.
    const bool is_brisk = glm::length(wanted.velocity) < avatar_tuning.fastest_walk;
    creatures_.force_gait(state_.thing, is_brisk ? std::optional(Gait::walk) : std::nullopt);
    place_hands(wanted);
    creatures_.steer(state_.thing, wanted);
}

Vec3 Avatar::wish() const {
    if (state_.held_still) {
        return {};
    }
    return turn_by_yaw(state_.stroll.yaw) * Vec3(-state_.stroll.stick.x, 0, state_.stroll.stick.y);
}

bool Avatar::is_within(const std::optional<Tick>& then, float seconds) const {
    return then && journal_.seconds_since(*then) < seconds;
}

std::optional<Clamber> Avatar::ledge_ahead() const {
    if (state_.thing == ThingId::none || creature().state() != Creature::State::standing ||
        creature().perch) {
        return std::nullopt;
    }
    return Clamber::find(physics_, things_, state_.thing, state_.place,
                         normalized_or(wish(), stand().rotation * z_axis),
                         step_height(*creature().rig) + 0.02f);
}

void Avatar::jump() {
    state_.clamber = ledge_ahead();
    if (!state_.clamber && !is_within(state_.grounded_at, avatar_tuning.jump_grace_seconds)) {
        return;
    }
    state_.jump_asked_at.reset();
    state_.grounded_at.reset();
    state_.crouching = false;
    const float falling = std::min(physics_.velocity(things_.at(state_.thing).body).linear.y, 0.0f);
    const Vec3 leap =
        creature().perch ? stand().rotation * avatar_tuning.dismount : y_axis * state_.speeds.jump;
    creatures_.push(state_.thing, leap - y_axis * falling, {});
}

Intent Avatar::intent() const {
    const bool runs = state_.stroll.running && !state_.crouching;
    const float speed =
        runs ? state_.speeds.run
             : state_.speeds.walk * (state_.crouching ? avatar_tuning.crouching_share : 1);
    Intent intent{.velocity = wish() * speed,
                  .agility = avatar_tuning.agility,
                  .manner = {.crouch = state_.crouching ? 1.0f : 0.0f}};
    if (!state_.crouching && is_within(state_.landed_at, avatar_tuning.landing_seconds)) {
        intent.manner.crouch = avatar_tuning.landing_crouch;
    }
    if (const SwingInProgress* swinging = swing()) {
        intent.facing = yaw_of(swinging->aim.point - state_.place);
    } else if (state_.first_person || is_within(state_.used_at, avatar_tuning.aiming_seconds)) {
        intent.facing = state_.stroll.yaw;
    }
    return intent;
}

Intent Avatar::clamber_on() {
    Clamber& clamber = state_.clamber.value();
    const Vec3 ahead = normalized_or(flat(clamber.to - clamber.from), z_axis);
    const Vec3 velocity = limit_length((clamber.advance() - state_.place) / tick_seconds, 7);
    // It stays a loose body, so whatever gets in the way still stops it.
    physics_.set_velocity(things_.at(state_.thing).body,
                          {velocity + y_axis * (gravity * tick_seconds)});

    Intent intent{.facing = yaw_of(ahead), .agility = avatar_tuning.agility};
    const float over = eased(1.2f, 0.5f, clamber.ledge.y - state_.place.y);
    intent.manner = {.crouch = over, .graze = over};
    if (clamber.has_hold()) {
        const Vec3 apart = glm::cross(y_axis, ahead) * 0.24f;
        intent.manner.hands = {stand().inverse() * (clamber.ledge + apart),
                               stand().inverse() * (clamber.ledge - apart)};
    }
    if (clamber.finished()) {
        state_.clamber.reset();
    }
    return intent;
}

} // namespace romp
