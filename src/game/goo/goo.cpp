#include "game/goo/goo.hpp"

#include "game/systems.hpp"
#include "game/water/waters.hpp"

namespace romp {
namespace {

using fluid::Drop;

constexpr struct {
    float slowest_stream = 0.5f;
    /// Water must get this far past its boiling point to have taken up its latent heat.
    float boiling_off = 80;
    Tick between_sizzles = 7;
    /// A film of water soaks into the ground. A pool has more neighbours, and stays.
    int film_neighbours = 10;
    float soaking_seconds = 12;
    /// The shares of its speed and its warmth that open water takes from a drop in a tick.
    float sea_drag = 0.12f;
    float sea_cooling = 0.06f;
    float lowest = -600;
} goo_tuning;

} // namespace

std::optional<std::uint8_t> Goo::called(std::string_view id) const {
    const auto found = std::ranges::find(state_.liquids, id, &fluid::Liquid::id);
    if (found == state_.liquids.end()) {
        return std::nullopt;
    }
    return static_cast<std::uint8_t>(found - state_.liquids.begin());
}

const Drop* Goo::drop_at(Vec3 point) const {
    const Drop* nearest = nullptr;
    float least = 1.25f * fluid::spacing;
    for (const Drop& drop : drops_) {
        if (const float metres = glm::distance(drop.position, point); metres < least) {
            least = metres;
            nearest = &drop;
        }
    }
    return nearest;
}

bool Goo::define(fluid::Liquid liquid) {
    if (const std::optional<std::uint8_t> known = called(liquid.id)) {
        state_.liquids[*known] = std::move(liquid);
    } else if (state_.liquids.size() < most_liquids) {
        state_.liquids.push_back(std::move(liquid));
    } else {
        return false;
    }
    return true;
}

bool Goo::pour(const Stream& stream) {
    if (state_.streams.size() >= most_streams) {
        return false;
    }
    state_.streams.push_back(stream);
    Vec3& velocity = state_.streams.back().velocity;
    velocity = normalized_or(velocity, -y_axis) *
               std::clamp(glm::length(velocity), goo_tuning.slowest_stream, fluid::top_speed);
    return true;
}

bool Goo::fill(std::uint8_t liquid, const Bounds& box) {
    if (fluid::count_to_fill(box) > state_.budget) {
        return false;
    }
    // In perfect rows, they would balance on one another.
    for (const Vec3 place : fluid::places_filling(box)) {
        add(liquid, place + jitter(fluid::spacing / 80), {});
    }
    keep_within_budget();
    return true;
}

void Goo::mop_up() {
    drops_.clear();
    state_.streams.clear();
}

void Goo::set_budget(std::size_t drops) {
    state_.budget = static_cast<std::uint32_t>(std::min(drops, fluid::most_drops));
    keep_within_budget();
}

Drop& Goo::add(std::uint8_t liquid, Vec3 position, Vec3 velocity) {
    return drops_.emplace_back(Drop{.position = position,
                                    .temperature = state_.liquids[liquid].poured_at,
                                    .velocity = velocity,
                                    .born = static_cast<std::uint32_t>(world_.journal.now()),
                                    .tint = state_.liquids[liquid].tint,
                                    .liquid = liquid});
}

Vec3 Goo::jitter(float metres) {
    return {state_.random.between(-metres, metres), state_.random.between(-metres, metres),
            state_.random.between(-metres, metres)};
}

void Goo::mirror(GooState state) {
    state.budget =
        static_cast<std::uint32_t>(std::min<std::size_t>(state.budget, fluid::most_drops));
    state_ = std::move(state);
    std::erase_if(state_.streams,
                  [this](const Stream& stream) { return stream.liquid >= state_.liquids.size(); });
    mirror(std::move(drops_));
}

void Goo::mirror(std::vector<Drop> drops) {
    std::erase_if(drops, [this](const Drop& drop) { return drop.liquid >= state_.liquids.size(); });
    drops_ = std::move(drops);
}

void Goo::drift() {
    flow();
    soaks_.assign(drops_.size(), false);
    lose_drops();
}

void Goo::tick() {
    flow();
    touch_bodies();
    lose_drops();
    gather_melt();
    keep_within_budget();
}

void Goo::flow() {
    const Tick now = world_.journal.now();
    for (const Stream& stream : state_.streams) {
        run(stream);
    }
    std::erase_if(state_.streams, [&](const Stream& stream) { return stream.until <= now + 1; });
    keep_within_budget();

    solver_.step(drops_, state_.liquids, world_.physics);
}

// Drops are counted from the start of time, so one stream carries on where another left off.
void Goo::run(const Stream& stream) {
    const float speed = glm::length(stream.velocity);
    const float area = pi / 4 * stream.width * stream.width;
    const double each_tick = area * speed * tick_seconds / fluid::drop_volume;
    const double before = each_tick * static_cast<double>(world_.journal.now());
    const auto abreast = static_cast<std::int64_t>(area / (fluid::spacing * fluid::spacing)) + 1;
    const float rim = std::max(stream.width - 0.3f * fluid::spacing, 0.0f) / 2;
    const Quat turn = turn_between(y_axis, stream.velocity / speed);

    const auto end = static_cast<std::int64_t>(before + each_tick);
    for (auto count = static_cast<std::int64_t>(before);
         count < end && drops_.size() < 2 * budget(); ++count) {
        constexpr std::int64_t full_turns = 144; // That many golden angles come back to the start.
        const float out =
            (static_cast<float>(count % abreast) + 0.5f) / static_cast<float>(abreast);
        const Vec3 across = turn_by_yaw(golden_angle * static_cast<float>(count % full_turns)) *
                            x_axis * (rim * std::sqrt(out));
        const auto late = static_cast<float>((static_cast<double>(count + 1) - before) / each_tick);
        add(stream.liquid, stream.from + turn * across - stream.velocity * (late * tick_seconds),
            stream.velocity);
    }
}

void Goo::keep_within_budget() {
    if (drops_.size() <= state_.budget) {
        return;
    }
    const std::size_t excess = drops_.size() - state_.budget;
    PooledList<std::uint32_t> births(std::from_range, drops_ | std::views::transform(&Drop::born));
    std::ranges::nth_element(births, births.begin() + static_cast<std::ptrdiff_t>(excess - 1));
    const std::uint32_t youngest = births[excess - 1];
    std::size_t ties =
        excess - std::erase_if(drops_, [&](const Drop& drop) { return drop.born < youngest; });
    std::size_t kept = 0;
    for (const Drop& drop : drops_) {
        if (drop.born == youngest && ties > 0) {
            --ties;
        } else {
            drops_[kept++] = drop;
        }
    }
    drops_.resize(kept);
}

void Goo::lose_drops() {
    const Waters& waters = *world_.waters;
    const bool has_water = waters.any();
    std::size_t kept = 0;
    for (std::size_t index = 0; index < drops_.size(); ++index) {
        Drop& drop = drops_[index];
        const fluid::Liquid& liquid = state_.liquids[drop.liquid];
        bool is_lost = !within_level(drop.position) || drop.position.y < goo_tuning.lowest;
        if (drop.temperature > liquid.boils_at + goo_tuning.boiling_off) {
            sizzle(drop.position);
            is_lost = true;
        } else if (soaks_[index] && drop.neighbours < goo_tuning.film_neighbours) {
            is_lost |= state_.random.chance(tick_seconds / goo_tuning.soaking_seconds);
        }
        if (has_water && !is_lost && waters.surface_at(drop.position) > drop.position.y) {
            if (drop.temperature > heat_tuning.flame / 2) {
                sizzle(drop.position);
            }
            drop.velocity *= 1 - goo_tuning.sea_drag;
            drop.temperature = glm::mix(drop.temperature, heat_tuning.air, goo_tuning.sea_cooling);
            is_lost = liquid.is_watery();
        }
        if (!is_lost) {
            drops_[kept++] = drop;
        }
    }
    drops_.resize(kept);
}

void Goo::sizzle(Vec3 point) {
    if (const Tick now = world_.journal.now(); now >= state_.next_sizzle) {
        state_.next_sizzle = now + goo_tuning.between_sizzles;
        world_.journal.raise({.kind = Event::Kind::sizzled, .point = point});
    }
}

void Goo::start_afresh() {
    SystemWith::start_afresh();
    drops_.clear();
}

void Goo::save(SnapshotWriter& out) const {
    SystemWith::save(out);
    out.write(drops_.size());
    if (!drops_.empty()) {
        out.write_bytes(drops_.data(), std::span(drops_).size_bytes());
    }
}

void Goo::load(SnapshotReader& in) {
    SystemWith::load(in);
    drops_.resize(in.read<std::size_t>());
    if (!drops_.empty()) {
        in.read_bytes(drops_.data(), std::span(drops_).size_bytes());
    }
}

} // namespace romp
