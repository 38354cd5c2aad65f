// The scene on each card: the real toy, posed and framed.
#pragma once

#include "screens/play/palette.hpp"
#include "screens/view/cast.hpp"

namespace romp {

class CardPortraits {
public:
    CardPortraits(const Cast& cast, const Blocks& blocks);

    DrawList scene_of(const Card& card) const;

private:
    const Cast& cast_;
    const Blocks& blocks_;
    std::map<std::string, ModelRef, std::less<>> signs_;
};

} // namespace romp
