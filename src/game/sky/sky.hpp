// The moods that there are, and the sky as it passes from one to the next.
#pragma once

#include "game/editor.hpp"

namespace romp {

class Sky final : public SystemWith<bool> {
public:
    Sky(Editor&, const Journal&) {}

    void add(const command::AddMood& /*mood*/) {}
};

} // namespace romp
