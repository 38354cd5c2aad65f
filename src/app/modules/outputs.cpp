#include "app/modules/outputs.hpp"

#include "world/level_file.hpp"

namespace romp {

void Outputs::after_tick(const World& world) {
    now_ = world.now();
    if (options_.report) {
        report_.note_events(world);
    }
}

void Outputs::after_jump(const World& world) {
    now_ = world.now();
    report_.forget_from(now_);
}

void Outputs::follow(const World& world) {
    report_.go_on_after(std::exchange(now_, 0));
    world_ = &world;
}

void Outputs::stop() {
    if (world_ == nullptr) {
        return;
    }
    if (options_.level) {
        if (const Result<> saved = save_level(world_->level(), *options_.level); !saved) {
            log_->error(saved.error());
        }
    }
    if (options_.report) {
        const std::string text = report_.to_text(*world_, log_->errors());
        or_throw(*options_.report == "-" ? write_standard_output(text)
                                         : write_file(*options_.report, text));
    }
}

} // namespace romp
