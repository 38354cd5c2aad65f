// What Build's tools and panels share: the selection, the tool in hand, and the one way in which
// they all change the level.
#pragma once

#include "app/modules/packs.hpp"
#include "audio/sound.hpp"
#include "screens/build/kin.hpp"
#include "screens/build/selection.hpp"
#include "screens/build/tools/tool.hpp"
#include "screens/play/orbit_camera.hpp"

namespace romp::build {

enum class GizmoMode : std::uint8_t { move, rotate, scale, shape };

struct Snap {
    float metres = 0.5f; ///< 0 for none.
    float degrees = 45;
};

/// The nearest multiple of `step`, unless that is 0.
inline float snapped(float value, float step) {
    return step > 0 ? std::round(value / step) * step : value;
}

class Workbench {
public:
    /// Something said to the player, for a few seconds.
    struct Remark {
        std::string sentence;
        bool is_trouble = false;
        float age = 0;
    };

    explicit Workbench(Modules& all)
        : modules(all), packs(all.get<Packs>()), simulation_(all.get<Simulation>()) {}

    const World& world() const { return simulation_.world(); }
    PlayerId me() const { return simulation_.me(); }
    const Level& level() const { return world().level(); }
    Kin kin() const { return {world(), selection.ids()}; }
    /// Of the selection, with its descendants.
    const Bounds& bounds() const;
    /// The selection and its descendants, sorted.
    const std::vector<ThingId>& highlighted() const;
    /// Where the gizmo stands, and what the selection turns about.
    Vec3 anchor() const;
    /// Keeps it there until the next change, so that turning back undoes a turn.
    void hold_anchor(Vec3 point) { held_anchor_ = {stamp(), point}; }
    /// The selected blockout shape, if that is all that is selected.
    const Placement* lone_shape() const;

    /// Edits from now on are another step of undo.
    void begin_step() { ++gesture_; }
    /// Says why, if it is refused.
    bool revise(command::Revise revise);
    void change_selected(const Kin::Change& change) { revise(kin().with_each(change)); }
    void change_settings(const std::function<void(Settings&)>& change);
    void sculpt(const Brush& brush) { obey(command::Sculpt{brush, gesture_}); }
    /// Takes back this step.
    void abandon();
    void obey(const Command& command);

    /// Sets the level going without leaving Build, to see what `command` does to it.
    void try_out(const Command& command);
    void stop_trying();
    bool is_trying() const { return !world().editor().is_building(); }

    /// Null while the hand is empty.
    Tool* tool() const { return tool_.get(); }
    /// Cancels the one that was in hand.
    void take_up(std::unique_ptr<Tool> tool);

    void say(std::string sentence) { remark = {std::move(sentence)}; }
    void refuse(std::string sentence) { remark = {std::move(sentence), true}; }
    void sound(Cue cue) const;
    /// Call after anything that may have changed the level or spent the tool.
    void tidy_up();

    Modules& modules;
    Packs& packs;
    Selection selection;
    Snap snap;
    GizmoMode gizmo = GizmoMode::move;
    bool shows_walkable = false;
    /// While a creature's bones are shown, the one that is being turned.
    std::optional<std::size_t> bone;
    /// Stands in for the Shift key, which a finger and a pad lack.
    bool shift_lock = false;
    /// Whether Shift is held or locked, for the press that is being handled.
    bool shift = false;
    OrbitCamera camera = OrbitCamera::for_building();
    std::optional<Remark> remark;

private:
    using Stamp = std::array<std::uint64_t, 3>;
    Stamp stamp() const;
    void measure() const;

    Simulation& simulation_;
    std::unique_ptr<Tool> tool_;
    std::uint32_t gesture_ = 1;
    Stamp tidied_at_{};
    std::optional<std::pair<Stamp, Vec3>> held_anchor_;
    mutable std::optional<Stamp> measured_at_;
    mutable Bounds bounds_;
    mutable std::vector<ThingId> highlighted_;
};

} // namespace romp::build
