#include "screens/view/finishes.hpp"

namespace romp {

Finish Finishes::of(const Block& block, const Surface& surface) {
    Finish finish{.metal = surface.metal,
                  .roughness = surface.roughness,
                  .opacity = surface.opacity,
                  .gridded =
                      surface.grid.value_or(grounds_.grid || block.make == Block::Make::blockout),
                  .scroll = {surface.scroll_u, surface.scroll_v}};
    const std::string& texture = surface.texture.empty() ? grounds_.texture : surface.texture;
    if (block.imported && !texture.empty()) {
        const auto [known, is_new] = variants_.try_emplace({&block, texture});
        if (is_new) {
            known->second = shelf_.variant(block.asset, texture);
        }
        finish.variant = known->second;
    }
    return finish;
}

void apply_finish(DrawList& list, std::size_t first, const Finish& finish) {
    for (Instance& instance : std::span(list.instances).subspan(first)) {
        instance.finish = finish;
    }
}

} // namespace romp
