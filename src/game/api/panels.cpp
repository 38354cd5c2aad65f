// Words and buttons over the game.
#include "base/text.hpp"
#include "game/api/topics.hpp"

namespace romp {
namespace {

using RowKind = Panel::Row::Kind;

constexpr std::size_t longest_label = 80;
constexpr std::size_t longest_row = 400;

Panel::Side side_named(std::string_view name) {
    const auto* found = std::ranges::find(Panel::side_names, name);
    if (found == Panel::side_names.end()) {
        refuse("`side` must be \"left\" or \"right\", and not " + in_quotes(name) + ".");
    }
    return static_cast<Panel::Side>(found - Panel::side_names.begin());
}

bool put_row(Runtime& game, std::string_view side, std::string_view row, RowKind kind,
             std::string_view label, std::string_view text) {
    return game.systems.panels.put(side_named(side),
                                   {checked_name(row, "row"), kind, cut_text(label, longest_label),
                                    cut_text(text, longest_row)});
}

void open_panel(Runtime& game, std::string_view side, Words title) {
    game.systems.panels.open(side_named(side), cut_text(title.text, longest_label), game.current());
}

void close_panel(Runtime& game, std::string_view side) {
    game.systems.panels.close(side_named(side));
}

bool panel_text(Runtime& game, std::string_view side, std::string_view row, Words text,
                std::optional<std::string_view> heading) {
    return put_row(game, side, row, RowKind::text, heading.value_or(""), text.text);
}

bool panel_button(Runtime& game, std::string_view side, std::string_view row, Words label) {
    return put_row(game, side, row, RowKind::button, label.text, "");
}

bool panel_stepper(Runtime& game, std::string_view side, std::string_view row,
                   std::string_view label, Words value) {
    return put_row(game, side, row, RowKind::stepper, label, value.text);
}

} // namespace

void register_panels(Registry& api) {
    api.topic("Panels");
    const auto repeats = [&] { api.at_reload(AtReload::repeat); };
    const Pin side = one_of("side", Panel::side_names);
    api.action<open_panel>("panel.open", "open a panel",
                           "Shows an empty panel on one side of the game, in place of any that was "
                           "there. It closes when its script stops or is reloaded.",
                           {side, {"title", "\"Hello\""}});
    repeats();
    api.action<panel_text>(
        "panel.text", "show words",
        "Adds a row of up to 400 bytes, or changes the one with that name. Tabs part it "
        "into columns. A panel holds 32 rows.",
        {side, {"row", "\"words\""}, {"text", "\"Hello!\""}, {"heading"}}, {"ok"});
    repeats();
    api.action<panel_button>(
        "panel.button", "show a button",
        "Adds or changes a button, which raises PanelPressed. Neighbours share a line.",
        {side, {"row", "\"go\""}, {"label", "\"Go\""}}, {"ok"});
    repeats();
    api.action<panel_stepper>(
        "panel.stepper", "show a stepper",
        "Adds or changes a value between a − and a +, which raise PanelPressed.",
        {side, {"row", "\"speed\""}, {"label", "\"Speed\""}, {"value", "1"}}, {"ok"});
    repeats();
    api.action<close_panel>("panel.close", "close a panel", "Takes a panel away.", {side});
    repeats();
}

} // namespace romp
