// Every operation and event of the console's profile, from each flavour, in Beetle PSX. What comes
// of it is docs/playstation-operations.md.
#include "cook/lua/test_games.hpp"
#include "game/api/gameplay_api.hpp"
#include "script/cpp_header.hpp"
#include "script/graph/convert.hpp"
#include "script/graph/json.hpp"

namespace romp::test {
namespace {

constexpr std::string_view operations_page = R"(# Operations on the PlayStation

These are all the [operations](api.md) and events that [a PlayStation game](playstation.md) may use. A tick means that
the test `ConsoleTour` called it from that flavour, on a disc in Beetle PSX, and saw the right result or effect. The
test writes this page from the registry and its results, and fails if there is a gap or the page is stale.
)";

struct Tour {
    /// Whether its source really has that operation or event.
    std::function<bool(const std::string& name, bool is_event)> uses;
    std::string printed;

    bool passed(const std::string& name, bool is_event) const {
        return uses(name, is_event) && printed.contains("\nok " + name + '\n') &&
               !printed.contains("\nFAILED " + name + '\n');
    }
};

/// It presses what the tour asks it to.
std::string take_tour(const std::string& file, const std::string& text) {
    constexpr std::uint16_t triangle_and_up = 1 << 12 | 1 << 4;
    constexpr std::uint16_t cross = 1 << 14;
    const Scratch game;
    std::filesystem::copy(console_games / "tour", game.path(),
                          std::filesystem::copy_options::recursive);
    std::filesystem::remove(game / "scripts/main.lua");
    let_in(game);
    game.write("src/witness.cpp", game.read("witness.cpp"));
    game.write(file, text);
    const auto console = in_beetle(game, 2);
    int first_held = 0;
    int second_held = 0;
    const auto has_said = [&](std::string_view words) {
        return console->printed().contains(words);
    };
    for (int tick = 0; tick < 3000 && !has_said("The tour is over."); ++tick) {
        cook::PadStates pads{{{.is_plugged_in = true}, {.is_plugged_in = true}}};
        pads[0].held = has_said("Please hold") && ++first_held < 30 ? triangle_and_up : 0;
        pads[1].held = has_said("Please press") && ++second_held < 4 ? cross : 0;
        or_throw(console->step(pads));
    }
    EXPECT_TRUE(has_said("The tour is over.")) << console->printed();
    return '\n' + console->printed();
}

Tour tour_in_cpp() {
    const std::string text = text_in(console_games / "tour/tour.cpp");
    return {[text](const std::string& name, bool is_event) {
                return text.contains((is_event ? "when::" : "") + cpp_name_of(name) + '(');
            },
            take_tour("src/tour.cpp", text)};
}

Tour tour_in_lua() {
    const std::string text = text_in(console_games / "tour/scripts/main.lua");
    return {[text](const std::string& name, bool is_event) {
                return text.contains(is_event ? "hook.Add(\"" + name + '"' : name + '(');
            },
            take_tour("scripts/main.lua", text)};
}

/// The graph goes through its own file, so all that is run comes from blocks and wires.
Tour tour_as_a_graph() {
    const Api& api = gameplay_api();
    const graph::Graph drawn =
        or_throw(graph::from_lua(text_in(console_games / "tour/scripts/main.lua"), {}, api));
    const graph::Graph blocks = or_throw(graph::from_json(graph::to_json(drawn), "tour", &api));
    std::set<std::string> types;
    for (const graph::Node& node : blocks.nodes) {
        EXPECT_NE(node.type, "code") << node.text;
        types.insert(node.type);
        types.insert(node.is_event()        ? "hook.Add"
                     : node.type == "every" ? "timer.Create"
                     : node.type == "after" ? "timer.Simple"
                                            : "");
        // Within a function, a hook is a plain block that is given its event's name.
        if (node.type == "hook.Add" && node.values.contains("event")) {
            const std::string& quoted = node.values.at("event");
            types.insert("on." + quoted.substr(1, quoted.size() - 2));
        }
    }
    return {[types](const std::string& name, bool is_event) {
                return types.contains((is_event ? "on." : "") + name);
            },
            take_tour("scripts/main.lua", graph::to_lua(blocks, api).text)};
}

TEST(ConsoleTour, EveryOperationAndEventWorksFromEveryFlavour) {
    if (const std::string missing = missing_console_tools(); !missing.empty()) {
        GTEST_SKIP() << missing;
    }
    const std::array tours{tour_in_cpp(), tour_as_a_graph(), tour_in_lua()};
    const auto row = [&](const std::string& name, bool is_event) {
        std::string text = fmt::format("| `{}` |", name);
        for (const auto& [flavour, tour] :
             std::views::zip(std::array{"C++", "a graph", "Lua"}, tours)) {
            EXPECT_TRUE(tour.passed(name, is_event)) << name << " from " << flavour;
            text += tour.passed(name, is_event) ? " ✓ |" : " |";
        }
        return text;
    };
    for (const Tour& tour : tours) {
        // Faults start with the name of their script.
        EXPECT_FALSE(tour.printed.contains(".lua:") || tour.printed.contains("C++:"))
            << tour.printed;
    }

    std::string page(operations_page);
    page += "\n| Operation | C++ | Graph | Lua | How it differs |\n|---|---|---|---|---|\n";
    std::vector<Operation> operations = gameplay_api().operations;
    std::ranges::sort(operations, {}, &Operation::name);
    for (const Operation& each : operations | std::views::filter(&Operation::is_on_console)) {
        page += row(each.name, false) +
                (each.console_note.empty() ? " |\n" : ' ' + each.console_note + " |\n");
    }
    page += "\n| Event | C++ | Graph | Lua |\n|---|---|---|---|\n";
    for (const EventType& each :
         gameplay_api().events | std::views::filter(&EventType::is_on_console)) {
        page += row(each.name, true) + '\n';
    }
    const std::filesystem::path fresh = ROMP_PROGRAM_DIR "/playstation-operations.md";
    or_throw(write_file(fresh, page));
    EXPECT_TRUE(read_text_file(ROMP_SOURCE_DIR "/docs/playstation-operations.md", megabyte) == page)
        << "docs/playstation-operations.md is stale. Copy " << fresh << " over it.";
}

} // namespace
} // namespace romp::test
