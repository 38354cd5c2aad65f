#include "screens/round/media.hpp"

#include "base/files.hpp"
#include "base/pooled_format.hpp"
#include "base/text.hpp"

namespace romp {
namespace {

constexpr float seconds_between_looks = 0.5f;
constexpr std::size_t most_loaded = 256;

std::filesystem::file_time_type written_at(const std::filesystem::path& file) {
    std::error_code missing;
    return std::filesystem::last_write_time(file, missing);
}

} // namespace

void Media::follow(const std::filesystem::path& folder, std::span<const std::string> files,
                   float seconds) {
    if (folder != folder_ || !std::ranges::equal(files, files_)) {
        folder_ = folder;
        files_.assign_range(files);
        loaded_.clear();
    }
    seconds_until_look_ -= seconds;
    if (seconds_until_look_ <= 0) {
        seconds_until_look_ = seconds_between_looks;
        std::erase_if(loaded_, [is_full = loaded_.size() == most_loaded](const auto& each) {
            return is_full || written_at(each.second.file) != each.second.written;
        });
    }
}

const Media::Loaded& Media::load(std::string_view kind, std::string_view name) {
    static const Loaded nothing;
    const PooledText prefix = pooled_format("{}s/", kind);
    const PooledText path = name.starts_with(prefix) ? PooledText(name) : prefix + PooledText(name);
    if (loaded_.contains(path) || loaded_.size() == most_loaded) {
        return loaded_.contains(path) ? loaded_.at(path) : nothing;
    }
    // Only what is listed, so that no name leads out of the folder.
    const auto listed = std::ranges::find_if(files_, [&](std::string_view file) {
        return file == path || file.substr(0, file.rfind('.')) == path;
    });
    Loaded& loaded = loaded_[path];
    loaded.file = listed != files_.end() ? folder_ / *listed : "";
    loaded.written = written_at(loaded.file);
    try {
        if (loaded.file.empty()) {
            throw Failure(
                {fmt::format("A screen asks for the {} {}, which isn't in this game's {}s folder.",
                             kind, in_quotes(name), kind),
                 folder_.string()});
        }
        if (kind == "picture") {
            Image image = or_throw(load_image(loaded.file));
            while (std::max(image.width, image.height) > largest_side) {
                image = halved(image);
            }
            loaded.picture = std::make_shared<const Image>(std::move(image));
            return loaded;
        }
        loaded.font =
            ui::Typeface::from(or_throw(read_file(loaded.file, ui::Typeface::largest_file)));
        if (!loaded.font) {
            throw Failure({"This isn't a TrueType or OpenType font.", loaded.file.string()});
        }
    } catch (const Failure& failure) {
        log_.error(failure.error());
    }
    return loaded;
}

const ui::Typeface& Media::font(std::string_view name) {
    constexpr std::array<std::string_view, ui::face_count> faces{"plain", "bold", "mono"};
    if (const auto* face = std::ranges::find(faces, name); face != faces.end()) {
        return ui::Typeface::built_in(static_cast<ui::Face>(face - faces.begin()));
    }
    const ui::Typeface* own = name.empty() ? nullptr : load("font", name).font.get();
    return own != nullptr ? *own : ui::Typeface::built_in(ui::Face::bold);
}

std::shared_ptr<const Image> Media::picture(std::string_view name) {
    return load("picture", name).picture;
}

} // namespace romp
