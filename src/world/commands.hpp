// The only way into a world. Each command is a wish: one about a thing that has since gone, or
// that makes no sense just now, does nothing.
#pragma once

#include "base/device.hpp"
#include "base/ids.hpp"
#include "base/math.hpp"
#include "world/level.hpp"
#include "world/player.hpp"
#include "world/round.hpp"

#include <string>
#include <variant>

namespace romp {

struct Atmosphere;
struct Block;
/// Where a module of C++ starts.
using NativeEntry = void (*)();

namespace command {

/// The player's camera has moved. People turn toward it.
struct LookFrom {
    Vec3 eye{};
    Vec3 target{};
    Device device = Device::mouse;
};

/// A row of one of the scripts' panels. `step` is -1 or 1 for a stepper's ends.
struct Press {
    std::string row;
    int step = 0;
};

/// The player steps into the world as a person standing near `position`, or out of it again.
struct Walk {
    bool on = true;
    Vec3 position{};
    float yaw = 0;
};

/// What the walking player's stick and eyes are doing, until the next of these.
struct Stroll {
    Vec2 stick{};  ///< To the right and ahead, up to 1 long.
    float yaw = 0; ///< Of their view.
    bool running = false;

    bool operator==(const Stroll&) const = default;

    void fields(this auto& self, auto&& field) {
        field("stick", self.stick);
        field("yaw", self.yaw);
        field("running", self.running);
    }
};

/// One thing that the walking player does.
struct Deed {
    enum class Kind : std::uint8_t { jump, crouch, swap_view, pick_up, put_down, use, fetch };

    Kind kind = Kind::jump;
    std::string tool; ///< The one to fetch, which lands at their feet.
};

struct Place {
    std::string block;
    std::string asset;
    Vec3 position{};
    float yaw = 0;
    std::uint32_t variant = 0;
};

struct Tap {
    ThingId thing = ThingId::none;
    Vec3 point{};
};

/// Takes hold of `thing` at `point`, which is where `pointer` meets it.
struct Grab {
    ThingId thing = ThingId::none;
    Vec3 point{};
    Ray pointer;
};

/// Keeps what is held under `pointer`.
struct Carry {
    Ray pointer;
};

struct SetDown {};
/// Lets go at the speed of the hand.
struct Fling {};
/// Returns what is held to where it was picked up.
struct PutBack {};

/// Takes one thing off the lawn, as an edit.
struct Remove {
    ThingId thing = ThingId::none;
};

struct Swing {
    ThingId target = ThingId::none; ///< What was pointed at, if anything.
    Vec3 point{};                   ///< The sweet spot passes through here,
    float heading = 0;              ///< moving toward this yaw,
    bool leftward = true;           ///< and turning left, as seen from above, or right.
    std::string tool = "bat";       ///< The block that is swung,
    ThingId by = ThingId::none;     ///< and whoever is holding it, whom it never hits.
};

/// A tool was tapped on `thing`, or drawn from it to `other`. None is the lawn.
struct Use {
    std::string tool;
    ThingId thing = ThingId::none;
    Vec3 point{};
    Vec3 normal{};
    ThingId other = ThingId::none;
    Vec3 other_point{};
    /// For a tool that is held down, as in `Revise`.
    std::uint32_t gesture = 0;
};

struct Throw {
    Vec3 from{};
    Vec3 velocity{};
};

/// Saves a script in the level and reloads it, as an edit. With no script it is taken away, and a
/// block or a thing goes back to the recipe that it had.
struct SetScript {
    ScriptKey key;
    std::optional<Script> script;
};

/// A Lua file has been read, or has changed. It runs, but doesn't become part of the level.
struct LoadFile {
    ScriptKey key;
    std::string text;
    /// A game's C++, in place of the text.
    NativeEntry native = nullptr;
};

/// Runs a line from the console, among the variables of a script.
struct Try {
    ScriptKey key;
    std::string line;
};

/// Gives `store` the values that an earlier run saved.
struct Remember {
    std::string values;
};

/// Enters Build or leaves it. Either way, the world starts again from the level. In Build nothing
/// moves and no script runs.
struct Build {
    bool on = true;
};

/// Any edit at all: what the level is to have in place of what it has. Nothing removes an entry,
/// and a thing takes its script and its joints with it, and leaves its children to its parent.
/// Joints follow the things that it moves. If any part of it makes no sense, none of it is done.
struct Revise {
    Table<ThingId, std::optional<Placement>> things;
    Table<JointId, std::optional<Joint>> joints;
    Table<ScriptKey, std::optional<Script>> scripts;
    std::optional<Settings> settings;
    /// Edits in a row with the same number, unless that is 0, are one step of undo.
    std::uint32_t gesture = 0;
    /// What stands on the ground follows it up and down.
    Reshaping land;
};

/// Brushes the terrain, as an edit.
struct Sculpt {
    Brush brush;
    std::uint32_t gesture = 0;
};

/// Takes back the last step and forgets it, if it was made by this gesture.
struct Abandon {
    std::uint32_t gesture = 0;
};

/// An asset has been loaded. The placeholders that stood for it become the real thing.
struct Supply {
    std::shared_ptr<const Block> block;
};

/// A game's mood has been read, or has changed. It stands in for a built-in one of that name.
struct AddMood {
    std::string name;
    std::shared_ptr<const Atmosphere> atmosphere;
};

/// A person falls over backwards.
struct Topple {
    ThingId thing = ThingId::none;
};

/// Tells a level which game it is part of. Its `files` are paths from the game's folder.
struct Introduce {
    std::vector<std::string> levels;
    std::string level;
    std::vector<std::string> files;

    void fields(this auto& self, auto&& field) {
        field("levels", self.levels);
        field("level", self.level);
        field("files", self.files);
    }
};

/// The world starts again from the level: as a round, or else as free play.
struct BeginRound {
    bool on = true;
    RoundStyle style = RoundStyle::walk;
    Carried carried;
};

/// Wishes for the next level.
struct GoOn {};

/// The level that was wished for won't come.
struct Stay {};

/// Ends the cutscene.
struct Skip {};

/// One of the game's own actions has been pressed, pressed further or let go.
struct Act {
    std::string name;
    float value = 0; ///< From 0 to 1.
};

/// The stick and the pointer, for a game that has its own use for them.
struct Steer {
    Vec2 stick{}; ///< To the right and ahead, up to 1 long.
    std::optional<Ray> pointer;
};

struct Interact {
    Interaction interaction;
};

/// The commands that follow in this tick are that player's. Until then, they are the first's.
struct As {
    PlayerId player = PlayerId::first;
};

/// Seats a player, or changes the badge of one who is here.
struct Join {
    PlayerId player = PlayerId::first;
    Badge badge;
};

/// They put down what they hold, their walker goes, and their steps of undo are forgotten.
struct Leave {
    PlayerId player = PlayerId::first;
};

struct Point {
    Pointing pointing;
};

/// A line for everyone. One such as "/vote 3" is a message for the scripts instead.
struct Chat {
    static constexpr std::size_t longest = 200;

    std::string text;
};

/// No new thing or joint of the world's own will get an id before these ranges' ends.
struct Reserve {
    Allotment ids;
};

struct GetUp {};
struct Clear {};
struct Undo {};
struct Redo {};

} // namespace command

using Command =
    std::variant<command::LookFrom, command::Place, command::Tap, command::Grab, command::Carry,
                 command::SetDown, command::Fling, command::PutBack, command::Remove,
                 command::Swing, command::Throw, command::GetUp, command::Clear, command::Undo,
                 command::Redo, command::SetScript, command::LoadFile, command::Try,
                 command::Remember, command::Use, command::Build, command::Revise, command::Abandon,
                 command::Supply, command::AddMood, command::Topple, command::Walk, command::Stroll,
                 command::Deed, command::Press, command::Introduce, command::BeginRound,
                 command::GoOn, command::Stay, command::Skip, command::Act, command::Steer,
                 command::Interact, command::Sculpt, command::As, command::Join, command::Leave,
                 command::Point, command::Chat, command::Reserve>;

template <class... Kinds>
bool is_one_of(const Command& command) {
    return (std::holds_alternative<Kinds>(command) || ...);
}

/// Whether every number is finite and every point within the level's reach.
bool is_valid(const Command& command);

} // namespace romp
