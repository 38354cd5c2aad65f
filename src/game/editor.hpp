// The level and its undo history. Every edit changes the document and the running world together,
// by id, so undoing one thing leaves every other tumble as it is.
#pragma once

#include "world/commands.hpp"
#include "world/history.hpp"
#include "world/things.hpp"

namespace romp {

struct EditorState {
    Level level;
    History history;
    std::uint64_t revision = 0;

    void fields(this auto& self, auto&& field) {
        field("level", self.level);
        field("history", self.history);
        field("revision", self.revision);
    }
};

class Editor final : public SystemWith<EditorState> {
public:
    Editor(const Blocks& blocks, Things& things, Journal& journal);

    /// Brings every thing of `level` into an empty world.
    void open(Level level);

    const Level& level() const { return state_.level; }
    const History& history() const { return state_.history; }
    /// Goes up whenever the level changes.
    std::uint64_t revision() const { return state_.revision; }

    /// Gives the new thing, if there was room for it.
    ThingId place(const command::Place& place);
    /// Notes where the hand is setting a thing down. Things outside the level are left out.
    void note_move(ThingId id, Vec3 position, float yaw);
    void remove(ThingId id);
    void clear();
    void undo();
    void redo();

private:
    void commit(Edit edit);
    void apply(const Edit& edit);
    /// Adds things of the level to the world, moving aside any that the level has inside others.
    void bring_in(std::span<const ThingId> ids);

    const Blocks& blocks_;
    Things& things_;
    Journal& journal_;
};

} // namespace romp
