// `ToyBox`: which level a run starts from, and which file a host keeps it in.
#include "exchange/open_level.hpp"
#include "screens/toy_box.hpp"
#include "ship/folders.hpp"
#include "world/level_file.hpp"

namespace romp {

std::optional<Level> ToyBox::recover() {
    namespace fs = std::filesystem;
    for (const LawnStore::Draft& draft : store_->drafts()) {
        std::error_code error;
        const bool is_wanted =
            source_.is_lawn() ||
            (fs::equivalent(draft.origin, source_.file, error) &&
             fs::last_write_time(draft.file, error) >= fs::last_write_time(draft.origin, error));
        if (!draft.crashed || !is_wanted) {
            continue;
        }
        if (Result<Level> level = load_level(draft.file, readable_blocks());
            level && store_->take_over(draft)) {
            source_ = {draft.origin, draft};
            return *std::move(level);
        }
    }
    return std::nullopt;
}

std::optional<std::filesystem::path> ToyBox::hosts_file() const {
    if (!options_.headless || !options_.together.hosting || game_) {
        return std::nullopt;
    }
    const bool is_ours = source_.file.filename().string().ends_with(".romp.json");
    return options_.save || !options_.together.is_dedicated || !is_ours ? options_.save
                                                                        : source_.file;
}

Result<Level> ToyBox::first_level() {
    if (is_guest()) {
        return Level{};
    }
    if (!game_) {
        // A server that is started again goes on with what its guests have built.
        const bool resumes =
            options_.together.is_dedicated && options_.save && is_there(*options_.save);
        source_.file = options_.level.value_or(resumes ? *options_.save : "");
    }
    if (!options_.headless && opening_.role != OpenGame::Role::playing) {
        if (user_folder_) {
            store_.emplace(*user_folder_);
        } else {
            modules_.log().error(
                {.sentence = "There is no home folder, so the lawn won't be saved.",
                 .detail = "Neither XDG_DATA_HOME nor HOME is set."});
        }
    }
    if (std::optional<Level> recovered = store_ ? recover() : std::nullopt) {
        return *std::move(recovered);
    }
    if (source_.is_lawn()) {
        return store_ ? store_->resume(shelf_.blocks(), modules_.log()) : Level{};
    }
    if (store_) {
        store_->keep_copy_of(source_.file);
    }
    if (source_.is_new) {
        return Level{};
    }
    return romp::open_level(source_.file, readable_blocks()).transform([this](OpenedLevel opened) {
        for (const Error& note : opened.notes) {
            modules_.log().note(note.describe());
        }
        return std::move(opened.level);
    });
}

} // namespace romp
