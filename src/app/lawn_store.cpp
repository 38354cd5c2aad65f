#include "app/lawn_store.hpp"

#include <fmt/format.h>

namespace romp {

namespace fs = std::filesystem;

namespace {

constexpr const char* open_ending = ".open";
constexpr const char* left_ending = ".origin";

/// A link to nothing counts, and so does anything that can't be looked at.
bool is_taken(const fs::path& path) {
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
    leave();
    if (!claim(lawn_)) {
        log.note("Another Romp has the lawn open, so this one plays on a copy.");
        claim_new("lawn.copy");
    }
    if (!is_taken(lawn_)) {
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
    leave();
    const std::string name = level.empty() ? "untitled" : level.filename().string();
    claim_new(name.substr(0, name.find('.', 1)) + ".copy");
    note_origin(level);
}

fs::path LawnStore::companion(const fs::path& file, const char* ending) const {
    return folder_ / ("." + file.filename().string() + ending);
}

// The note has one name while the draft is open and another once it has been left, so one that
// still has the first, and no lock on it, tells of a crash.
void LawnStore::note_origin(const fs::path& origin) {
    std::error_code ignored;
    fs::remove(companion(target_, left_ending), ignored);
    std::ignore = write_file(companion(target_, open_ending),
                             origin.empty() ? "" : fs::absolute(origin, ignored).string());
}

void LawnStore::leave() {
    if (target_.empty()) {
        return;
    }
    std::error_code ignored;
    if (is_taken(target_)) {
        fs::rename(companion(target_, open_ending), companion(target_, left_ending), ignored);
    } else {
        fs::remove(companion(target_, open_ending), ignored);
    }
    lock_.reset();
    target_.clear();
}

std::vector<LawnStore::Draft> LawnStore::drafts() const {
    std::vector<Draft> drafts;
    std::error_code error;
    for (fs::directory_iterator each(folder_, error); !error && each != fs::end(each);
         each.increment(error)) {
        const fs::path& file = each->path();
        const bool crashed = is_taken(companion(file, open_ending));
        const auto origin =
            read_file(companion(file, crashed ? open_ending : left_ending), megabyte);
        if (origin && file != target_ &&
            !os::FileLock(companion(file, ".lock")).held_by_another()) {
            drafts.push_back({file, *origin, crashed});
        }
    }
    std::ranges::sort(drafts, std::greater(),
                      [&](const Draft& draft) { return fs::last_write_time(draft.file, error); });
    return drafts;
}

bool LawnStore::take_over(const Draft& draft) {
    leave();
    const bool claimed = claim(draft.file);
    if (claimed) {
        note_origin(draft.origin);
    }
    return claimed;
}

void LawnStore::drop_draft() {
    if (std::error_code ignored; is_taken(companion(target_, open_ending))) {
        fs::remove(target_, ignored);
    }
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
    if (lock_.emplace(companion(file, ".lock")).held_by_another()) {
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
