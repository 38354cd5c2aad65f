// The palette's pictures, kept on disk so that the next start needn't draw them.
#pragma once

#include "assets/image.hpp"

#include <functional>

namespace romp {

class PortraitCache {
public:
    /// With no folder it keeps nothing. What another build of the program drew is never used.
    explicit PortraitCache(const std::optional<std::filesystem::path>& cache_folder);

    /// `subject` is all that the picture depends on, besides its size and the program.
    Image find_or_draw(std::string_view subject, int side, const std::function<Image()>& draw);

private:
    void make_folder() const;

    std::optional<std::filesystem::path> folder_;
};

} // namespace romp
