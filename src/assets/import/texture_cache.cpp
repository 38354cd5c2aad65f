#include "assets/import/texture_cache.hpp"

#include "base/files.hpp"
#include "base/snapshot.hpp"

#include <fmt/format.h>

namespace romp {

Result<ImageRef> TextureCache::decode(std::string_view bytes, const std::string& source) {
    std::erase_if(images_, [](const auto& entry) { return entry.second.expired(); });
    std::weak_ptr<const Image>& known = images_[hash_of(std::as_bytes(std::span(bytes)))];
    if (ImageRef image = known.lock()) {
        return image;
    }
    std::size_t in_use = 0;
    for (const auto& [hash, held] : images_) {
        const ImageRef image = held.lock();
        in_use += image ? image->rgba.size() : 0;
    }
    if (in_use >= budget_bytes_) {
        return fail({.sentence = fmt::format(
                         "This texture is left out: the others already take the limit of {} MB.",
                         budget_bytes_ / megabyte),
                     .source = source});
    }
    Result<Image> decoded = decode_image(bytes, source);
    if (!decoded) {
        return fail(std::move(decoded).error());
    }
    while (std::max(decoded->width, decoded->height) > largest_side) {
        decoded = halved(*decoded);
    }
    auto image = std::make_shared<const Image>(*std::move(decoded));
    known = image;
    return image;
}

} // namespace romp
