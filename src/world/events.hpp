// The only way out of a world, apart from looking at it: what happened during a tick.
#pragma once

#include "base/ids.hpp"
#include "base/math.hpp"
#include "base/pool.hpp"
#include "world/player.hpp"
#include "world/round.hpp"

#include <span>
#include <string>
#include <vector>

namespace romp {

struct Event {
    enum class Kind : std::uint8_t {
        // Rules of a game hang on these, and reports list them.
        placed,
        clicked,
        hit,
        fell_over,
        stood_up,
        touched,
        entered,
        left,
        used,        ///< A tool was tapped on a thing, or drawn from one to another.
        switched,    ///< A button, or a script, switched it.
        pressed,     ///< The row of a panel named by `text`. `push.x` is the step.
        clip_marked, ///< Its `clip` has come to the mark named by `text`.
        broke,       ///< For the first time. The `other` is what hit it, with that `push`.
        dented,
        caught_fire,
        burnt_out,
        melted,
        splashed, ///< It met the water at `push`. `size` is about how many metres across it is.
        got_on,   ///< The `other` has sat down on it.
        got_off,
        // Of a round.
        began,
        won,
        lost,
        life_lost,
        time_up,
        acted, ///< The action named by `text` was pressed.
        act_ended,
        tween_done,     ///< `amount` is its id.
        cued,           ///< The cutscene named by `clip` came to the event named by `text`,
        answered,       ///< or to the end of that prompt, with an `amount` of 1 if it was in time,
        cutscene_ended, ///< or to its own end.

        // In the order of `Interaction::Kind`.
        widget_pressed,
        widget_changed,
        widget_typed,
        widget_dropped,
        backed_out,

        // Of a player.
        joined, ///< `text` is their name.
        parted,
        chatted,  ///< With no player, a script said it.
        messaged, ///< `text` is its name, and `clip` the bytes of its value.

        // Of a mind, which is the `thing`.
        spotted,
        lost_sight,
        heard,
        scared,
        calmed,
        attacks,
        arrived,
        failed,       ///< To get where it was sent, for the reason in `text`.
        starts_doing, ///< The action named by `text`.
        saw_throw,
        // These only call for a sight or a sound.
        removed,
        picked_up,
        flung,
        swung,
        thrown,
        getting_up,
        crumbled, ///< As `broke`, for what was broken already.
        quenched,
        sizzled, ///< Water met something hot.
        mended,
        cleared,
        undone,
        redone,
        said,
        scored,
        sounded, ///< The sound named by `text`. `amount` and `push.x` may give volume and pitch.
        effect,  ///< A burst of the effect named by `text`.
        played,  ///< The sound file named by `text`, at `size` times its loudness.
        pinged,  ///< A script has asked for a round of pings.
        toasted,
        floated, ///< `text` rises from `point`.
        refused, ///< `text` tells the player why what they asked for wasn't done.
        no_room, ///< The world is full, and something was left undone.
    };

    Kind kind = Kind::placed;
    ThingId thing = ThingId::none;
    Vec3 point{};
    Vec3 push{}; ///< Metres a second.
    ThingId other = ThingId::none;
    Vec3 other_point{};
    Vec3 normal{};
    /// The tool that hit or was used, the words that were said, or the name of a sound or effect.
    std::string text;
    std::string clip;
    float size = 1;             ///< Of a sound or an effect, beside its usual one.
    std::optional<Vec3> colour; ///< Of an effect, which heads along `normal`.
    double amount = 0;
    std::optional<Interaction> interaction;
    PlayerId player = PlayerId::none; ///< Whose doing it was.

    void fields(this auto& self, auto&& field) {
        field("kind", self.kind);
        field("thing", self.thing);
        field("point", self.point);
        field("push", self.push);
        field("other", self.other);
        field("other_point", self.other_point);
        field("normal", self.normal);
        field("text", self.text);
        field("clip", self.clip);
        field("size", self.size);
        field("colour", self.colour);
        field("amount", self.amount);
        field("interaction", self.interaction);
        field("player", self.player);
    }
};

/// "Placed", "FellOver"… Empty for an event that only calls for a sight or a sound.
std::string_view public_name(Event::Kind kind);

/// The world's clock, and the events raised by it.
class Journal {
public:
    explicit Journal(Tick now = 0) : now_(now) {}

    Tick now() const { return now_; }
    float seconds_since(Tick then) const { return seconds_in(now_ - then); }

    /// The player whose command, tool or event is being dealt with, if any.
    PlayerId actor() const { return actor_; }
    /// Gives the one before.
    PlayerId act_as(PlayerId player) { return std::exchange(actor_, player); }

    /// It is the actor's doing, unless it names a player.
    void raise(const Event& event);
    /// Those of the last whole tick, in order.
    std::span<const Event> events() const { return last_; }

    /// Those raised so far in this tick.
    std::span<const Event> coming() const { return coming_; }

    void end_tick();
    /// Forgets the events, and keeps the time.
    void start_afresh();

    void fields(this auto& self, auto&& field) {
        field("now", self.now_);
        field("coming", self.coming_);
        field("last", self.last_);
    }

private:
    Tick now_ = 0;
    PooledList<Event> coming_;
    PooledList<Event> last_;
    PlayerId actor_ = PlayerId::none; ///< It never lasts past a tick, so it isn't saved.
};

/// While it lasts, what happens is that player's doing.
class OnBehalf {
public:
    OnBehalf(Journal& journal, PlayerId player)
        : journal_(journal), before_(journal.act_as(player)) {}
    ~OnBehalf() { journal_.act_as(before_); }
    OnBehalf(const OnBehalf&) = delete;
    OnBehalf& operator=(const OnBehalf&) = delete;

private:
    Journal& journal_;
    PlayerId before_;
};

} // namespace romp
