// libpng's simple interface would convert the greys by their gamma, so this uses the full one,
// which reports errors by `longjmp`. So nothing that needs a destructor is made after a `setjmp`.
#include "assets/heightmap.hpp"

#include "assets/image.hpp"
#include "base/files.hpp"

#include <png.h>

#include <charconv>
#include <cstring>

namespace romp {
namespace {

constexpr std::string_view range_key = "Romp heights";

struct PngTransfer {
    std::string bytes;
    std::size_t read = 0;
    std::string trouble;
    png_structp png = nullptr;
    png_infop info = nullptr;

    static PngTransfer& of(png_structp png) {
        return *static_cast<PngTransfer*>(png_get_error_ptr(png));
    }

    static void give_up(png_structp png, png_const_charp why) {
        of(png).trouble = why;
        png_longjmp(png, 1);
    }

    static void ignore(png_structp /*png*/, png_const_charp /*warning*/) {}

    static void take(png_structp png, png_bytep into, std::size_t size) {
        PngTransfer& file = of(png);
        if (size > file.bytes.size() - file.read) {
            png_error(png, "It ends too soon.");
        }
        std::memcpy(into, &file.bytes[std::exchange(file.read, file.read + size)], size);
    }

    static void put(png_structp png, png_bytep from, std::size_t size) {
        of(png).bytes.append(from, from + size);
    }
};

std::optional<Vec2> range_in(std::string_view text) {
    Vec2 range{};
    const char* gap = std::from_chars(text.begin(), text.end(), range.x).ptr;
    const bool is_read =
        gap != text.end() && std::from_chars(gap + 1, text.end(), range.y).ptr == text.end();
    return is_read && range.x < range.y && is_finite({range, 0}) ? std::optional(range)
                                                                 : std::nullopt;
}

bool read_greys(PngTransfer& file, Heightmap& map) {
    // NOLINTNEXTLINE(*-err52-cpp,*-avoid-setjmp-longjmp)
    if (setjmp(png_jmpbuf(file.png)) != 0) {
        return false;
    }
    png_set_read_fn(file.png, nullptr, PngTransfer::take);
    png_read_info(file.png, file.info);
    map.width = static_cast<int>(png_get_image_width(file.png, file.info));
    map.height = static_cast<int>(png_get_image_height(file.png, file.info));
    if (std::max(map.width, map.height) > largest_image_side) {
        return false;
    }
    png_set_expand_16(file.png);
    png_set_strip_alpha(file.png);
    png_set_gamma_fixed(file.png, PNG_FP_1, PNG_FP_1);
    png_set_rgb_to_gray_fixed(file.png, PNG_ERROR_ACTION_NONE, -1, -1);
    png_set_swap(file.png);
    const int passes = png_set_interlace_handling(file.png);
    png_read_update_info(file.png, file.info);
    map.greys.resize(static_cast<std::size_t>(map.width) * map.height);
    for (int row = 0; row < passes * map.height; ++row) {
        std::uint16_t* greys = &map.greys[static_cast<std::size_t>(row % map.height) * map.width];
        png_read_row(file.png, reinterpret_cast<png_bytep>(greys), nullptr);
    }
    png_read_end(file.png, file.info);
    png_textp texts = nullptr;
    const int count = png_get_text(file.png, file.info, &texts, nullptr);
    for (const png_text& text : std::span(texts, count)) {
        map.range = text.key == range_key ? range_in(text.text) : map.range;
    }
    return true;
}

bool write_greys(PngTransfer& file, const Heightmap& map, std::span<const png_text> texts) {
    // NOLINTNEXTLINE(*-err52-cpp,*-avoid-setjmp-longjmp)
    if (setjmp(png_jmpbuf(file.png)) != 0) {
        return false;
    }
    png_set_write_fn(file.png, nullptr, PngTransfer::put, [](png_structp) {});
    png_set_IHDR(file.png, file.info, map.width, map.height, 16, PNG_COLOR_TYPE_GRAY,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_text(file.png, file.info, texts.data(), static_cast<int>(texts.size()));
    png_write_info(file.png, file.info);
    png_set_swap(file.png);
    for (std::size_t first = 0; first < map.greys.size(); first += map.width) {
        png_write_row(file.png, reinterpret_cast<png_const_bytep>(&map.greys[first]));
    }
    png_write_end(file.png, nullptr);
    return true;
}

} // namespace

Result<Heightmap> load_heightmap(const std::filesystem::path& path) {
    return read_file(path, 256 * megabyte).and_then([&](std::string bytes) -> Result<Heightmap> {
        if (!bytes.starts_with("\x89PNG")) {
            return fail({"A heightmap must be a PNG, and this isn't one.", path.string()});
        }
        PngTransfer file{std::move(bytes)};
        file.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &file, PngTransfer::give_up,
                                          PngTransfer::ignore);
        file.info = png_create_info_struct(file.png);
        Heightmap map;
        const bool is_read = read_greys(file, map);
        png_destroy_read_struct(&file.png, &file.info, nullptr);
        if (std::max(map.width, map.height) > largest_image_side) {
            return fail({fmt::format("This picture is {} × {}; the limit is {} a side.", map.width,
                                     map.height, largest_image_side),
                         path.string()});
        }
        if (!is_read) {
            return fail({"This picture is damaged.", path.string(), {}, file.trouble});
        }
        return map;
    });
}

Result<> save_heightmap(const Heightmap& map, const std::filesystem::path& path) {
    std::string key(range_key);
    std::string range = map.range ? fmt::format("{} {}", map.range->x, map.range->y) : "";
    const png_text text{
        .compression = PNG_TEXT_COMPRESSION_NONE, .key = key.data(), .text = range.data()};
    PngTransfer file;
    file.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, &file, PngTransfer::give_up,
                                       PngTransfer::ignore);
    file.info = png_create_info_struct(file.png);
    const bool is_made = write_greys(file, map, std::span(&text, map.range ? 1 : 0));
    png_destroy_write_struct(&file.png, &file.info);
    return is_made
               ? write_file(path, file.bytes)
               : fail({"These heights can't be made into a PNG.", path.string(), {}, file.trouble});
}

} // namespace romp
