#include "assets/image.hpp"

#include "assets/bitmaps.hpp"
#include "assets/dds.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

#include <fmt/format.h>
#include <png.h>
#include <turbojpeg.h>

#include <memory>

namespace romp {
namespace {

Error damaged(const char* detail) {
    return {.sentence = "This picture is damaged.", .detail = detail};
}

Result<Image> decode_png(std::string_view bytes) {
    png_image png{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, decltype(&png_image_free)> release(&png, png_image_free);
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) {
        return fail(damaged(png.message));
    }
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    auto image = blank_image(png.width, png.height);
    if (image && png_image_finish_read(&png, nullptr, image->rgba.data(), 0, nullptr) == 0) {
        return fail(damaged(png.message));
    }
    return image;
}

Result<Image> decode_jpeg(std::string_view bytes) {
    const std::unique_ptr<void, decltype(&tj3Destroy)> jpeg(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    // Many a sound file has stray bytes in it, which earn a warning.
    const auto failed = [&](int status) {
        return status != 0 &&
               (tj3GetErrorCode(jpeg.get()) != TJERR_WARNING ||
                !std::string_view(tj3GetErrorStr(jpeg.get())).contains("extraneous"));
    };
    if (failed(tj3DecompressHeader(jpeg.get(), data, bytes.size()))) {
        return fail(damaged(tj3GetErrorStr(jpeg.get())));
    }
    auto image =
        blank_image(tj3Get(jpeg.get(), TJPARAM_JPEGWIDTH), tj3Get(jpeg.get(), TJPARAM_JPEGHEIGHT));
    if (image &&
        failed(tj3Decompress8(jpeg.get(), data, bytes.size(), image->rgba.data(), 0, TJPF_RGBA))) {
        return fail(damaged(tj3GetErrorStr(jpeg.get())));
    }
    return image;
}

Result<Image> decode_any(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) {
        return decode_png(bytes);
    }
    if (bytes.starts_with("\xff\xd8")) {
        return decode_jpeg(bytes);
    }
    if (bytes.starts_with("BM")) {
        return decode_bmp(bytes);
    }
    if (bytes.starts_with("8BPS")) {
        return decode_psd(bytes);
    }
    if (bytes.starts_with("DDS ")) {
        return decode_dds(bytes);
    }
    if (looks_like_tga(bytes)) {
        return decode_tga(bytes);
    }
    return fail({.sentence = "This picture isn't a PNG, JPEG, TGA, BMP, PSD or DDS."});
}

} // namespace

Result<Image> blank_image(std::int64_t width, std::int64_t height) {
    if (width > largest_image_side || height > largest_image_side) {
        return fail({.sentence = fmt::format("This picture is {} × {}; the limit is {} a side.",
                                             width, height, largest_image_side)});
    }
    if (width < 1 || height < 1) {
        return fail(damaged("It has no pixels."));
    }
    return Image{static_cast<int>(width), static_cast<int>(height),
                 std::vector<std::uint8_t>(width * height * 4)};
}

Image halved(const Image& image) {
    Image half{std::max(image.width / 2, 1), std::max(image.height / 2, 1)};
    half.rgba.resize(std::size_t{4} * half.width * half.height);
    const std::size_t row = std::size_t{4} * image.width;
    const std::size_t right = image.width > 1 ? 4 : 0;
    const std::size_t down = image.height > 1 ? row : 0;
    std::uint8_t* to = half.rgba.data();
    for (int y = 0; y < half.height; ++y) {
        for (std::size_t x = 0; x < std::size_t{4} * half.width; ++x) {
            const std::uint8_t* from = &image.rgba[2 * row * y + x / 4 * 8 + x % 4];
            *to++ = static_cast<std::uint8_t>(
                (from[0] + from[right] + from[down] + from[down + right] + 2) / 4);
        }
    }
    return half;
}

bool is_picture_name(const std::filesystem::path& path) {
    constexpr auto extensions =
        std::to_array<std::string_view>({".png", ".jpg", ".jpeg", ".tga", ".bmp"});
    return std::ranges::contains(extensions, lower_case(path.extension().string()));
}

Result<Image> decode_image(std::string_view bytes, const std::string& source) {
    return decode_any(bytes).transform_error([&](Error error) {
        error.source = source;
        return error;
    });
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
