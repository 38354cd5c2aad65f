#include "app/modules/script_files.hpp"

namespace romp {
namespace {

constexpr std::chrono::milliseconds between_looks{100};

} // namespace

void ScriptFiles::start(Modules& modules) {
    log_ = &modules.log();
    simulation_ = &modules.get<Simulation>();
    look();
}

void ScriptFiles::react(float /*seconds*/) {
    if (std::chrono::steady_clock::now() >= next_look_) {
        look();
    }
}

void ScriptFiles::look() {
    for (command::LoadFile& file : watch_.look(*log_)) {
        shelf_.want_named_in(file.text);
        simulation_->send(std::move(file));
    }
    next_look_ = std::chrono::steady_clock::now() + between_looks;
}

void ScriptFiles::after_tick(const World& world) {
    for (const std::string& line : world.scripts().printed()) {
        log_->note(line);
    }
    for (const Error& error : world.scripts().new_errors()) {
        log_->error(error);
    }
}

void ScriptFiles::stop() {
    simulation_->shut_down();
    after_tick(simulation_->real_world());
}

} // namespace romp
