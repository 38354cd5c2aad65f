#include "game/scripts/scripts.hpp"

#include "game/round/saved_games.hpp"
#include "game/scripts/delivery.hpp"
#include "game/scripts/starter.hpp"

namespace romp {

Scripts::Scripts(Systems& systems, Library& library)
    : systems_(systems), library_(library), runtime_(std::make_unique<Runtime>(systems)) {
    systems.things.tell(*this);
}

Scripts::~Scripts() = default;

const ScriptSet& Scripts::level_scripts() const {
    return systems_.editor.level().scripts;
}

void Scripts::obey(const Command& command) {
    if (const auto* file = std::get_if<command::LoadFile>(&command)) {
        library_.load_file(*file);
        compiled_at_.reset();
        define_blocks();
        if (level_scripts().contains(file->key)) {
            lend_to_level(file->key);
        }
    } else if (const auto* place = std::get_if<command::Place>(&command)) {
        lend_to_level(ScriptKey::of_block(place->block));
    } else if (const auto* tried = std::get_if<command::Try>(&command)) {
        tries_.push_back(*tried);
    } else if (const auto* remembered = std::get_if<command::Remember>(&command)) {
        runtime_->store = Store::from_text(remembered->values, "store").value_or(runtime_->store);
    } else if (std::holds_alternative<command::GoOn>(command)) {
        if (const std::string* next = systems_.rules.next_level()) {
            go_to_level(*runtime_, *next);
        }
    }
    if (defined_at_ != systems_.editor.scripts_revision()) {
        define_blocks();
    }
}

void Scripts::define_blocks() {
    defined_at_ = systems_.editor.scripts_revision();
    if (library_.define_blocks(level_scripts())) {
        systems_.things.redefine();
        systems_.editor.bring_in_latecomers();
    }
}

void Scripts::lend_to_level(const ScriptKey& key) {
    const Block* block =
        key.owner == ScriptKey::Owner::block ? systems_.blocks.find(key.name) : nullptr;
    if (block != nullptr && library_.files().contains(key)) {
        systems_.editor.borrow(key, block->text);
    }
}

void Scripts::tick() {
    Runtime& runtime = *runtime_;
    const Vm::Turn turn(runtime.vm);
    runtime.begin_tick();
    if (!std::exchange(state_.has_begun, true)) {
        runtime.random = Random(systems_.editor.level().settings.seed);
    }
    // What scripts cause from here on, they hear of in the next tick.
    PooledList<Event> events(std::from_range, systems_.journal.events().subspan(state_.heard));
    events.append_range(systems_.journal.coming());
    state_.heard = systems_.journal.coming().size();

    keep_round(runtime);
    start_what_is_new();
    for (const command::Try& tried : std::exchange(tries_, {})) {
        try_line(runtime, tried);
    }
    deliver(runtime, events);
    fire_timers(runtime);
    announce_tick(runtime);
    runtime.tidy_up();
    print_errors();
}

void Scripts::rest() {
    const Vm::Turn turn(runtime_->vm);
    runtime_->begin_tick();
    state_ = {};
    if (!std::exchange(tries_, {}).empty()) {
        runtime_->console.add(
            {runtime_->now(), "Nothing runs in Build. Go back to Play first.", true});
    }
    compile();
    print_errors();
}

void Scripts::print_errors() {
    for (const Error& error : runtime_->sources.news()) {
        runtime_->console.add({runtime_->now(), error.headline(), true});
    }
}

bool Scripts::compile() {
    if (compiled_at_ == systems_.editor.scripts_revision()) {
        return false;
    }
    compiled_at_ = systems_.editor.scripts_revision();
    ++revision_;
    runtime_->sources.follow(library_, level_scripts());
    return true;
}

void Scripts::start_afresh() {
    Store store = std::move(runtime_->store);
    Console console = std::move(runtime_->console);
    runtime_.reset();
    runtime_ = std::make_unique<Runtime>(systems_);
    runtime_->store = std::move(store);
    runtime_->console = std::move(console);
    runtime_->spotlight.watch(watched_);
    state_ = {};
    compiled_at_.reset();
    tries_.clear();
}

void Scripts::start_what_is_new() {
    Runtime& runtime = *runtime_;
    for (const ThingId thing : std::exchange(state_.departures, {})) {
        if (const RunId run = runtime.run_of(thing); run != RunId::none) {
            announce_shutdown(runtime, run);
            runtime.end(run);
        }
    }
    std::vector<ThingId> arrivals = std::exchange(state_.arrivals, {});
    Starter starter(runtime);
    if (compile()) {
        starter.review_all();
    } else {
        std::ranges::sort(arrivals);
        arrivals.erase(std::ranges::unique(arrivals).begin(), arrivals.end());
        for (const ThingId thing : arrivals) {
            starter.review(thing);
        }
    }
    starter.start();
    runtime.tidy_up();
}

void Scripts::forget(ThingId id) {
    runtime_->belongings.forget(id);
    runtime_->native.forget(id);
    if (runtime_->run_of(id) != RunId::none) {
        state_.departures.push_back(id);
    }
}

void Scripts::shut_down() {
    const Vm::Turn turn(runtime_->vm);
    runtime_->begin_tick();
    announce_shutdown(*runtime_);
    runtime_->tidy_up();
}

void Scripts::save(SnapshotWriter& out) const {
    const Vm::Turn turn(runtime_->vm);
    out.write(state_);
    out.write(compiled_at_ == systems_.editor.scripts_revision());
    runtime_->save(out);
}

void Scripts::load(SnapshotReader& in) {
    const Vm::Turn turn(runtime_->vm);
    in.read(state_);
    defined_at_ = systems_.editor.scripts_revision();
    compiled_at_ = in.read<bool>() ? std::optional(defined_at_) : std::nullopt;
    ++revision_;
    runtime_->load(in);
}

} // namespace romp
