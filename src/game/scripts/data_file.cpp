#include "game/scripts/data_file.hpp"

#include "script/vm/plain_words.hpp"

namespace romp {
namespace {

Result<Datum> copy_of(LuaValue value) {
    try {
        return Datum::of(value);
    } catch (const Failure& failure) {
        return fail(failure.error());
    }
}

} // namespace

DataReader::DataReader()
    : bindings_{{"block.define", define}, {"fx.define", collect}, {"cutscene.define", collect}},
      vm_(bindings_, this) {}

Result<DataReader::Found> DataReader::definition(std::string_view text, const std::string& title) {
    const Vm::Turn turn(vm_);
    const Vm::Outcome outcome = run(text, title);
    lua_pop(vm_.stack(), outcome.results);
    if (defined_) {
        return std::exchange(defined_, {})->transform_error([&](Error error) {
            error.source = title;
            return error;
        });
    }
    return fail(outcome.error.sentence.empty()
                    ? Error{"A block's file starts with block.define({ ... }).", title, {1}}
                    : outcome.error);
}

Result<Datum> DataReader::returned(std::string_view text, const std::string& title) {
    const Vm::Turn turn(vm_);
    const Vm::Outcome outcome = run(text, title);
    defined_.reset();
    if (outcome.results == 0) {
        return fail(outcome.error.sentence.empty() ? Error{"It returns nothing.", title}
                                                   : outcome.error);
    }
    Result<Datum> datum = copy_of({vm_.stack(), -1});
    lua_pop(vm_.stack(), 1);
    return datum;
}

Result<std::vector<Datum>> DataReader::tables(std::string_view text, const std::string& title) {
    const Vm::Turn turn(vm_);
    collected_.emplace();
    const Vm::Outcome outcome = run(text, title);
    lua_pop(vm_.stack(), outcome.results);
    std::vector<Datum> tables = std::exchange(collected_, {}).value_or(std::vector<Datum>());
    if (!outcome.error.sentence.empty()) {
        return fail(outcome.error);
    }
    return tables;
}

int DataReader::collect(lua_State* lua) {
    const NeverRefused never_refused;
    lua_settop(lua, 1);
    if (auto& collected = static_cast<DataReader*>(Guard::current->host)->collected_) {
        collected->push_back(copy_of({lua, 1}).value_or(Datum()));
    }
    return 0;
}

int DataReader::define(lua_State* lua) {
    {
        const NeverRefused never_refused;
        const Place place = whereabouts(lua).place;
        lua_settop(lua, 1);
        static_cast<DataReader*>(Guard::current->host)->defined_ =
            copy_of({lua, 1})
                .transform([&](Datum datum) { return Found{std::move(datum), place.line}; })
                .transform_error(
                    [&](const Error& error) { return Error{error.sentence, {}, place}; });
    }
    // The rest of the file is its recipe, which only a world can run.
    return lua_yield(lua, 0);
}

Vm::Outcome DataReader::run(std::string_view text, const std::string& title) {
    lua_State* lua = vm_.stack();
    if (const Result<> compiled = vm_.compile(lua, text, title); !compiled) {
        return {.error = compiled.error()};
    }
    Vm::push_from_prelude(lua, "new_globals");
    vm_.call(lua, 0, {.payer = 0}, 1);
    lua_setupvalue(lua, -2, 1);
    Vm::Outcome outcome = vm_.call(lua, 0, {}, 1);
    outcome.error.source = title;
    return outcome;
}

} // namespace romp
