// The fonts and pictures in a game's folder. Each is read when it is first shown, and again when
// it changes.
#pragma once

#include "base/log.hpp"
#include "ui/text/typeface.hpp"

#include <filesystem>

namespace romp {

class Media {
public:
    /// Bigger pictures are halved until they fit.
    static constexpr int largest_side = 1024;

    explicit Media(Log& log) : log_(log) {}

    /// Call between frames: a font that it gave before may go. `files` are paths from `folder`.
    void follow(const std::filesystem::path& folder, std::span<const std::string> files,
                float seconds);

    /// "bold", "plain", "mono", or a file. One that can't be read is reported, and bold given.
    const ui::Typeface& font(std::string_view name);
    /// Null, and reported, if it can't be read.
    std::shared_ptr<const Image> picture(std::string_view name);

private:
    struct Loaded {
        std::filesystem::path file;
        std::filesystem::file_time_type written;
        std::unique_ptr<ui::Typeface> font;
        std::shared_ptr<const Image> picture;
    };

    const Loaded& load(std::string_view kind, std::string_view name);

    Log& log_;
    std::filesystem::path folder_;
    std::vector<std::string> files_;
    std::map<PooledText, Loaded> loaded_;
    float seconds_until_look_ = 0;
};

} // namespace romp
