// Lets imported models share textures. A picture is known by its bytes, so the copies that a pack
// keeps in several folders, or inside several files, are decoded and drawn as one.
#pragma once

#include "assets/image.hpp"

#include <map>
#include <memory>

namespace romp {

/// Keeps nothing alive that no model uses. For one thread at a time.
class TextureCache {
public:
    /// Once the textures in use take this much memory, no more are read.
    explicit TextureCache(std::size_t budget_bytes = std::size_t{1} << 30)
        : budget_bytes_(budget_bytes) {}

    /// These give null for a picture that can't be had, and note the problem.
    std::shared_ptr<const Image> decode(std::string_view bytes, const std::string& source);
    std::shared_ptr<const Image> load(std::string_view name, const std::filesystem::path& model);

    /// The textures that were missing or damaged since the last call.
    std::vector<Error> take_problems();

private:
    std::size_t budget_bytes_;
    std::map<std::uint64_t, std::weak_ptr<const Image>> images_;
    std::vector<Error> problems_;
};

} // namespace romp
