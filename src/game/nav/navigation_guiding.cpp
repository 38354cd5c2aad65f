// `Navigation`: leading a creature along its route, and carrying it through jumps and climbs.
#include "game/nav/navigation.hpp"

namespace romp {
namespace {

using minds::Figure;
using nav::Heading;

constexpr struct {
    float arrived = 0.25f;
    /// When others keep it from getting nearer.
    float near_enough = 3;
    float stall_seconds = 2.5f;
    float jam_seconds = 1;
    float jam_speed = 0.9f;
    int most_stalls = 8;
    int most_failures = 2;
    /// A goal that moves is planned for again once it has gone this far, and this share of the way.
    float goal_slack = 1;
    float goal_share = 0.25f;
    Tick replans_after = ticks_per_second / 3;
    float facing = 0.95f; ///< The cosine of how far off it may be to take a link.
    int balks_before_hop = 3;
    float least_fall = 0.4f;
    float hop_length = 0.45f;
    float hop_rise = 0.1f;
    float least_hop = 0.08f;
    float knocked_off = 1.5f; ///< From its arc.
    float fastest_correction = 25;
} guiding_tuning;

} // namespace

Heading Navigation::guide(const Figure& self, const minds::Crowd& crowd, Vec3 goal, bool insists) {
    const Tick now = journal_.now();
    if (const nav::Journey* old = state_.journeys.find(self.id);
        old == nullptr || old->insists != insists) {
        end_journey(self.id);
        state_.journeys.set(self.id, {.planned_goal = goal, .insists = insists, .due = now});
    }
    nav::Journey& journey = state_.journeys.at(self.id);
    journey.gauge = {self.half_width, self.height};
    journey.position = self.position;
    journey.goal = goal;
    journey.guided = now;
    if (const nav::Crossing* crossing = state_.crossings.find(self.id)) {
        const Vec3 along = normalized_or(flat(crossing->arc.to - crossing->arc.from), self.forward);
        // A hop may well get it nowhere.
        journey.progressed = crossing->link != ThingId::none ? now : journey.progressed;
        return {Heading::Kind::wait, self.position + along};
    }

    const float moved = glm::distance(goal, journey.planned_goal);
    const float slack = insists ? guiding_tuning.arrived
                                : std::max(guiding_tuning.goal_slack,
                                           guiding_tuning.goal_share * self.distance_to(goal));
    if (moved > slack) {
        journey.stalls = 0;
        journey.failures = 0;
        journey.ask_again(now + guiding_tuning.replans_after);
    }
    if (insists && journey.stalls >= guiding_tuning.most_stalls) {
        return conclude(self.id, "stuck");
    }
    if (journey.has_route()) {
        const Heading heading = follow(self, journey);
        return heading.kind == Heading::Kind::walk ? share_the_way(self, crowd, heading) : heading;
    }
    if (!insists) {
        return {};
    }
    return journey.failures >= guiding_tuning.most_failures
               ? conclude(self.id, reason_for(journey.trouble))
               : Heading{Heading::Kind::wait, self.position + self.forward};
}

Heading Navigation::follow(const Figure& self, nav::Journey& journey) {
    journey.pass_corners(self);
    const Vec3 corner = journey.route[journey.next].point;
    if (journey.route[journey.next].link != ThingId::none) {
        return take_link(self, journey);
    }
    const bool is_stalled = journey.note_progress(journal_.now()) > guiding_tuning.stall_seconds;
    const float near_enough = is_stalled ? guiding_tuning.near_enough : guiding_tuning.arrived;
    if (journey.is_on_last_leg() && self.distance_to(corner) < near_enough &&
        std::abs(self.position.y - corner.y) < self.height + self.half_length) {
        if (!journey.insists) {
            end_journey(self.id);
            return {};
        }
        // It may have been sent on somewhere else since this route was found.
        return glm::distance(journey.goal, journey.planned_goal) <= guiding_tuning.arrived &&
                       journey.need != nav::Journey::Need::search
                   ? conclude(self.id, std::nullopt)
                   : Heading{Heading::Kind::wait, journey.goal};
    }
    if (is_stalled) {
        journey.progressed = journal_.now();
        journey.ask_again(journal_.now());
        ++journey.stalls;
    }
    hop_if_balked(self, journey);
    return {Heading::Kind::walk, corner, journey.top_speed(self.forward)};
}

Heading Navigation::share_the_way(const Figure& self, const minds::Crowd& crowd, Heading heading) {
    const Tick now = journal_.now();
    nav::Journey& journey = state_.journeys.at(self.id);
    nav::Precedence& own = journey.precedence;
    const Vec3 bearing = normalized_or(flat(heading.point - self.position), self.forward);
    const bool is_nearly_there =
        journey.is_on_last_leg() && self.distance_to(heading.point) < guiding_tuning.near_enough;
    const bool is_held_up = seconds_in(now - journey.progressed) > guiding_tuning.jam_seconds;
    if (!own.lasts(now) && is_held_up && !is_nearly_there) {
        own = nav::pressing_on(self.id, bearing, now);
    }
    const nav::Map& map = state_.map;
    const auto is_open = [&](Vec3 way) {
        const nav::Fit fit = map.grid().fit_for(journey.gauge);
        const std::optional<nav::Place> here = map.under(self.position, {}, self.height);
        return here &&
               map.walk(*here, self.position, self.position + way * guiding_tuning.jam_speed, fit,
                        nav::Map::Care::cells);
    };
    for (const Figure* other : crowd.near(self.position, nav::jam_reach(self))) {
        const nav::Journey* others = other != &self ? state_.journeys.find(other->id) : nullptr;
        if (others != nullptr && others->precedence.lasts(now)) {
            own = give_way(self, own.lasts(now) ? own.rank : self.id, bearing, *other,
                           others->precedence, now, std::cref(is_open))
                      .value_or(own);
        }
    }
    if (!own.lasts(now)) {
        return heading;
    }
    if (own.backs_off) {
        journey.least_left.reset();
        return {Heading::Kind::back_off, self.position + own.bearing, guiding_tuning.jam_speed};
    }
    own.bearing = bearing;
    return {Heading::Kind::jostle, heading.point, guiding_tuning.jam_speed};
}

Heading Navigation::conclude(ThingId id, std::optional<std::string_view> failure) {
    end_journey(id);
    state_.outcomes.set(id, !failure);
    return {.kind = failure ? Heading::Kind::failed : Heading::Kind::arrived,
            .reason = failure.value_or("")};
}

Heading Navigation::take_link(const Figure& self, nav::Journey& journey) {
    const Tick now = journal_.now();
    const nav::Corner landing = journey.route[journey.next];
    const Vec3 take_off = journey.route[journey.next - 1].point;
    const Vec3 along = normalized_or(flat(landing.point - take_off), self.forward);
    const Heading waiting{Heading::Kind::wait, self.position + along};
    const bool is_taken = std::ranges::any_of(
        state_.crossings, [&](const auto& each) { return each.second.link == landing.link; });
    journey.progressed = now;
    if (is_taken || glm::dot(along, self.forward) < guiding_tuning.facing) {
        return waiting;
    }
    const NavLink* link = state_.marks.links.find(landing.link);
    if (link == nullptr || !surveyor_.is_clear({link->kind, take_off, landing.point, link->arc},
                                               journey.gauge, landing.link)) {
        journey.route.clear();
        journey.ask_again(now);
        return waiting;
    }
    nav::Arc arc{link->kind, self.position, landing.point, link->arc};
    if (link->kind == NavLink::Kind::climb && landing.point.y < take_off.y) {
        // Its tail has to clear the edge too.
        arc.to += along * (self.half_length - self.half_width);
    }
    state_.crossings.set(self.id, {arc, landing.link, now});
    // A search that set out from this side would bring it back.
    state_.enquiries.erase(self.id);
    journey.need =
        journey.need == nav::Journey::Need::search ? nav::Journey::Need::route : journey.need;
    ++journey.next;
    return waiting;
}

void Navigation::hop_if_balked(const Figure& self, nav::Journey& journey) {
    const Creature& creature = *creatures_.find(self.id);
    const Vec3 wanted = creature.intent.velocity;
    const Vec3 ahead = normalized_or(flat(journey.route[journey.next].point - self.position), {});
    const bool is_balked = glm::dot(normalized_or(wanted, {}), self.forward) > 0.7f &&
                           glm::dot(self.velocity, ahead) < 0.5f * glm::length(wanted) &&
                           std::abs(self.velocity.y) < guiding_tuning.least_fall;
    journey.balks = is_balked ? journey.balks + 1 : 0;
    if (journey.balks < guiding_tuning.balks_before_hop) {
        return;
    }
    journey.balks = 0;
    const float reach = self.half_length + guiding_tuning.hop_length / 2;
    const nav::Map& map = state_.map;
    const std::optional<nav::Place> top =
        map.nearest(self.position, {}, leeway_of(map.grid(), journey.gauge))
            .and_then([&](const nav::Place& here) {
                return map.walk(here, here.position, self.position + ahead * reach, {},
                                nav::Map::Care::cells);
            });
    const auto is_creature = [this](const Touch& touch) {
        return creatures_.find(touch.owner) != nullptr;
    };
    // A short one may also be stranded on its belly, with its feet off the ground.
    const float rise = top ? top->position.y - self.position.y : 0;
    if (top && (rise > guiding_tuning.least_hop || !creature.legwork.grounded) &&
        std::ranges::none_of(physics_.overlaps(things_.at(self.id).body, 0.05f), is_creature)) {
        const Vec3 landing = self.position + y_axis * std::max(rise, 0.0f) +
                             ahead * std::max(guiding_tuning.hop_length, self.half_length);
        state_.crossings.set(
            self.id, {.arc = {NavLink::Kind::jump, self.position, landing, guiding_tuning.hop_rise},
                      .began = journal_.now()});
    }
}

// Its body is steered and not placed, so it still bumps into whatever gets in its way.
bool Navigation::cross(ThingId id, const nav::Crossing& crossing) {
    const Creature* creature = creatures_.find(id);
    if (creature == nullptr || creature->state() != Creature::State::standing ||
        !physics_.traits(things_.at(id).body).is_loose()) {
        return false;
    }
    const BodyId body = things_.at(id).body;
    const Vec3 feet = physics_.pose(body).position;
    const float seconds = seconds_in(journal_.now() + 1 - crossing.began);
    const Vec3 gap = crossing.arc.at(std::min(seconds / crossing.arc.seconds(), 1.0f)) - feet;
    if (glm::length(gap) > guiding_tuning.knocked_off) {
        if (nav::Journey* journey = state_.journeys.find(id)) {
            ++journey->stalls;
        }
        return false;
    }
    if (seconds > crossing.arc.seconds() + tick_seconds) {
        physics_.set_velocity(body, {});
        return false;
    }
    // Being tossed tells it to leave the ground, and to expect the fall.
    const float lift = gravity * tick_seconds;
    creatures_.push(id, y_axis * lift, std::nullopt);
    physics_.set_velocity(
        body,
        {limit_length(gap / tick_seconds, guiding_tuning.fastest_correction) + y_axis * lift});
    return true;
}

} // namespace romp
