// The world's liquids: what pours them, how many drops there may be, and what they do to things.
#pragma once

#include "base/ids.hpp"
#include "base/random.hpp"
#include "fluid/solver.hpp"
#include "world/system.hpp"

namespace romp {

struct Systems;

/// Liquid that is being poured.
struct Stream {
    std::uint8_t liquid = 0;
    Vec3 from{};
    Vec3 velocity{};
    float width = 0.16f;
    Tick until = 0;

    void fields(this auto& self, auto&& field) {
        field("liquid", self.liquid);
        field("from", self.from);
        field("velocity", self.velocity);
        field("width", self.width);
        field("until", self.until);
    }
};

struct GooState {
    std::vector<fluid::Liquid> liquids = fluid::built_in_liquids();
    std::vector<Stream> streams;
    std::uint32_t budget = 5000;
    bool shows_drops = false;
    Random random{0};
    Tick next_sizzle = 0;

    void fields(this auto& self, auto&& field) {
        field("liquids", self.liquids);
        field("streams", self.streams);
        field("budget", self.budget);
        field("shows_drops", self.shows_drops);
        field("random", self.random);
        field("next_sizzle", self.next_sizzle);
    }
};

class Goo final : public SystemWith<GooState> {
public:
    static constexpr std::size_t most_liquids = 64;
    static constexpr std::size_t most_streams = 256;

    Goo(Systems& systems, int threads) : world_(systems), solver_({.threads = threads}) {}

    std::span<const fluid::Drop> drops() const { return drops_; }
    std::span<const fluid::Liquid> liquids() const { return state_.liquids; }
    std::optional<std::uint8_t> called(std::string_view id) const;
    /// The nearest, if `point` is in liquid. Else null.
    const fluid::Drop* drop_at(Vec3 point) const;

    /// Takes the place of the one with its id. False if there is no room for another.
    bool define(fluid::Liquid liquid);

    // These need a liquid that exists and points within the level.
    /// False if too many are pouring.
    bool pour(const Stream& stream);
    /// False if it would take more than the whole budget.
    bool fill(std::uint8_t liquid, const Bounds& box);
    void mop_up();

    /// Past it, the oldest drops go.
    std::size_t budget() const { return state_.budget; }
    void set_budget(std::size_t drops);
    bool shows_drops() const { return state_.shows_drops; }
    void show_drops(bool apart) { state_.shows_drops = apart; }

    // For a mirror, whose drops flow on by themselves between the times that it is told of them.
    const GooState& now() const { return state_; }
    void mirror(GooState state);
    void mirror(std::vector<fluid::Drop> drops);
    /// In place of a tick. They push and heat nothing.
    void drift();

    void tick() override;
    void start_afresh() override;
    void save(SnapshotWriter& out) const override;
    void load(SnapshotReader& in) override;

private:
    fluid::Drop& add(std::uint8_t liquid, Vec3 position, Vec3 velocity);
    Vec3 jitter(float metres);
    void flow();
    void run(const Stream& stream);
    void keep_within_budget();
    /// Takes away what has boiled, soaked into the ground, joined the sea or left the level.
    void lose_drops();
    void sizzle(Vec3 point);

    // goo_touching.cpp
    void touch_bodies();
    void push(BodyId body, std::span<const fluid::Contact> contacts);
    void trade_heat(ThingId thing, std::span<const fluid::Contact> contacts);

    // goo_melting.cpp
    void gather_melt();

    Systems& world_;
    std::vector<fluid::Drop> drops_;

    // None of these lasts from one tick to the next.
    fluid::Solver solver_;
    std::vector<fluid::Contact> contacts_;
    std::vector<bool> soaks_;
    /// Where each thing was scalded.
    std::vector<std::pair<ThingId, Vec3>> scalded_;
};

} // namespace romp
