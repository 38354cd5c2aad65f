// Compiles Lua, and so graphs, to C++ over the console's operations.
#pragma once

#include "base/error.hpp"
#include "cook/cast.hpp"
#include "world/script.hpp"

namespace romp::cook {

struct Translation {
    std::string title;
    /// It depends only on the texts, so two that are equal need be built only once.
    std::string cpp;
    /// Each has its script and its line. With any, there is no `cpp`.
    std::vector<Error> mistakes;
    /// Of what compiles but won't happen, such as a hook for an event that the console lacks.
    std::vector<Error> warnings;
    /// Running it would do nothing, so a fixed thing with this recipe can be scenery.
    bool is_inert = false;
    // These two are of the code that was kept, with its modules.
    Mentions mentions;
    /// What it passes to `play.spawn`. Where that isn't written out, it is all of `mentions`.
    Mentions spawned;
};

/// `scripts` has the one with that key, and any modules that it requires.
Translation translate(const ScriptKey& key, const ScriptSet& scripts);

/// One source file, which defines `compiled_scripts` with these in this order.
std::string link(std::span<const Translation> translations);

} // namespace romp::cook
