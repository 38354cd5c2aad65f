// The empty hand. It selects by click or box, and hands a drag to the gizmo or to carrying.
#pragma once

#include "screens/build/tools/tool.hpp"

namespace romp::build {

class SelectTool final : public Tool {
public:
    using Tool::Tool;

    void press(const Aim& aim) override;
    void move(const Aim& aim) override;
    void release(const Aim& aim) override;
    void cancel() override { press_.reset(); }
    void show(const Aim& aim, Showing& showing) const override;
    std::string_view hint(Device device) const override;

private:
    struct Press {
        Aim aim;
        ThingId thing = ThingId::none;
        std::optional<Handle> handle;
        bool is_box = false;
    };

    ThingId thing_at(const Aim& aim) const;
    /// Whether it, or an ancestor, is selected.
    bool goes_with_selection(ThingId id) const;
    Rect box_to(const Aim& aim) const;
    std::vector<ThingId> things_in(const Rect& box, const Aim& aim) const;

    std::optional<Press> press_;
};

} // namespace romp::build
