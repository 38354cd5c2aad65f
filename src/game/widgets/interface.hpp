// A game's own screens: what they are, which are open, and the values that they show. Where
// things fall on them, and how they look, is for the player's window to work out.
#pragma once

#include "game/scripts/script_run.hpp"
#include "game/scripts/store.hpp"
#include "world/events.hpp"
#include "world/system.hpp"

namespace romp {

namespace widgets {
struct Sheet;
}

struct SheetDefinition {
    Datum table;
    /// It lasts while any of them does, so a reload that fails takes nothing away.
    std::vector<RunId> defined_by;
    /// Made from the table.
    std::shared_ptr<const widgets::Sheet> sheet;

    void fields(this auto& self, auto&& field) {
        field("table", self.table);
        field("defined_by", self.defined_by);
    }
};

/// A line of words or a bar in the corner, which needs no screen.
struct Readout {
    std::string name;
    std::string text;
    std::optional<float> share;
    Vec3 colour{};

    void fields(this auto& self, auto&& field) {
        field("name", self.name);
        field("text", self.text);
        field("share", self.share);
        field("colour", self.colour);
    }
};

struct InterfaceState {
    Table<std::string, SheetDefinition> sheets;
    std::vector<std::string> open; ///< From the back to the front.
    Store values;
    std::vector<Readout> readouts;

    void fields(this auto& self, auto&& field) {
        field("sheets", self.sheets);
        field("open", self.open);
        field("values", self.values);
        field("readouts", self.readouts);
    }
};

class Interface final : public SystemWith<InterfaceState> {
public:
    static constexpr std::size_t most_sheets = 32;
    static constexpr std::size_t most_open = 16;
    static constexpr std::size_t most_readouts = 8;

    explicit Interface(Journal& journal) : journal_(journal) {}

    const InterfaceState& now() const { return state_; }
    bool is_open(std::string_view name) const { return std::ranges::contains(state_.open, name); }

    /// One that is open changes where it stands. Throws `Failure`.
    void define(const std::string& name, Datum table, RunId by);
    void forget_those_of(RunId run);
    /// Brings it to the front. False if it isn't defined, or too many are open.
    bool open(const std::string& name);
    bool close(std::string_view name) { return std::erase(state_.open, name) > 0; }
    /// False when there is no room.
    bool set(const std::string& key, Datum value);
    /// Takes the place of the one with its name. False when there is no room.
    bool show(Readout readout);
    void hide(std::string_view name);
    void obey(const Interaction& interaction);

    void load(SnapshotReader& in) override;

private:
    Journal& journal_;
};

} // namespace romp
