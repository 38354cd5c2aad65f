#include "assets/image.hpp"

#include "base/files.hpp"

#include <fmt/format.h>
#include <png.h>
#include <turbojpeg.h>

#include <memory>

namespace romp {
namespace {

Result<Image> blank_image(std::int64_t width, std::int64_t height, const std::string& source) {
    if (width > largest_image_side || height > largest_image_side) {
        return fail({.sentence = fmt::format("This picture is {} × {}; the limit is {} a side.",
                                             width, height, largest_image_side),
                     .source = source});
    }
    return Image{static_cast<int>(width), static_cast<int>(height),
                 std::vector<std::uint8_t>(width * height * 4)};
}

Error damaged(const std::string& source, const char* detail) {
    return {.sentence = "This picture is damaged.", .source = source, .detail = detail};
}

Result<Image> decode_png(std::string_view bytes, const std::string& source) {
    png_image png{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, decltype(&png_image_free)> release(&png, png_image_free);
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) {
        return fail(damaged(source, png.message));
    }
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    auto image = blank_image(png.width, png.height, source);
    if (image && png_image_finish_read(&png, nullptr, image->rgba.data(), 0, nullptr) == 0) {
        return fail(damaged(source, png.message));
    }
    return image;
}

Result<Image> decode_jpeg(std::string_view bytes, const std::string& source) {
    const std::unique_ptr<void, decltype(&tj3Destroy)> jpeg(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    if (tj3DecompressHeader(jpeg.get(), data, bytes.size()) != 0) {
        return fail(damaged(source, tj3GetErrorStr(jpeg.get())));
    }
    auto image = blank_image(tj3Get(jpeg.get(), TJPARAM_JPEGWIDTH),
                             tj3Get(jpeg.get(), TJPARAM_JPEGHEIGHT), source);
    if (image &&
        tj3Decompress8(jpeg.get(), data, bytes.size(), image->rgba.data(), 0, TJPF_RGBA) != 0) {
        return fail(damaged(source, tj3GetErrorStr(jpeg.get())));
    }
    return image;
}

} // namespace

Result<Image> decode_image(std::string_view bytes, const std::string& source) {
    if (bytes.starts_with("\x89PNG")) {
        return decode_png(bytes, source);
    }
    if (bytes.starts_with("\xff\xd8")) {
        return decode_jpeg(bytes, source);
    }
    return fail({.sentence = "This picture is neither a PNG nor a JPEG.", .source = source});
}

Result<Image> load_image(const std::filesystem::path& path) {
    return read_file(path, 256 * megabyte).and_then([&](const std::string& bytes) {
        return decode_image(bytes, path.string());
    });
}

Result<> save_png(const Image& image, const std::filesystem::path& path) {
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.width),
                  .height = static_cast<png_uint_32>(image.height),
                  .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.rgba.data(), 0, nullptr) ==
        0) {
        return fail({.sentence = "This picture can't be made into a PNG.",
                     .source = path.string(),
                     .detail = png.message});
    }
    bytes.resize(size);
    return write_file(path, bytes);
}

} // namespace romp
