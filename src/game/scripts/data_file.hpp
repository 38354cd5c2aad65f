// Reads data that is written as Lua, in a sandbox that has no world to act on.
#pragma once

#include "script/vm/datum.hpp"
#include "script/vm/vm.hpp"

namespace romp {

class DataReader {
public:
    struct Found {
        Datum datum;
        int line = 0;
    };

    DataReader();

    /// Runs `text` as far as its `block.define`, and gives what was passed to that.
    Result<Found> definition(std::string_view text, const std::string& title);
    /// Gives what `text` returns.
    Result<Datum> returned(std::string_view text, const std::string& title);
    /// Runs all of `text`, and gives what was passed to each `fx.define` or `cutscene.define`.
    Result<std::vector<Datum>> tables(std::string_view text, const std::string& title);

private:
    static int define(lua_State* lua);
    static int collect(lua_State* lua);
    Vm::Outcome run(std::string_view text, const std::string& title);

    std::vector<Binding> bindings_;
    Vm vm_;
    std::optional<Result<Found>> defined_;
    std::optional<std::vector<Datum>> collected_; ///< Only while they are wanted.
};

} // namespace romp
