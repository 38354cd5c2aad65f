// What the rest of the program knows of Look inside: how to open it, and what it leaves to the
// game.
#pragma once

#include "ui/rect.hpp"
#include "world/script.hpp"

namespace romp {

class Looker {
public:
    virtual ~Looker() = default;

    /// False for a seat on the sofa in a game that has no editor.
    virtual bool can_open() const { return true; }
    /// Shows this script, in place of any that is open.
    virtual void open(const ScriptKey& key) = 0;
    virtual void close() = 0;
    /// Null while it is closed.
    virtual const ScriptKey* opened() const = 0;

    /// The part of the window that the game should keep to. It starts at the top left corner, is
    /// never empty, and glides as the panel slides in and out.
    virtual Rect play_area() const = 0;
    /// Once it is widened, it lies over the play area too.
    virtual bool covers(Vec2 /*pixel*/) const { return false; }
    /// Whether this frame's actions and camera wishes are meant for the panel and not for the game.
    virtual bool has_controls() const = 0;
};

} // namespace romp
