// Draws the title's stage: the letter blocks, someone to wave, and a sheep on top.
#pragma once

#include "screens/shell/title_stage.hpp"
#include "screens/view/cast.hpp"

namespace romp::menu {

class StageView {
public:
    /// The list's camera is already set.
    void draw(DrawList& list, const TitleStage& stage, const Cast& cast, const Blocks& blocks);

private:
    std::array<ModelRef, TitleStage::letter_count> letters_;
};

} // namespace romp::menu
