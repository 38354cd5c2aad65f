// A brush in Build's hand. It works for as long as it is held down, and one stroke is one step of
// undo.
#pragma once

#include "screens/build/tools/tool.hpp"
#include "terrain/tiles.hpp"

namespace romp::build {

/// What the Land panel has chosen.
struct BrushChoice {
    static constexpr Field radius_field{"size", "Size", 0.25f, Brush::biggest, 0.5f};
    static constexpr Field strength_field{"strength", "Strength", 0.05f, 1, 0.1f};

    /// With none, it scatters.
    std::optional<Brush::Kind> kind = Brush::Kind::raise;
    float radius = 4;
    float strength = 0.5f;
    Tile tile = tiles::dirt;
    Placement prop{.block = "tree"};
};

class BrushTool final : public Tool {
public:
    static constexpr std::string_view name = "brush";

    BrushTool(Workbench& bench, BrushChoice& choice) : Tool(bench), choice_(choice) {}

    void press(const Aim& aim) override;
    void move(const Aim& aim) override;
    void release(const Aim& aim) override;
    /// Makes it bigger or smaller.
    void turn(float angle) override;
    void cancel() override;
    void interrupt() override { cancel(); }
    void show(const Aim& aim, Showing& showing) const override;
    std::string_view hint(Device device) const override;
    std::string_view source() const override { return name; }

private:
    struct Stroke {
        /// It is aimed at the ground as it was, or a hill would creep toward the eye as it grew.
        Landscape before;
        Vec3 first{};
        Vec3 last{};
        Tick began = 0;
        int touches = 0;
    };

    void touch(const Stroke& stroke, Vec3 point);

    BrushChoice& choice_;
    std::optional<Stroke> stroke_;
};

} // namespace romp::build
