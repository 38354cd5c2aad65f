// One registration for each gameplay operation. From a typed C++ function, its label and its doc
// come the Lua binding and the description that blocks, annotations and the reference are made of.
//
//     bool stand_up(Game& game, ThingId thing);
//     api.action<stand_up>("play.standUp", "stand up", "Gets someone up.", {{"thing"}}, {"ok"});
//
// The function's first parameter is the host. The rest, and its result, are any types that have a
// `Marshal`; `std::optional` may be left out or nil, and `std::tuple` is several results. It may
// throw `Failure`, which becomes an error at the script's line.
#pragma once

#include "script/vm/marshal.hpp"
#include "script/vm/vm.hpp"

namespace romp {

/// Throws the `Failure` by which an operation refuses its arguments.
[[noreturn]] void refuse(std::string sentence);

namespace bind {

/// What a call counts as against a script's instructions, besides any that it adds itself.
inline constexpr int value_cost = 30;
inline constexpr int action_cost = 200;

/// Pushes the message for the exception being handled.
void push_exception(lua_State* lua);
int call_observed(lua_State* lua, lua_CFunction plain);

template <class T>
void describe_pin(Pin& pin) {
    pin.type = Marshal<T>::type;
    pin.optional = requires { Marshal<T>::optional; };
}

template <class... Each>
std::vector<Pin> typed(std::vector<Pin> pins) {
    if (pins.size() != sizeof...(Each)) {
        throw std::logic_error("an operation's pins don't match its function");
    }
    [[maybe_unused]] auto pin = pins.begin();
    (describe_pin<Each>(*pin++), ...);
    return pins;
}

template <class T>
inline constexpr auto typed_results = typed<T>;
template <>
inline constexpr auto typed_results<void> = typed<>;
template <class... Each>
inline constexpr auto typed_results<std::tuple<Each...>> = typed<Each...>;

template <auto Function, int Cost>
struct Bound;

template <class Returned, class Host, class... Parameters,
          Returned (*Function)(Host&, Parameters...), int Cost>
struct Bound<Function, Cost> {
    using Arguments = std::tuple<Parameters...>;
    static_assert(std::is_trivially_destructible_v<Arguments>, "a Lua error would leak it");

    static constexpr auto inputs = typed<Parameters...>;
    static constexpr auto outputs = typed_results<Returned>;

    static int call(lua_State* lua) {
        return Guard::current->observer == nullptr ? plain(lua) : call_observed(lua, plain);
    }

private:
    /// Lua errors are raised only from here, where nothing needs a destructor.
    static int plain(lua_State* lua) {
        if (Guard::current->instructions_left < 0) {
            Guard::stop(lua, Offence::instructions);
        }
        const Arguments arguments = [&]<int... Index>(std::integer_sequence<int, Index...>) {
            return Arguments{Marshal<Parameters>::read(lua, Index + 1)...};
        }(std::make_integer_sequence<int, sizeof...(Parameters)>());
        const int results = perform(lua, arguments);
        return results >= 0 ? results : lua_error(lua);
    }

    /// C++ exceptions are caught only here, where Lua raises nothing.
    static int perform(lua_State* lua, const Arguments& arguments) {
        Guard& guard = *Guard::current;
        guard.instructions_left -= Cost;
        const NeverRefused never_refused;
        try {
            const auto with_host = [&](Parameters... each) {
                return Function(*static_cast<Host*>(guard.host), each...);
            };
            if constexpr (std::is_void_v<Returned>) {
                std::apply(with_host, arguments);
                return 0;
            } else {
                return Marshal<Returned>::push(lua, std::apply(with_host, arguments));
            }
        } catch (const std::exception&) {
            push_exception(lua);
            return -1;
        }
    }
};

} // namespace bind

/// What a reload does about a call that start-up made the last time too.
enum class AtReload : std::uint8_t {
    repeat,
    recall, ///< Gives the same answer, and does nothing.
    remake, ///< Likewise, but if the call has been edited, its thing is made anew with the same id.
};

class Registry {
public:
    using Pins = std::vector<Pin>;

    /// The heading for the operations that follow.
    void topic(std::string name) { topic_ = std::move(name); }

    /// Something that changes the world. A reload doesn't do it again, if start-up did it before.
    template <auto Function>
    Operation& action(const char* name, const char* label, const char* doc, Pins inputs = {},
                      const std::vector<const char*>& outputs = {}) {
        return typed<Function, bind::action_cost>({name, label, doc, std::move(inputs)}, outputs);
    }

    /// Something that only answers.
    template <auto Function>
    Operation& value(const char* name, const char* label, const char* doc, Pins inputs,
                     const std::vector<const char*>& outputs) {
        return typed<Function, bind::value_cost>(
            {name, label, doc, std::move(inputs), {}, Operation::Kind::value}, outputs);
    }

    /// For the few that work on Lua's stack themselves, or with no function, are in the prelude.
    Operation& raw(Operation operation, lua_CFunction function);
    /// For the last operation, in place of `recall` for an action or `repeat` for any other.
    void at_reload(AtReload way) { ways_.back() = way; }
    void event(EventType event) { api_.events.push_back(std::move(event)); }
    /// Puts an operation or an event in the console's profile. It must have been registered.
    void put_on_console(std::string_view name, std::string note = {});

    const Api& api() const { return api_; }
    /// In the order of `api().operations`.
    std::span<const Binding> bindings() const { return bindings_; }
    AtReload way_of(int operation) const { return ways_.at(operation); }

private:
    template <auto Function, int Cost>
    Operation& typed(Operation operation, const std::vector<const char*>& outputs) {
        using Bound = bind::Bound<Function, Cost>;
        operation.inputs = Bound::inputs(std::move(operation.inputs));
        operation.outputs = Bound::outputs(named(outputs));
        return raw(std::move(operation), Bound::call);
    }
    static Pins named(const std::vector<const char*>& names);

    Api api_;
    std::vector<Binding> bindings_;
    std::vector<AtReload> ways_;
    std::string topic_;
};

} // namespace romp
