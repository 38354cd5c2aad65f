#include "input/open_pads.hpp"

#include "base/os_devices.hpp"

#include <SDL3/SDL_events.h>

#include <array>
#include <utility>

namespace romp {
namespace {

KnownDevice identity_of(SDL_Joystick* joystick) {
    const auto text = [](const char* maybe) { return std::string(maybe != nullptr ? maybe : ""); };
    std::array<char, 33> model{};
    SDL_GUIDToString(SDL_GetJoystickGUID(joystick), model.data(), model.size());
    return {text(SDL_GetJoystickName(joystick)), model.data(),
            text(SDL_GetJoystickSerial(joystick)),
            os::port_of_device(text(SDL_GetJoystickPath(joystick)))};
}

} // namespace

void OpenPads::Closer::operator()(SDL_Gamepad* pad) const {
    SDL_CloseGamepad(pad);
}

void OpenPads::Closer::operator()(SDL_Joystick* joystick) const {
    SDL_CloseJoystick(joystick);
}

bool OpenPads::handle(SDL_Event& event) {
    if (event.type < SDL_EVENT_JOYSTICK_AXIS_MOTION || event.type >= SDL_EVENT_FINGER_DOWN) {
        return true;
    }
    const bool is_pads = event.type >= SDL_EVENT_GAMEPAD_AXIS_MOTION;
    const SDL_JoystickID id = event.jdevice.which;
    if (event.type == SDL_EVENT_GAMEPAD_ADDED ||
        (event.type == SDL_EVENT_JOYSTICK_ADDED && !SDL_IsGamepad(id))) {
        open(id, is_pads);
    }
    const auto found = open_.find(id);
    if (found == open_.end() || (found->second.pad != nullptr) != is_pads) {
        return false;
    }
    event.jdevice.which = static_cast<SDL_JoystickID>(found->second.number);
    if (event.type == SDL_EVENT_GAMEPAD_REMOVED || event.type == SDL_EVENT_JOYSTICK_REMOVED) {
        open_.erase(found);
    }
    return true;
}

void OpenPads::open(std::uint32_t id, bool as_pad) {
    open_.erase(id);
    Open opened{.pad{as_pad ? SDL_OpenGamepad(id) : nullptr},
                .joystick{as_pad ? nullptr : SDL_OpenJoystick(id)}};
    // It may have been pulled out again already.
    if (!opened.pad && !opened.joystick) {
        return;
    }
    std::set<int> in_use;
    for (const auto& [other_id, other] : open_) {
        if ((other.pad != nullptr) == as_pad) {
            in_use.insert(other.number);
        }
    }
    opened.number = number_for(identity_of(SDL_GetJoystickFromID(id)),
                               as_pad ? roll_.pads : roll_.joysticks, in_use);
    if (as_pad && gyros_on_) {
        SDL_SetGamepadSensorEnabled(opened.pad.get(), SDL_SENSOR_GYRO, true);
    }
    if (opened.number > 0) {
        open_.emplace(id, std::move(opened));
    }
}

void OpenPads::listen_to_gyros(bool listening) {
    if (std::exchange(gyros_on_, listening) == listening) {
        return;
    }
    for (const auto& [id, each] : open_) {
        if (each.pad && SDL_SetGamepadSensorEnabled(each.pad.get(), SDL_SENSOR_GYRO, listening)) {
            // Otherwise its last speed would stand for ever.
            SDL_Event still{.gsensor = {.type = SDL_EVENT_GAMEPAD_SENSOR_UPDATE,
                                        .which = id,
                                        .sensor = SDL_SENSOR_GYRO}};
            SDL_PushEvent(&still);
        }
    }
}

} // namespace romp
