#include "screens/rewind/photographer.hpp"

#include "assets/gif.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace romp {
namespace {

struct ClipTuning {
    float longer_side = 480;
    Tick most_frames = 80;
    /// Twenty frames a second, which every viewer plays at the right speed.
    int hundredths_each = 5;
    Tick ticks_each = 3;
    int frames_drawn_at_once = 2;
};

constexpr ClipTuning clip_tuning;

/// Beside a panel, the game has only part of the window. A picture of it has no panel.
DrawList filling(DrawList list, Vec2 view) {
    Camera& camera = list.camera;
    const Vec2 area = view * (std::exchange(camera.shift, {}) + 1.0f);
    const float narrowing = std::min(area.x, area.y) / std::min(view.x, view.y);
    camera.field_of_view = 2 * std::atan(narrowing * std::tan(camera.field_of_view / 2));
    return list;
}

} // namespace

void Photographer::start(Modules& modules) {
    log_ = &modules.log();
    display_ = &modules.get<Display>();
    simulation_ = &modules.get<Simulation>();
    painter_ = &modules.get<MomentPainter>();
    picture_ = &modules.get<Picture>();
    if (display_->window() != nullptr) {
        album_ = Album::of_user();
    }
}

void Photographer::advance(float seconds) {
    seconds_since_photo_ += seconds;
    seconds_since_notice_ += seconds;
    while (!savings_.empty() &&
           savings_.front().done.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        announce(savings_.front());
        savings_.erase(savings_.begin());
    }
}

void Photographer::present() {
    if (std::exchange(wants_photo_, false)) {
        save_photo();
    }
    for (int drawn = 0; drawn < clip_tuning.frames_drawn_at_once; ++drawn) {
        carry_on_clip();
    }
}

void Photographer::after_jump(const World& world) {
    if (clip_) {
        clip_->last = std::min(clip_->last, world.now());
    }
}

void Photographer::stop() {
    while (clip_) {
        carry_on_clip();
    }
    for (Saving& saving : savings_) {
        announce(saving);
    }
    savings_.clear();
}

void Photographer::take_clip() {
    if (clip_) {
        return;
    }
    const Timeline& timeline = simulation_->timeline();
    const Vec2 view = display_->size();
    const Vec2 size = view * (clip_tuning.longer_side / std::max(view.x, view.y));
    const Tick last = simulation_->shown_tick();
    // In slow motion the clip is slow too.
    const Tick stride = simulation_->is_slow() ? 1 : clip_tuning.ticks_each;
    const Tick frames_before =
        std::min((last - timeline.oldest()) / stride, clip_tuning.most_frames - 1);
    const Tick first = last - frames_before * stride;
    clip_ = Clip{.first = first,
                 .next = first,
                 .last = last,
                 .stride = stride,
                 .size = glm::ivec2(glm::max(glm::round(size), Vec2(1))),
                 .list = filling(picture_->list(), view)};
}

std::optional<float> Photographer::clip_progress() const {
    if (!clip_) {
        return std::nullopt;
    }
    return progress(0, seconds_in(std::max<Tick>(clip_->last - clip_->first, 1)),
                    seconds_in(clip_->next - clip_->first));
}

void Photographer::save_photo() {
    const Result<std::filesystem::path> path = album_.new_page("photo", "png");
    if (!path) {
        log_->error(path.error());
        return;
    }
    const glm::ivec2 size = display_->size();
    Image photo =
        picture_->renderer().capture(filling(picture_->list(), size), nullptr, size.x, size.y);
    savings_.push_back({*path, std::async(std::launch::async, save_png, std::move(photo), *path)});
    seconds_since_photo_ = 0;
}

void Photographer::carry_on_clip() {
    if (!clip_) {
        return;
    }
    Clip& clip = *clip_;
    const Timeline& timeline = simulation_->timeline();
    if (clip.next > clip.last || timeline.empty()) {
        save_clip(std::move(clip.frames));
        clip_.reset();
        return;
    }
    clip.list.clear();
    clip.list.seconds = seconds_in(clip.next);
    painter_->paint(clip.list, timeline.moment_at(clip.next));
    clip.frames.push_back(
        picture_->renderer().capture(clip.list, nullptr, clip.size.x, clip.size.y));
    clip.next += clip.stride;
}

void Photographer::save_clip(std::vector<Image> frames) {
    if (frames.empty()) {
        notice_ = "There is no past to make a clip of.";
        seconds_since_notice_ = 0;
        return;
    }
    const Result<std::filesystem::path> path = album_.new_page("clip", "gif");
    if (!path) {
        log_->error(path.error());
        return;
    }
    auto save = [all = std::move(frames), to = *path] {
        return save_gif(all, clip_tuning.hundredths_each, to);
    };
    savings_.push_back({*path, std::async(std::launch::async, std::move(save))});
}

void Photographer::announce(Saving& saving) {
    if (const Result<> saved = saving.done.get(); !saved) {
        log_->error(saved.error());
        return;
    }
    notice_ = "Saved as " + saving.path.string();
    seconds_since_notice_ = 0;
    log_->note(notice_);
}

} // namespace romp
