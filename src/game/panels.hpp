// The panels of words and buttons that scripts put over the game. This is what is on them, and not
// how they look.
#pragma once

#include "base/table.hpp"
#include "game/scripts/script_run.hpp"
#include "world/commands.hpp"
#include "world/events.hpp"
#include "world/system.hpp"

namespace romp {

struct Panel {
    enum class Side : std::uint8_t { left, right };
    static constexpr std::array<std::string_view, 2> side_names{"left", "right"};

    struct Row {
        enum class Kind : std::uint8_t { text, button, stepper };

        std::string name;
        Kind kind = Kind::text;
        std::string label; ///< A text's heading.
        std::string text;  ///< A stepper's value.

        void fields(this auto& self, auto&& field) {
            field("name", self.name);
            field("kind", self.kind);
            field("label", self.label);
            field("text", self.text);
        }
    };

    std::string title;
    RunId opened_by = RunId::none;
    std::vector<Row> rows;

    void fields(this auto& self, auto&& field) {
        field("title", self.title);
        field("opened_by", self.opened_by);
        field("rows", self.rows);
    }
};

/// There is room for one on each side.
class Panels final : public SystemWith<Table<Panel::Side, Panel>> {
public:
    static constexpr std::size_t most_rows = 32;

    explicit Panels(Journal& journal) : journal_(journal) {}

    const Table<Panel::Side, Panel>& all() const { return state_; }

    /// It starts with no rows.
    void open(Panel::Side side, std::string title, RunId by) {
        state_.set(side, {std::move(title), by});
    }
    void close_those_of(RunId run);
    void close(Panel::Side side) { state_.erase(side); }
    /// Takes the place of the row with its name, or goes last. False if the panel is shut or full.
    bool put(Panel::Side side, Panel::Row row);
    void press(const command::Press& press);

private:
    Journal& journal_;
};

} // namespace romp
