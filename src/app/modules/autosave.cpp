#include "app/modules/autosave.hpp"

#include "base/files.hpp"

namespace romp {
namespace {

constexpr float retry_seconds = 3;
/// The level is copied for the other thread, which a big one mustn't do for every frame of a drag.
constexpr float rest_seconds_per_thing = 1e-4f;

} // namespace

void Autosave::advance(float seconds) {
    seconds_until_next_ = std::max(seconds_until_next_ - seconds, 0.0f);
    if (saving_.valid() && saving_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        finish_saving();
    }
    if (!saving_.valid() && seconds_until_next_ == 0) {
        begin_saving();
    }
}

void Autosave::after_jump(const World& world) {
    rewound_ = rewound_ || world.editor().revision() != revision_being_saved_;
}

void Autosave::after_opening(const World& /*world*/) {
    // The one file is the first level's, and no other may be written over it.
    held_ = store_ == nullptr;
    take_as_saved();
}

void Autosave::take_as_saved() {
    finish_saving();
    spare_.let_go();
    rewound_ = false;
    complaint_.clear();
    saved_revision_ = revision_being_saved_ = world_.editor().revision();
}

bool Autosave::flush() {
    finish_saving();
    begin_saving();
    finish_saving();
    return !is_failing();
}

// Guests aren't kept waiting for a save that won't come. The log has said why.
std::uint64_t Autosave::saves_finished() const {
    if (held_ || is_failing() || (!saving_.valid() && !is_behind())) {
        return std::numeric_limits<std::uint64_t>::max();
    }
    return saves_begun_ - (saving_.valid() ? 1 : 0);
}

void Autosave::begin_saving() {
    if (held_) {
        return;
    }
    if (std::exchange(rewound_, false) || is_failing() ||
        world_.editor().revision() != saved_revision_) {
        revision_being_saved_ = world_.editor().revision();
        seconds_until_next_ =
            rest_seconds_per_thing * static_cast<float>(world_.level().things.size());
        ++saves_begun_;
        saving_ = std::async(std::launch::async, &Autosave::save, this, world_.level(), target());
    }
}

Result<> Autosave::save(const Level& level, const std::filesystem::path& file) {
    // The folder may be one that couldn't be made at the start.
    Result<> saved = store_ != nullptr ? make_way_for(file) : Result<>();
    saved = saved.and_then([&] { return save_level(level, file); });
    if (saved) {
        spare_.discard();
    } else {
        saved.error().sentence += spare_.keep(file, std::bind_front(save_level, std::cref(level)));
    }
    return saved;
}

void Autosave::finish_saving() {
    if (!saving_.valid()) {
        return;
    }
    Result<> saved = saving_.get();
    if (!saved) {
        seconds_until_next_ = retry_seconds;
        if (std::exchange(complaint_, saved.error().sentence) != saved.error().sentence) {
            log_->error(std::move(saved).error());
        }
        return;
    }
    if (!std::exchange(complaint_, {}).empty() ||
        (saved_revision_ == 0 && store_ != nullptr && store_->saves_a_copy())) {
        log_->note("Your changes are being saved to " + target().string());
    }
    saved_revision_ = revision_being_saved_;
}

} // namespace romp
