// A playground with short ways to run scripts in it, and to see what they said.
#pragma once

#include "game/playground.hpp"

namespace romp::test {

struct Stage : Playground {
    using Playground::Playground;

    static ScriptKey file(const std::string& name = "test") { return {.name = name}; }

    void load(const std::string& text, const std::string& name = "test") {
        tick({command::LoadFile{file(name), text}});
    }
    void edit(const ScriptKey& key, const std::string& text) {
        tick({command::SetScript{key, Script{text}}});
    }
    /// What the console answers.
    std::string ask(const std::string& line, const ScriptKey& key = file()) {
        tick({command::Try{key, line}});
        return world.scripts().console().back().text;
    }

    std::string said() const {
        std::string all;
        for (const Event& event : events_of(Event::Kind::said)) {
            all += (all.empty() ? "" : " ") + event.text;
        }
        return all;
    }
    /// "test.lua:3: Words.", or empty.
    std::string error(const ScriptKey& key = file()) const {
        const std::optional<Error> met = world.scripts().error_of(key);
        return met ? fmt::format("{}:{}: {}", met->source, met->place.line, met->sentence) : "";
    }
    std::vector<ThingId> ids() const { return {std::from_range, world.things().all().ids()}; }
};

inline testing::AssertionResult has(std::string_view text, std::string_view part) {
    return text.contains(part)
               ? testing::AssertionSuccess()
               : testing::AssertionFailure() << '"' << text << "\" lacks \"" << part << '"';
}

} // namespace romp::test
