#include "sturdy/sitting.hpp"

#include "app/modules/controls.hpp"
#include "app/modules/picture.hpp"
#include "screens/look/looker.hpp"
#include "screens/menus.hpp"
#include "screens/play/play_screen.hpp"

namespace romp::test {
namespace {

void insist(bool is_so, std::string_view otherwise) {
    if (!is_so) {
        throw std::runtime_error(std::string(otherwise));
    }
}

} // namespace

Sitting::Sitting(bool has_window, int draws_every) : draws_every_(draws_every) {
    box_ = or_throw(ToyBox::open({.has_mode = true,
                                  .scripts = {scratch.write("watched.lua", "")},
                                  .blocks = scratch.write("blocks/.keep", "").parent_path(),
                                  .store = scratch / "store.lua",
                                  .replay = scratch.write("none.replay", ""),
                                  .threads = 2,
                                  .seconds = 1e6,
                                  .headless = !has_window,
                                  .size = Vec2(640, 360),
                                  .quality = Quality::quick,
                                  .validate = true,
                                  .screenshot = scratch / "last.png",
                                  .audio_out = scratch / "heard.wav",
                                  .overlaps = true},
                                 log_));
}

void Sitting::run(int frames) {
    for (; frames > 0; --frames) {
        if (++frames_ % draws_every_ == 0) {
            modules().get<Picture>().draw_this_frame();
        }
        run_frame(modules(), tick_seconds);
        check_log();
        if (ToyBox::move_on(box_)) {
            ++seen["went to another game"];
        }
        count();
        check_numbers();
    }
}

void Sitting::stop() {
    modules().stop();
    box_.reset();
    insist(log_.error_count() == errors_seen_, "It didn't stop cleanly.");
}

std::string Sitting::place() const {
    const auto& play = modules().get<PlayScreen>();
    return modules().get<Menus>().is_open()              ? "menus"
           : modules().get<Looker>().opened() != nullptr ? "look"
           : !play.is_open()                             ? "build"
           : play.walk().is_on()                         ? "walk"
                                                         : "play";
}

void Sitting::count() {
    constexpr std::array devices{"mouse", "finger", "pad"};
    const char* device = devices.at(std::to_underlying(modules().get<Controls>().frame().device));
    if (std::exchange(place_, place()) != place_) {
        ++seen[fmt::format("{} by {}", place_, device)];
    }
    const Tick before = std::exchange(tick_, world().now());
    // A level that has just been opened starts its clock again.
    if (tick_ < before && tick_ > 2) {
        ++seen[fmt::format("rewind by {}", device)];
    }
    for (const Event& event : tick_ != before ? world().events() : std::span<const Event>()) {
        const Thing* thing = world().things().find(event.thing);
        if (event.kind == Event::Kind::placed && thing != nullptr) {
            ++seen["block " + thing->origin.block];
        } else if (event.kind == Event::Kind::used) {
            ++seen["block " + event.text];
        } else if (event.kind == Event::Kind::swung) {
            ++seen["block bat"];
        } else if (const std::string_view name = public_name(event.kind); !name.empty()) {
            ++seen[fmt::format("event {}", name)];
        }
    }
}

// Validation messages and modules that were switched off are errors too.
void Sitting::check_log() {
    const std::size_t fresh = log_.error_count() - errors_seen_;
    errors_seen_ += fresh;
    if (fresh > 0) {
        for (const Error& error : log_.errors() | std::views::reverse | std::views::take(fresh)) {
            insist(meddled_with.contains(std::filesystem::path(error.source).stem()),
                   error.describe());
            ++seen["mistake in a changed script"];
        }
    }
    for (const Modules::Entry& entry : modules().entries()) {
        insist(entry.running, entry.declared.name);
    }
}

void Sitting::check_numbers() const {
    insist(world().physics().lost().empty(), "The physics lost a body.");
    // A NaN spreads and stays, so it needn't be looked for in every frame. Looking at the list
    // waits for the drawing, so these are frames that aren't drawn.
    if (frames_ % 6 != 5) {
        return;
    }
    const DrawList& list = modules().get<Picture>().list();
    insist(is_finite(list.camera.eye) && is_finite(list.camera.target), "The camera is lost.");
    for (const auto& [id, thing] : world().things().all()) {
        const Bounds bounds = world().bounds(id);
        insist(is_finite(bounds.low) && is_finite(bounds.high), thing.origin.block + " is lost.");
    }
    for (const Instance& instance : list.instances) {
        insist(is_finite(Vec3(instance.transform[0] + instance.transform[3])),
               "A model is drawn nowhere.");
    }
}

} // namespace romp::test
