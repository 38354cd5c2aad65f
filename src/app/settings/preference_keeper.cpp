#include "app/settings/preference_keeper.hpp"

#include "app/settings/preferences_file.hpp"
#include "base/files.hpp"

namespace romp {
namespace {

/// So that dragging a slider isn't a write each frame.
constexpr float seconds_before_saving = 1;

} // namespace

const Preferences& preferences_of(const Modules& modules) {
    static const Preferences usual;
    auto* keeper = modules.find<PreferenceKeeper>();
    return keeper != nullptr ? keeper->now() : usual;
}

void PreferenceKeeper::start(Modules& modules) {
    log_ = &modules.log();
    std::error_code trouble;
    if (!file_ || !std::filesystem::exists(*file_, trouble)) {
        return;
    }
    Result<Preferences> found = read();
    if (found) {
        now_ = saved_ = *std::move(found);
        return;
    }
    if (are_from_newer_romp(found.error())) {
        log_->note(found.error().describe() + " The usual ones apply, and changes won't be saved.");
        return file_.reset();
    }
    std::filesystem::path aside;
    for (int count = 1; count == 1 || std::filesystem::exists(aside, trouble); ++count) {
        aside = file_->parent_path() / ("settings.damaged-" + std::to_string(count) + ".json");
    }
    std::filesystem::rename(*file_, aside, trouble);
    Error error = std::move(found).error();
    error.sentence += trouble ? " The usual settings apply, and changes won't be saved."
                              : " The usual settings apply, and the file is kept as " +
                                    aside.filename().string() + ".";
    log_->error(std::move(error));
    file_ = trouble ? std::nullopt : file_;
}

Result<Preferences> PreferenceKeeper::read() {
    return read_text_file(*file_, largest_settings_file).and_then([&](const std::string& text) {
        Result<Preferences> found = parse_preferences(text, file_->string());
        text_ = found ? text : text_;
        return found;
    });
}

void PreferenceKeeper::advance(float seconds) {
    seconds_unsaved_ = now_ == saved_ ? 0 : seconds_unsaved_ + seconds;
    if (seconds_unsaved_ > seconds_before_saving) {
        save();
    }
}

void PreferenceKeeper::save() {
    seconds_unsaved_ = 0;
    if (saved_ == now_ || !file_) {
        saved_ = now_;
        return;
    }
    // An editor and the game that it runs share the file.
    std::ignore = read();
    Result<> written = make_way_for(*file_).and_then(
        [&] { return write_file(*file_, text_of(now_, text_, saved_)); });
    if (written) {
        saved_ = now_;
        failing_ = false;
    } else if (!std::exchange(failing_, true)) {
        written.error().sentence += " Your settings still hold, and Romp will keep trying.";
        log_->error(std::move(written).error());
    }
}

} // namespace romp
