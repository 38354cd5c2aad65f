#include "app/lawn_store.hpp"

#include <fmt/format.h>

namespace romp {

namespace fs = std::filesystem;

namespace {

/// A link to nothing counts, and so does anything that can't be looked at.
bool is_there(const fs::path& path) {
    std::error_code error;
    return fs::symlink_status(path, error).type() != fs::file_type::not_found;
}

} // namespace

LawnStore::LawnStore(fs::path folder)
    : folder_(std::move(folder)), lawn_(folder_ / "lawn.romp.json") {
    // If this fails, so will the first save, which says why.
    std::error_code ignored;
    fs::create_directories(folder_, ignored);
}

Level LawnStore::resume(const Blocks& blocks, Log& log) {
    if (!claim(lawn_)) {
        log.note("Another Romp has the lawn open, so this one plays on a copy.");
        claim_new("lawn.copy");
    }
    if (!is_there(lawn_)) {
        return {};
    }
    const Result<std::string> text = read_text_file(lawn_, largest_level_file);
    Result<Level> level = text.and_then(
        [&](const std::string& all) { return level_from_text(all, lawn_.string(), blocks); });
    if (!level) {
        log.error(start_afresh(level.error(), text && !is_from_newer_romp(level.error())));
        return {};
    }
    // Undo ends with the run, so this is the way back from a Clear that was followed by a quit.
    if (!saves_a_copy() && !level->things.empty()) {
        std::ignore = write_file(folder_ / "lawn.previous.romp.json", *text);
    }
    return *std::move(level);
}

void LawnStore::keep_copy_of(const fs::path& level) {
    const std::string name = level.filename().string();
    claim_new(name.substr(0, name.find('.', 1)) + ".copy");
}

Error LawnStore::start_afresh(Error fault, bool damaged) {
    std::string outcome = "It was left as it is.";
    bool set_aside = false;
    if (damaged && !saves_a_copy()) {
        const fs::path aside = numbered("lawn.damaged", [](const fs::path&) { return true; });
        std::error_code error;
        fs::rename(lawn_, aside, error);
        set_aside = !error;
        outcome =
            set_aside ? fmt::format("It was set aside as {}.", aside.filename().string()) : outcome;
    }
    if (!set_aside && !saves_a_copy()) {
        claim_new("lawn.copy");
    }
    fault.sentence = fmt::format("Your saved lawn can't be opened, so this is a new one. {} {}",
                                 fault.sentence, outcome);
    return fault;
}

bool LawnStore::claim(const fs::path& file) {
    if (lock_.emplace(folder_ / ("." + file.filename().string() + ".lock")).held_by_another()) {
        return false;
    }
    target_ = file;
    os::remove_drafts_of(file);
    return true;
}

void LawnStore::claim_new(const std::string& stem) {
    numbered(stem, [this](const fs::path& file) { return claim(file); });
}

fs::path LawnStore::numbered(const std::string& stem,
                             const std::function<bool(const fs::path&)>& will_do) const {
    for (int number = 1;; ++number) {
        fs::path name = folder_ / fmt::format("{}-{}.romp.json", stem, number);
        if (std::error_code unreadable;
            !fs::exists(fs::symlink_status(name, unreadable)) && will_do(name)) {
            return name;
        }
    }
}

} // namespace romp
