#include "assets/import/texture_cache.hpp"

#include "assets/import/find_texture.hpp"
#include "base/files.hpp"
#include "base/snapshot.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <utility>

namespace romp {
namespace {

constexpr std::size_t largest_texture_file = 256 * megabyte;

} // namespace

std::shared_ptr<const Image> TextureCache::decode(std::string_view bytes,
                                                  const std::string& source) {
    std::weak_ptr<const Image>& known = images_[hash_of(std::as_bytes(std::span(bytes)))];
    if (auto image = known.lock()) {
        return image;
    }
    std::size_t in_use = 0;
    for (const auto& [hash, held] : images_) {
        const std::shared_ptr<const Image> image = held.lock();
        in_use += image ? image->rgba.size() : 0;
    }
    if (in_use >= budget_bytes_) {
        problems_.push_back(
            {.sentence = fmt::format(
                 "This texture is left out: the others already take the limit of {} MB.",
                 budget_bytes_ / megabyte),
             .source = source});
        return nullptr;
    }
    Result<Image> decoded = decode_image(bytes, source);
    if (!decoded) {
        problems_.push_back(std::move(decoded).error());
        return nullptr;
    }
    auto image = std::make_shared<const Image>(*std::move(decoded));
    known = image;
    return image;
}

std::shared_ptr<const Image> TextureCache::load(std::string_view name,
                                                const std::filesystem::path& model) {
    const std::optional<std::filesystem::path> path = find_texture(name, model);
    if (!path) {
        const std::string_view file = name.substr(name.find_last_of("/\\") + 1);
        problems_.push_back({.sentence = fmt::format("Its texture {} is missing.", in_quotes(file)),
                             .source = model.string()});
        return nullptr;
    }
    const Result<std::string> bytes = read_file(*path, largest_texture_file);
    if (!bytes) {
        problems_.push_back(bytes.error());
        return nullptr;
    }
    return decode(*bytes, path->string());
}

std::vector<Error> TextureCache::take_problems() {
    return std::exchange(problems_, {});
}

} // namespace romp
