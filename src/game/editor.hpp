// The level and its undo history. Every edit changes the document and the running world together,
// by id, so undoing one thing leaves every other tumble as it is.
#pragma once

#include "game/family.hpp"
#include "game/mover.hpp"
#include "world/commands.hpp"
#include "world/history.hpp"

#include <set>

namespace romp {

class Land;
struct LevelChanges;

struct EditorState {
    Level level;
    Table<PlayerId, History> histories;
    /// More than one player has edited it, so a step of undo may find it changed.
    bool is_shared = false;
    /// What these do is only ever play.
    std::vector<PlayerId> onlookers;
    std::uint64_t revision = 0;
    std::uint64_t scripts_revision = 0;
    Settings running;
    std::uint32_t starts = 0;

    void fields(this auto& self, auto&& field) {
        field("level", self.level);
        field("histories", self.histories);
        field("is_shared", self.is_shared);
        field("onlookers", self.onlookers);
        field("revision", self.revision);
        field("scripts_revision", self.scripts_revision);
        field("running", self.running);
        field("starts", self.starts);
    }
};

class Editor final : public SystemWith<EditorState> {
public:
    Editor(Things& things, Joints& joints, Mover& mover, Family& family, Land& land,
           Journal& journal);

    /// Brings `level` into an empty world. A thing whose block isn't known stays in the document.
    void open(Level level);
    /// Brings the level in again, once every system has started afresh.
    void reopen(bool building);
    bool is_building() const { return things_.is_frozen(); }
    /// How many times the world has started from the level.
    std::uint32_t starts() const { return state_.starts; }

    /// Its scripts include those of spawned things, which go with the thing and are never saved.
    const Level& level() const { return state_.level; }
    /// Which ways a player can go along their own edits.
    struct Steps {
        bool can_undo = false;
        bool can_redo = false;

        void fields(this auto& self, auto&& field) {
            field("can_undo", self.can_undo);
            field("can_redo", self.can_redo);
        }
    };
    Steps steps(PlayerId player = PlayerId::first) const;
    void forget_steps_of(PlayerId player) { state_.histories.erase(player); }
    void let_edit(PlayerId player, bool may);
    /// Goes up whenever the level changes.
    std::uint64_t revision() const { return state_.revision; }
    /// Goes up whenever one of its scripts does, by undo and redo too.
    std::uint64_t scripts_revision() const { return state_.scripts_revision; }
    /// Goes up when things come, go, or change their parent or name.
    std::uint64_t outline_revision() const { return outline_revision_; }
    /// Of the level's things, in id order. `ThingId::none` gives those with no parent.
    const FamilyTree::Children& children_of(ThingId id) const {
        return family_tree_.children_of(id);
    }
    const FamilyTree& family_tree() const { return family_tree_; }
    /// The things of the level that have a light.
    const PooledSet<ThingId>& lights() const { return lights_; }
    /// The things that came, went or changed in the last tick, or since it if a command has been
    /// obeyed since. Moving in Play doesn't count. One may be here more than once.
    std::span<const ThingId> touched() const { return things_.touched(); }

    /// The level's, with whatever scripts have changed since it started.
    const Settings& settings() const { return state_.running; }
    /// As play, and not as an edit.
    void change_settings(const Settings& settings);
    /// For a script, and so only play outside a gesture.
    void change_daylight(const Daylight& daylight);
    void change_water(const Water& water);

    /// For one that `is_valid`: whether its blocks, parents and joints exist, and there is room.
    bool accepts(const command::Revise& revise) const;
    void revise(const command::Revise& revise);
    void sculpt(const command::Sculpt& sculpt);
    /// For a script, and so only play outside a gesture. False if there is no room for it.
    bool reshape(const Reshaping& reshaping);
    void abandon(std::uint32_t gesture) { retrace(history().abandon(gesture)); }
    /// In Build, brings in the things whose blocks have only now been defined.
    void bring_in_latecomers();

    /// Gives the new thing, if its block can be placed and there was room for it. Its
    /// `bearer` is saved where it is now, so that the two stay together.
    ThingId place(const command::Place& place, ThingId bearer = ThingId::none);
    /// Who comes out next, for a thing that nobody chose the looks of.
    std::uint32_t variant_for(ThingId id) const;
    /// Notes where the hand is setting a thing down. Things outside the level are left out.
    void note_move(ThingId id, Vec3 position, float yaw, ThingId bearer = ThingId::none);
    /// Notes where a thing, its company and all that is joined to them are now.
    void note_assembly(ThingId id, std::vector<ThingId> company = {});
    /// With its script and its joints.
    void remove(ThingId id);
    void clear();
    /// Each player's steps are their own. One leaves alone whatever others have changed since.
    void undo();
    void redo();

    /// A change of layout alone joins the step before it. False when nothing changed.
    bool set_script(const ScriptKey& key, std::optional<Script> script);
    /// Keeps a copy of a user's file, with no step of undo, unless the level has its own script.
    void borrow(const ScriptKey& key, std::string text);

    /// What happened to a thing during a gesture.
    enum class Deed : std::uint8_t { spawned, removed, moved, painted, resized, squished, jiggled };

    /// A gesture begins and ends within a tick. They may nest, and the outermost makes the edit.
    void begin_gesture() { gesture_.depth += may_edit() ? 1 : 0; }
    void end_gesture();
    bool in_gesture() const { return gesture_.depth > 0; }
    /// The gestures of this tick join the last step of undo, if it has this number too.
    void continue_stroke(std::uint32_t gesture);
    /// These do nothing outside a gesture.
    void note(ThingId id, Deed deed);
    void note(JointId id);

    // For a copy of a shared level. None of these is a step of undo.
    /// In a builder's copy, where the world follows as it does any edit.
    void catch_up(const LevelChanges& changes);
    /// In a mirror, whose world is told separately what has become of it.
    void mirror(const LevelChanges& changes);
    void mirror(const Settings& running, std::uint32_t starts);
    void mirror(PlayerId player, Steps steps) { mirrored_steps_.set(player, steps); }

    void forget(ThingId id) override;
    void start_afresh() override;
    void load(SnapshotReader& in) override;

private:
    struct Gesture {
        int depth = 0;
        std::vector<std::pair<ThingId, Deed>> deeds;
        std::vector<JointId> joints;
        std::optional<Daylight> daylight_before; ///< If it has changed that.
        std::optional<Water> water_before;
        Edit land;
    };

    // Each of these adds changes to `edit`.
    /// The level is to have these things, and all that are joined to them, as they lie.
    void add_poses(Edit& edit, std::vector<ThingId> ids) const;
    /// Their saved joints follow them, and those that play has broken are dropped.
    void add_joints_of(Edit& edit, const std::vector<ThingId>& ids) const;
    /// A new joint's assembly is added to `moved`.
    void add_joint(Edit& edit, JointId id, std::vector<ThingId>& moved) const;
    /// Their children go to the nearest of their ancestors that stays.
    void add_removals(Edit& edit, std::vector<ThingId> ids) const;
    /// The joints of the things that `edit` moves follow them, unless it changes those too.
    void add_refitted_joints(Edit& edit) const;

    /// With the things of the level that follow the ground. Call it before the land has changed.
    void add_reshaping(Edit& edit, const Reshaping& reshaping) const;
    /// What `edit` will leave of an entry of the level, ready to be changed further.
    std::optional<Placement>& outcome(Edit& edit, ThingId id) const;
    std::optional<Joint>& outcome(Edit& edit, JointId id) const;
    /// Null for a thing that won't be there after `revise`.
    const Placement* after(const command::Revise& revise, ThingId id) const;
    bool has_sound_parents(const command::Revise& revise) const;

    bool has_owner(const ScriptKey& key) const;

    // In editor_sharing.cpp.
    /// The actor's.
    History& history();
    bool may_edit() const;
    /// Applies as much of a step of undo or redo as still can be, and gives that.
    Edit retrace(Edit step);
    command::Revise still_true(const Edit& step) const;
    /// For one that it `accepts`.
    Edit edit_for(const command::Revise& revise) const;
    /// For an edit that the world has yet to see, and for one that it already shows.
    void commit(Edit edit);
    void record(Edit edit);
    void write(const Edit& edit);
    void apply(const Edit& edit);
    void show_in_build(const Edit& edit);
    void show_in_play(const Edit& edit);
    /// For a thing that someone in Build is dragging through the others' game. False if it has to
    /// be brought in again instead.
    bool slide(ThingId id, const Change<Placement>& change);
    /// `ids`, in order, with all that must go back to its place if they do.
    std::vector<ThingId> with_their_machines(std::set<ThingId> ids) const;
    void index_level();
    /// Adds things of the level to the world, in id order and with their joints, moving aside any
    /// that the level has inside others.
    void bring_in(std::vector<ThingId> ids);

    Things& things_;
    Joints& joints_;
    Mover& mover_;
    Family& family_;
    Land& land_;
    Journal& journal_;
    Gesture gesture_;
    /// The tick and the gesture number of each player's last use of a tool.
    Table<PlayerId, std::pair<Tick, std::uint32_t>> strokes_;
    Table<PlayerId, Steps> mirrored_steps_;
    FamilyTree family_tree_;
    PooledSet<ThingId> lights_;
    std::uint64_t outline_revision_ = 0;
};

} // namespace romp
