// SDL reports a pad's buttons and sticks only while it is open. This keeps every pad open.
#pragma once

#include <memory>
#include <vector>

union SDL_Event;
struct SDL_Gamepad;

namespace romp {

/// Must go before SDL quits. SDL announces pads that were plugged in before it started, too.
class OpenPads {
public:
    void handle(const SDL_Event& event);

    std::size_t count() const { return pads_.size(); }

private:
    struct Closer {
        void operator()(SDL_Gamepad* pad) const;
    };

    std::vector<std::unique_ptr<SDL_Gamepad, Closer>> pads_;
};

} // namespace romp
