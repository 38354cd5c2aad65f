#include "screens/play/tools/look_tool.hpp"

#include "screens/look/looker.hpp"

namespace romp {

void LookTool::use(const Aim& aim) {
    const ThingId thing = aim.pick().value_or(Pick{}).thing;
    open(aim, thing == ThingId::none ? ScriptKey::of_level() : ScriptKey::of_thing(thing));
}

bool LookTool::use_on_picture(const Aim& aim, const Block& block) {
    open(aim, ScriptKey::of_block(block.id));
    return true;
}

// The panel may slide in under the pointer, so it waits until the press is over.
void LookTool::release(const Aim& aim) {
    if (aim.in_world) {
        use(aim);
    }
}

Markers LookTool::update(const Aim& aim) {
    return aim.highlight();
}

void LookTool::open(const Aim& aim, const ScriptKey& key) {
    if (aim.looker != nullptr) {
        aim.looker->open(key);
    }
    opened_ = true;
}

} // namespace romp
