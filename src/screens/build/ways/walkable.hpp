// Keeps an overview of the walkable space while a screen asks to see it. `WalkableView` draws it.
#pragma once

#include "app/modules.hpp"
#include "game/nav/overview.hpp"

namespace romp {

class Walkable final : public Module {
public:
    Declaration declare() const override { return {"walkable", {"simulation"}}; }
    void start(Modules& modules) override { modules_ = &modules; }
    void advance(float seconds) override;

    /// Null while it isn't wanted.
    const nav::Overview* overview() const { return overview_ ? &*overview_ : nullptr; }

private:
    Modules* modules_ = nullptr;
    std::optional<nav::Overview> overview_;
};

} // namespace romp
