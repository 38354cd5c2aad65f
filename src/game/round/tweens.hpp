// Numbers and vectors that glide from one value to another, and perhaps take a thing or a value of
// the interface with them.
#pragma once

#include "game/mover.hpp"
#include "game/round/easing.hpp"
#include "game/widgets/interface.hpp"

namespace romp {

enum class TweenId : std::uint32_t { none = 0 };

struct Tween {
    enum class Repeat : std::uint8_t { once, loop, ping_pong };
    static constexpr std::array<std::string_view, 3> repeat_names{"once", "loop", "pingpong"};
    /// A number uses only the first.
    using Value = std::array<double, 3>;

    Value from{};
    Value to{};
    bool is_vector = false;
    Tick begins = 0; ///< After its delay.
    Tick ticks = 1;
    Easing easing = Easing::linear;
    Repeat repeat = Repeat::once;
    RunId owner = RunId::none;
    ThingId thing = ThingId::none; ///< Its origin goes where this does.
    std::string key;               ///< Of the interface.
    bool done = false;

    Value at(Tick tick) const;
    Datum datum_at(Tick tick) const;

    void fields(this auto& self, auto&& field) {
        field("from", self.from);
        field("to", self.to);
        field("is_vector", self.is_vector);
        field("begins", self.begins);
        field("ticks", self.ticks);
        field("easing", self.easing);
        field("repeat", self.repeat);
        field("owner", self.owner);
        field("thing", self.thing);
        field("key", self.key);
        field("done", self.done);
    }
};

struct TweensState {
    Table<TweenId, Tween> tweens;
    std::uint32_t last_id = 0;

    void fields(this auto& self, auto&& field) {
        field("tweens", self.tweens);
        field("last_id", self.last_id);
    }
};

class Tweens final : public SystemWith<TweensState> {
public:
    /// One that is done keeps its value until its room is needed.
    static constexpr std::size_t most = 2000;

    Tweens(const Things& things, Mover& mover, Interface& interface, Journal& journal)
        : things_(things), mover_(mover), interface_(interface), journal_(journal) {}

    std::size_t size() const { return state_.tweens.size(); }
    const Tween* find(TweenId id) const { return state_.tweens.find(id); }
    /// It stops any other that has its thing or its key. None when there is no room.
    TweenId add(Tween tween);
    bool remove(TweenId id);
    /// With `RunId::none`, they stop.
    void hand_over(RunId from, RunId to);

    void tick() override;
    void forget(ThingId id) override;

private:
    void remove_if(const auto& test);
    void carry(const Tween& tween) const;

    const Things& things_;
    Mover& mover_;
    Interface& interface_;
    Journal& journal_;
};

} // namespace romp
