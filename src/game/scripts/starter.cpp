#include "game/scripts/starter.hpp"

#include "game/hearing/acoustics.hpp"

namespace romp {

void Starter::review_all() {
    std::map<ScriptKey, RunId> running;
    for (const auto& [id, run] : runtime_.runs()) {
        if (runtime_.sources.find(run.source) == nullptr) {
            runtime_.unload(id);
        } else if (run.me == ThingId::none && !run.has_ended()) {
            running.emplace(run.source, id);
        }
    }
    for (const auto& [key, source] : runtime_.sources.all()) {
        const Block* block =
            key.owner == ScriptKey::Owner::block ? runtime_.systems.blocks.find(key.name) : nullptr;
        const bool is_tool = block != nullptr && block->kind == Block::Kind::tool;
        if ((key.owner == ScriptKey::Owner::level && key != console_key()) || is_tool) {
            want(key, ThingId::none, running[key]);
        }
    }
    for (const auto& [id, thing] : runtime_.systems.things.all()) {
        review(id);
    }
}

void Starter::review(ThingId thing) {
    const Thing* found = runtime_.systems.things.find(thing);
    if (found == nullptr || found->is_piece()) {
        return;
    }
    const ScriptSource* own = runtime_.sources.find(ScriptKey::of_thing(thing));
    const bool has_own = own != nullptr && own->good.number != 0;
    want(has_own ? ScriptKey::of_thing(thing) : ScriptKey::of_block(found->origin.block), thing,
         runtime_.run_of(thing));
}

void Starter::want(const ScriptKey& source, ThingId me, RunId earlier) {
    const ScriptSource* wanted = runtime_.sources.find(source);
    if (wanted == nullptr || wanted->good.maker == LuaRef::none || wanted->stopped) {
        if (earlier != RunId::none) {
            runtime_.unload(earlier);
        }
    } else if (earlier == RunId::none ||
               runtime_.runs().at(earlier).version != wanted->good.number) {
        starts_.push_back({source, me, earlier});
    }
}

void Starter::start() {
    // Any script may play one as it starts.
    std::ranges::stable_partition(starts_, [](const Start& start) {
        return start.source.name.starts_with(Cutscene::folder);
    });
    for (Start& start : starts_) {
        run_chunk(start);
    }
    std::erase_if(starts_, [](const Start& start) { return start.fresh == RunId::none; });
    for (const Start& start : starts_) {
        run_init(start);
    }
    for (const Start& start : starts_) {
        take_over(start);
    }
}

void Starter::run_chunk(Start& start) {
    const ScriptSource& source = *runtime_.sources.find(start.source);
    const ScriptRun* earlier = runtime_.runs().find(start.earlier);
    // An earlier start may have shown this version to be broken.
    if (source.stopped || source.good.maker == LuaRef::none ||
        (earlier != nullptr && earlier->version == source.good.number)) {
        return;
    }
    runtime_.systems.minds.forget_recipe(start.me);
    start.fresh = runtime_.new_run(start.source, start.me);
    ScriptRun& fresh = runtime_.runs().at(start.fresh);
    fresh.on_trial = earlier != nullptr && earlier->whole && !earlier->has_ended();
    start.start_up = std::make_unique<StartUp>(runtime_, start.fresh, start.earlier);

    lua_State* lua = runtime_.vm.stack();
    Vm::push_from_prelude(lua, "begin");
    Vm::push(lua, fresh.scope);
    Vm::push(lua, source.good.maker);
    lua_call(lua, 2, 1);
    call(start);
}

void Starter::run_init(const Start& start) {
    std::vector<Hooks::Listener> own;
    for (const auto& [name, hook] : runtime_.hooks.of(start.fresh)) {
        if (name.event == "Init") {
            own.push_back({hook.order, start.fresh});
        }
    }
    std::ranges::sort(own, {}, &Hooks::Listener::order);
    for (const Hooks::Listener listener : own) {
        if (const LuaRef function = runtime_.hooks.function_of(listener);
            function != LuaRef::none) {
            Vm::push(runtime_.vm.stack(), function);
            call(start);
        }
    }
}

void Starter::call(const Start& start) {
    runtime_.start_up = {start.fresh, start.start_up.get()};
    runtime_.call(start.fresh, runtime_.vm.stack(), 0);
    runtime_.start_up = {};
    runtime_.made_before = ThingId::none;

    const ScriptRun& fresh = runtime_.runs().at(start.fresh);
    if (fresh.on_trial && fresh.has_ended()) {
        start.start_up->pass_deeds_back();
        if (runtime_.sources.find(start.source)->good.number == fresh.version) {
            runtime_.sources.fall_back(start.source);
        }
    }
}

void Starter::take_over(const Start& start) {
    ScriptRun& fresh = runtime_.runs().at(start.fresh);
    fresh.on_trial = false;
    if (fresh.has_ended()) {
        return;
    }
    lua_State* lua = runtime_.vm.stack();
    const ScriptRun* earlier = runtime_.runs().find(start.earlier);
    Vm::push_from_prelude(lua, "carry_over");
    Vm::push(lua, fresh.scope);
    if (earlier != nullptr && !earlier->has_ended()) {
        Vm::push(lua, earlier->scope);
        if (fresh.whole) {
            start.start_up->clear_leftovers();
        } else {
            start.start_up->keep_leftovers();
        }
        runtime_.belongings.hand_over(start.earlier,
                                      {start.fresh, runtime_.sources.find(start.source)->payer});
        runtime_.systems.show.hand_over(start.earlier, start.fresh);
        runtime_.systems.acoustics->hand_over(start.earlier, start.fresh);
        runtime_.systems.tweens.hand_over(start.earlier, start.fresh);
        runtime_.end(start.earlier);
    } else {
        lua_pushnil(lua);
    }
    runtime_.seat(start.fresh);
    runtime_.call(start.fresh, lua, 2);
}

} // namespace romp
