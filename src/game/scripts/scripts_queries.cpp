// `Scripts`: what can be seen of them from outside the world.
#include "game/scripts/runtime.hpp"
#include "game/scripts/scripts.hpp"

namespace romp {

void Scripts::watch(std::optional<ScriptKey> key) {
    watched_ = key;
    runtime_->spotlight.watch(std::move(key));
}

double Scripts::score() const {
    return runtime_->score;
}

ScriptKey Scripts::source_of(const ScriptKey& key) const {
    const Thing* thing = systems_.things.find(key.thing);
    const Placement* placed =
        thing != nullptr ? &thing->origin : systems_.editor.level().things.find(key.thing);
    return placed != nullptr && !level_scripts().contains(key) ? ScriptKey::of_block(placed->block)
                                                               : key;
}

std::string Scripts::text_of(const ScriptKey& key) const {
    const ScriptKey source = source_of(key);
    const std::string* text = library_.text_of(source, level_scripts());
    if (text == nullptr) {
        return {};
    }
    return source == key ? *text : Recipe::of(*text).text;
}

std::optional<Error> Scripts::error_of(const ScriptKey& key) const {
    const ScriptKey from = source_of(key);
    const ScriptSource* source = runtime_->sources.find(from);
    if (source == nullptr || source->errors.empty()) {
        return {};
    }
    Error error = source->errors.back();
    if (error.source != from.title()) {
        return Error{error.headline(), key.title()};
    }
    if (from != key) {
        error.place.line = Recipe::of(source->text).line_for(error.place.line);
    }
    return error;
}

const std::deque<ConsoleLine>& Scripts::console() const {
    return runtime_->console.lines();
}

std::uint64_t Scripts::console_count() const {
    return runtime_->console.count();
}

Table<ScriptKey, std::vector<Error>> Scripts::errors() const {
    Table<ScriptKey, std::vector<Error>> all;
    for (const auto& [key, source] : runtime_->sources.all()) {
        if (!source.errors.empty()) {
            all.set(key, source.errors);
        }
    }
    return all;
}

const Activity& Scripts::activity() const {
    return runtime_->spotlight.activity();
}

std::span<const Error> Scripts::new_errors() const {
    return runtime_->sources.news();
}

std::span<const std::string> Scripts::printed() const {
    return runtime_->printed;
}

std::string Scripts::stored() const {
    return runtime_->store.as_text();
}

Edition Scripts::edition() const {
    return {level_scripts(), library_.files(), {std::from_range, systems_.things.all().ids()}};
}

std::vector<Command> Scripts::commands_to_reach(const Edition& newer) const {
    std::vector<Command> commands;
    for (const auto& [key, file] : newer.files) {
        if (const Script* old = library_.files().find(key); old == nullptr || *old != file) {
            commands.emplace_back(command::LoadFile{key, file.text});
        }
    }
    for (const auto& [key, script] : newer.level) {
        const Script* old = level_scripts().find(key);
        // A copy of a file is borrowed again by whatever needs it.
        if (old == nullptr ? !script.borrowed
                           : *old != script && !(old->borrowed && script.borrowed)) {
            commands.emplace_back(command::SetScript{key, script});
        }
    }
    for (const auto& [key, script] : level_scripts()) {
        const bool went_with_its_thing = key.owner == ScriptKey::Owner::thing &&
                                         !std::ranges::binary_search(newer.things, key.thing);
        if (!newer.level.contains(key) && !went_with_its_thing) {
            commands.emplace_back(command::SetScript{key});
        }
    }
    return commands;
}

} // namespace romp
