// Lets imported models share textures. A picture is known by its bytes, so the copies that a pack
// keeps in several folders, or inside several files, are decoded and drawn as one.
#pragma once

#include "assets/model.hpp"

#include <map>

namespace romp {

/// Keeps nothing alive that no model uses. For one thread at a time.
class TextureCache {
public:
    /// Bigger pictures are halved until they fit. A scanned prop may have five of 8,192.
    static constexpr int largest_side = 2048;

    /// Once the textures in use take this much memory, no more are read.
    explicit TextureCache(std::size_t budget_bytes = std::size_t{1} << 30)
        : budget_bytes_(budget_bytes) {}

    Result<ImageRef> decode(std::string_view bytes, const std::string& source);

private:
    std::size_t budget_bytes_;
    std::map<std::uint64_t, std::weak_ptr<const Image>> images_;
};

} // namespace romp
