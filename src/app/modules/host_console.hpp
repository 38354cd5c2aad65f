// What a host with no window can type: who is here, what they may do, and rewinding.
#pragma once

#include "app/modules/together.hpp"

namespace romp {

class HostConsole final : public Module {
public:
    Declaration declare() const override { return {"host console", {"together"}}; }
    void start(Modules& modules) override { modules_ = &modules; }
    void react(float seconds) override;

private:
    /// Gives the answer.
    std::string obey(std::string_view line);
    std::string list_players() const;

    Modules* modules_ = nullptr;
    std::string typed_;
};

} // namespace romp
