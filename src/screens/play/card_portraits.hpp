// The scene on each card: the real toy, posed and framed.
#pragma once

#include "screens/play/palette.hpp"
#include "screens/view/cast.hpp"

namespace romp {

class CardPortraits {
public:
    explicit CardPortraits(const Cast& cast) : cast_(cast) {}

    DrawList scene_of(const Card& card) const;

private:
    void add_toy(DrawList& list, const Block& block) const;
    const Model& sign(const std::string& id) const;

    const Cast& cast_;
    /// Each is made when it is first wanted.
    mutable std::map<std::string, ModelRef, std::less<>> signs_;
};

} // namespace romp
