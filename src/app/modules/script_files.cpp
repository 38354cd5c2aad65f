#include "app/modules/script_files.hpp"

#include "game/scripts/block_file.hpp"
#include "script/syntax/outline.hpp"

#include <format>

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
    after_tick(simulation_->world());
}

Result<std::string> ScriptFiles::keep(const ScriptKey& key) {
    const World& world = simulation_->world();
    const Thing* thing = world.things().find(key.thing);
    const bool is_block = key.owner == ScriptKey::Owner::block;
    const Block* base = world.blocks().find(thing != nullptr ? thing->origin.block
                                            : is_block       ? key.name
                                                             : "");
    if (base == nullptr) {
        return fail({"Only a picture, or a thing that is on the lawn, can be kept as a toy."});
    }
    const std::string text = world.scripts().text_of(key);
    if (const auto outline = syntax::outline(text); !outline) {
        return fail({"Mend its mistake first, and then it can be kept."});
    }
    const Keepsake keepsake{base->label, thing != nullptr ? thing->look.paint : base->paint,
                            thing != nullptr ? thing->look.size : base->size,
                            Recipe::of(text).text};
    const std::string id = free_id(base->id);
    const std::string file = block_file_for(*base, keepsake);
    if (const auto& folder = watch_.blocks_folder()) {
        std::error_code ignored;
        std::filesystem::create_directories(*folder, ignored);
        if (const Result<> written = write_file(*folder / (id + ".lua"), file); !written) {
            return fail(written.error());
        }
    }
    simulation_->send(command::LoadFile{ScriptKey::of_block(id), file});
    return kept_.emplace_back(id);
}

std::string ScriptFiles::free_id(const std::string& base) const {
    const std::string stem = base.starts_with("my_")
                                 ? base.substr(0, base.find_last_not_of("_0123456789") + 1)
                                 : "my_" + base;
    for (int number = 1;; ++number) {
        std::string id = number == 1 ? stem : std::format("{}_{}", stem, number);
        std::error_code ignored;
        const auto& folder = watch_.blocks_folder();
        if (simulation_->world().blocks().find(id) == nullptr &&
            !std::ranges::contains(kept_, id) &&
            !(folder && std::filesystem::exists(*folder / (id + ".lua"), ignored))) {
            return id;
        }
    }
}

} // namespace romp
