// Choosing what to do: each action gets a score, and the best wins.
#pragma once

#include "minds/lessons.hpp"
#include "minds/mind.hpp"

namespace romp::minds {

/// What a lesson is about: its needs, its concerns and then a script's inputs.
Features features_of(const Mind& mind);

/// The action to begin now, if any. Only something urgent cuts a bout short.
std::optional<Action> choose(const Mind& mind, const Scene& scene, const Lessons& lessons);

} // namespace romp::minds
