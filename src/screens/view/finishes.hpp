// From what a level says about surfaces to what the renderer is told.
#pragma once

#include "app/toy_shelf.hpp"
#include "render/draw_list.hpp"

namespace romp {

/// Good for one frame.
class Finishes {
public:
    Finishes(ToyShelf& shelf, const Grounds& grounds) : shelf_(shelf), grounds_(grounds) {}

    Finish of(const Block& block, const Surface& surface);

private:
    ToyShelf& shelf_;
    const Grounds& grounds_;
    std::map<std::pair<const Block*, std::string>, ImageRef> variants_;
};

/// Gives it to the instances from `first` on.
void apply_finish(DrawList& list, std::size_t first, const Finish& finish);

} // namespace romp
