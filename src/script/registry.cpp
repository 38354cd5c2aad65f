#include "script/registry.hpp"

namespace romp {

void refuse(std::string sentence) {
    throw Failure({.sentence = std::move(sentence)});
}

void bind::push_exception(lua_State* lua) {
    luaL_where(lua, 1);
    try {
        throw;
    } catch (const Failure& failure) {
        Marshal<std::string>::push(lua, failure.error().sentence);
    } catch (const std::exception& exception) {
        lua_pushfstring(lua, "Something went wrong inside Romp: %s", exception.what());
    }
    lua_concat(lua, 2);
}

int bind::call_observed(lua_State* lua, lua_CFunction plain) {
    CallObserver& observer = *Guard::current->observer;
    const auto operation = static_cast<int>(lua_tointeger(lua, lua_upvalueindex(1)));
    const int arguments = lua_gettop(lua);
    std::optional<int> results;
    {
        const NeverRefused never_refused;
        results = observer.before(lua, operation);
    }
    if (!results) {
        results = plain(lua);
    }
    const NeverRefused never_refused;
    observer.after(lua, operation, arguments, *results);
    return *results;
}

Operation& Registry::raw(Operation operation, lua_CFunction function) {
    operation.topic = topic_;
    ways_.push_back(operation.kind == Operation::Kind::action ? AtReload::recall
                                                              : AtReload::repeat);
    Binding& binding = bindings_.emplace_back(operation.name, function);
    for (const Pin& input : operation.inputs) {
        binding.parameters.push_back(input.name);
    }
    return api_.operations.emplace_back(std::move(operation));
}

void Registry::put_on_console(std::string_view name, std::string note) {
    if (const auto event = std::ranges::find(api_.events, name, &EventType::name);
        event != api_.events.end()) {
        event->is_on_console = true;
        return;
    }
    Operation& operation = api_.operations.at(
        std::ranges::find(api_.operations, name, &Operation::name) - api_.operations.begin());
    operation.is_on_console = true;
    operation.console_note = std::move(note);
}

Registry::Pins Registry::named(const std::vector<const char*>& names) {
    Pins pins;
    for (const char* name : names) {
        pins.push_back({name});
    }
    return pins;
}

} // namespace romp
