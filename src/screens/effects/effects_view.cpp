#include "screens/effects/effects_view.hpp"

#include "game/world.hpp"
#include "screens/effects/outpouring.hpp"

#include <deque>

namespace romp {
namespace {

struct EffectsTuning {
    /// As long as the timeline. With too many, the oldest go sooner.
    double kept_seconds = 60;
    std::size_t most_kept = 30'000;
    std::size_t most_bursts_a_tick = 64;
    /// A source that moves faster than this has jumped, and leaves no trail on the way.
    float top_speed = 90;
    /// Every lamp costs every pixel, so those this near, as a share of their reach, shine as one.
    float merging_share = 0.3f;
    std::size_t most_lights = 8;
    float brightest = 3;
};

constexpr EffectsTuning effects_tuning;

double seconds_at(Tick tick) {
    return static_cast<double>(tick) / ticks_per_second;
}

std::optional<EffectSource> checked(EffectSource source) {
    if (!is_finite(source.position + source.direction + source.box + source.tint.value_or(Vec3()) +
                   Vec3(source.size, source.strength, glm::length(source.turn))) ||
        source.size <= 0 || source.strength <= 0) {
        return {};
    }
    source.direction = normalized_or(source.direction, y_axis);
    source.box = glm::abs(source.box);
    source.strength = std::min(source.strength, 1.0f);
    return source;
}

EffectSource source_of(const World& world, const Emitter& emitter) {
    const Exhibit& exhibit = emitter.exhibit;
    const Pose place = world.systems().show.where(exhibit);
    EffectSource source{place.position, place.rotation * y_axis, exhibit.size, exhibit.colour};
    const Thing* thing = world.things().find(exhibit.place.thing);
    if (thing == nullptr) {
        return source;
    }
    source.tint = exhibit.colour ? exhibit.colour : thing->look.paint;
    if (emitter.all_over && (thing->block->is_creature() || thing->is_zone())) {
        const Bounds bounds = world.systems().bounds(exhibit.place.thing);
        source.position = bounds.centre();
        source.box = bounds.size();
    } else if (emitter.all_over) {
        const Bounds shape =
            thing->look.blockout ? thing->look.blockout->bounds : bounds_of(thing->block->shape);
        const Pose pose = world.physics().pose(thing->body);
        source.position = pose * (shape.centre() * thing->look.scale());
        source.box = shape.size() * thing->look.scale();
        source.turn = pose.rotation;
    }
    return source;
}

void add_merged(PooledList<Light>& lights, const Light& light) {
    for (Light& other : lights) {
        const float apart = glm::distance(other.position, light.position);
        if (apart < effects_tuning.merging_share * std::min(other.reach, light.reach)) {
            const float share = glm::length(light.colour) /
                                (glm::length(light.colour) + glm::length(other.colour) + 1e-6f);
            other.position = glm::mix(other.position, light.position, share);
            other.reach = std::max(other.reach, light.reach) + share * apart / 2;
            other.colour = limit_length(other.colour + light.colour, effects_tuning.brightest);
            return;
        }
    }
    lights.push_back(light);
}

} // namespace

struct EffectsView::State {
    /// One effect, from a thing or from an emitter.
    using FlowKey = std::tuple<ThingId, ShowId, const Effect*>;

    struct Flow {
        Outpouring* stretch = nullptr;
        Vec3 position{}; ///< In its last tick.
        Tick last_tick = 0;
    };

    Outpouring& add(EffectRef effect, const EffectSource& source) {
        const double begin = seconds_at(now - 1);
        return past.emplace_back(Outpouring{.effect = std::move(effect),
                                            .source = source,
                                            .wind = wind,
                                            .seed = random.next(),
                                            .begin = begin,
                                            .flowing_since = begin});
    }

    void pour(ThingId thing, ShowId emitter, std::string_view name, const EffectSource& wanted) {
        const EffectRef effect = show != nullptr ? show->effect(name) : nullptr;
        const std::optional<EffectSource> source = checked(wanted);
        if (!effect || !source) {
            return;
        }
        Flow& flow = flows[{thing, emitter, effect.get()}];
        if (flow.stretch == nullptr) {
            flow.stretch = &add(effect, *source);
        } else if (flow.stretch->wind != wind ||
                   !flow.stretch->passes_for(*source, seconds_at(now))) {
            turn(flow, *source);
        }
        flow.stretch->end_at(seconds_at(now));
        flow.position = source->position;
        flow.last_tick = now;
        if (!effect->sound.empty()) {
            sounds.push_back({effect->sound == "crackle" ? Cue::crackle : Cue::sizzle,
                              source->position,
                              std::min(source->strength * std::sqrt(scale_of(*source)), 1.0f)});
        }
    }

    /// Starts the flow's next stretch, from where it was in the last tick.
    void turn(Flow& flow, const EffectSource& source) {
        Outpouring& last = *flow.stretch;
        last.is_followed = true;
        Outpouring& next = add(last.effect, source);
        next.flowing_since = last.flowing_since;
        if (const Vec3 velocity = (source.position - flow.position) / tick_seconds;
            glm::length(velocity) < effects_tuning.top_speed) {
            next.source.position = flow.position;
            next.velocity = velocity;
        }
        flow.stretch = &next;
    }

    void forget_the_oldest() {
        while (!past.empty() &&
               (past.size() > effects_tuning.most_kept ||
                past.front().over < seconds_at(now) - effects_tuning.kept_seconds)) {
            if (past.front().end >= seconds_at(now - 1)) {
                std::erase_if(
                    flows, [&](const auto& flow) { return flow.second.stretch == &past.front(); });
            }
            past.pop_front();
        }
    }

    const Show* show = nullptr;
    Tick now = 0;
    Vec3 wind{};
    std::uint32_t starts = 0;
    std::size_t bursts_this_tick = 0;
    /// In order of beginning. It changes only at its ends, so a `Flow` can point into it.
    std::deque<Outpouring, Pooled<Outpouring>> past;
    std::map<FlowKey, Flow> flows;
    std::vector<LastingSound> sounds;
    Random random;
};

EffectsView::EffectsView() : state_(std::make_unique<State>()) {}

EffectsView::~EffectsView() = default;

void EffectsView::follow(const World& world) {
    State& state = *state_;
    if (std::exchange(state.starts, world.editor().starts()) != world.editor().starts()) {
        clear();
    }
    state.show = &world.systems().show;
    state.now = world.now();
    state.wind = world.systems().wind();
    state.bursts_this_tick = 0;
    state.sounds.clear();
    std::erase_if(state.flows,
                  [&](const auto& flow) { return flow.second.last_tick != state.now - 1; });
    state.forget_the_oldest();

    for (const Event& event : world.events()) {
        if (event.kind == Event::Kind::effect) {
            burst(event.text, {event.point, event.normal, event.size, event.colour});
        }
    }
    for (const auto& [id, emitter] : state.show->emitters()) {
        state.pour(ThingId::none, id, emitter.effect, source_of(world, emitter));
    }
}

void EffectsView::burst(std::string_view effect, const EffectSource& source) {
    State& state = *state_;
    if (state.show == nullptr || state.bursts_this_tick == effects_tuning.most_bursts_a_tick) {
        return;
    }
    const EffectRef known = state.show->effect(effect);
    if (const std::optional<EffectSource> usable = checked(source); known && usable) {
        ++state.bursts_this_tick;
        Outpouring& burst = state.add(known, *usable);
        burst.end_at(burst.begin);
    }
}

void EffectsView::emit(ThingId thing, std::string_view effect, const EffectSource& source) {
    state_->pour(thing, ShowId::none, effect, source);
}

void EffectsView::go_back(const World& world) {
    State& state = *state_;
    state.now = world.now();
    state.flows.clear();
    state.sounds.clear();
    const double now = seconds_at(state.now);
    while (!state.past.empty() && state.past.back().begin >= now) {
        state.past.pop_back();
    }
    for (Outpouring& each : state.past) {
        if (each.end >= now) {
            each.end_at(now);
            each.is_followed = false;
        }
    }
}

void EffectsView::clear() {
    state_->flows.clear();
    state_->past.clear();
    state_->sounds.clear();
}

void EffectsView::hurry_bursts(float seconds) {
    for (Outpouring& each : state_->past) {
        if (each.is_burst() && each.over > seconds_at(state_->now)) {
            each.head_start += seconds;
        }
    }
}

void EffectsView::draw(DrawList& list, Tick tick, float blend) const {
    const double seconds =
        blend < 1 ? seconds_at(tick - 1) + blend * tick_seconds : seconds_at(tick);
    PooledList<Light> lights;
    // The newest come first, in case there isn't room for all.
    for (const Outpouring& each : std::views::reverse(state_->past)) {
        if (each.begin < seconds && seconds < each.over) {
            each.add_sprays(list.sprays, seconds);
            if (const std::optional<Light> light = each.light_at(seconds)) {
                add_merged(lights, *light);
            }
        }
    }
    std::ranges::sort(lights, {}, [&](const Light& light) {
        return glm::distance(light.position, list.camera.target) - light.reach;
    });
    list.lights.append_range(lights | std::views::take(effects_tuning.most_lights));
}

std::span<const LastingSound> EffectsView::sounds() const {
    return state_->sounds;
}

} // namespace romp
