// `Scripts` in a mirror, which reads their texts and is told what they have done.
#include "game/scripts/runtime.hpp"
#include "game/scripts/scripts.hpp"

namespace romp {

void Scripts::begin_mirrored_tick() {
    const Vm::Turn turn(runtime_->vm);
    runtime_->begin_tick();
    state_ = {};
}

void Scripts::read_texts() {
    if (defined_at_ != systems_.editor.scripts_revision()) {
        define_blocks();
    }
    const Vm::Turn turn(runtime_->vm);
    compile();
}

void Scripts::mirror(double score, const Table<ScriptKey, std::vector<Error>>& errors) {
    runtime_->score = score;
    for (auto& [key, source] : runtime_->sources.all()) {
        const std::vector<Error>* met = errors.find(key);
        source.errors = met != nullptr ? *met : std::vector<Error>();
    }
}

void Scripts::mirror(const ConsoleLine& line) {
    runtime_->console.add(line);
}

void Scripts::mirror(Activity activity) {
    runtime_->spotlight.mirror(std::move(activity));
}

} // namespace romp
