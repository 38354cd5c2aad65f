// Plays a level with no window, and gives back the WAV file that `--audio-out` writes.
#pragma once

#include "audio/recording.hpp"
#include "screens/player.hpp"
#include "world/level_file.hpp"

namespace romp::test {

class Audience {
public:
    /// The script runs beside the level's own.
    Audience(Level level, const std::string& script, const std::string& replay = "")
        : player(replay,
                 {.scripts = {files.write("test.lua", script)}, .audio_out = files / "a.wav"},
                 std::move(level)) {}

    /// A button of a panel.
    void press(const std::string& row) const {
        player.modules().get<Simulation>().send(command::Press{row});
    }

    /// It ends the run.
    Ears recording(float seconds) {
        player.until(seconds).modules().stop();
        return read_wav(files.read("a.wav"));
    }

    Scratch files;
    Player player;
};

/// A silent lawn, with the ears 1.5 m over its middle and facing -Z. The script follows on.
inline Ears heard_on_lawn(float seconds, const std::string& script, Level level = {}) {
    return Audience(std::move(level), R"(
        for _, name in ipairs({ "birds", "breeze" }) do sound.setAmbience(name, 0) end
        camera.shot(Vec(0, 4, 8), Vec(0, 0, 0))
        sound.listenFrom(Vec(0, 1.5, 0))
        wait(0.1)
    )" + script)
        .recording(seconds);
}

inline void add_slab(Level& level, Vec3 bottom_centre, Vec3 size, Substance substance) {
    Placement slab{.block = std::string(blockout_id), .position = bottom_centre};
    slab.blockout = Blockout{.size = size};
    slab.body.material = substance;
    level.things.set(ThingId{static_cast<std::uint32_t>(level.things.size() + 1)}, slab);
}

} // namespace romp::test
