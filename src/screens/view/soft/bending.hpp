// How a soft thing is drawn: as if it were hard, and then bent.
#pragma once

#include "physics/softness.hpp"
#include "render/draw_list.hpp"

#include <future>
#include <map>

namespace romp {

/// A soft thing's last two shapes, to blend between.
struct Bend {
    SoftPose before;
    SoftPose now;
    int ticks_followed = 0; ///< It stops counting once the body is no longer new.

    /// Call after every tick.
    void follow(SoftPose pose);
    /// It has only just been made, and has yet to lose its shape.
    bool is_fresh() const;
    bool is_sheet() const { return now.form && now.form->softness.kind == Softness::Kind::sheet; }
};

/// The skinned twins of models, each kept while its model and its form last.
class SoftSkins {
public:
    /// Bends the instances from `first` on, which were drawn for a soft body that is at `placed`,
    /// with no scale of its own. One that has joints already stays as it is. So does a fresh one
    /// whose skin is still being made, on another thread.
    void bend(DrawList& list, std::size_t first, const Mat4& placed, const Bend& bend, float blend);

private:
    struct Skin {
        std::weak_ptr<const Model> model;
        std::weak_ptr<const SoftForm> form;
        std::future<ModelRef> coming;
        ModelRef skinned;

        bool is_being_made() const {
            return coming.valid() &&
                   coming.wait_for(std::chrono::seconds(0)) == std::future_status::timeout;
        }
    };

    Skin& skin_for(const Model& model, const std::shared_ptr<const SoftForm>& form,
                   const Mat4& placed);

    std::map<std::pair<const Model*, const SoftForm*>, Skin> skins_;
};

} // namespace romp
