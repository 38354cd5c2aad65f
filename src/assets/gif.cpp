#include "assets/gif.hpp"

#include "assets/swatches.hpp"
#include "base/files.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace romp {
namespace {

constexpr int colour_bits = 8;
/// The last colour is see-through, and stands for a pixel that is the same as in the frame before.
constexpr GifPixelType unchanged = 255;

struct GifCloser {
    void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
};

int append_bytes(GifFileType* gif, const GifByteType* bytes, int count) {
    auto& file = *static_cast<std::string*>(gif->UserData);
    file.insert(file.end(), bytes, bytes + count);
    return count;
}

bool put_header(GifFileType* gif, const Image& frame, const Swatches& swatches) {
    std::array<GifColorType, 1 << colour_bits> colours{};
    std::ranges::transform(swatches.colours(), colours.begin(), [](Vec3 colour) {
        return GifColorType{static_cast<GifByteType>(std::lround(colour.x)),
                            static_cast<GifByteType>(std::lround(colour.y)),
                            static_cast<GifByteType>(std::lround(colour.z))};
    });
    const ColorMapObject map{1 << colour_bits, colour_bits, false, colours.data()};
    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};

    EGifSetGifVersion(gif, true);
    return EGifPutScreenDesc(gif, frame.width, frame.height, colour_bits, 0, &map) == GIF_OK &&
           EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
           EGifPutExtensionBlock(gif, static_cast<int>(looping.size()), looping.data()) == GIF_OK &&
           EGifPutExtensionBlock(gif, static_cast<int>(for_ever.size()), for_ever.data()) ==
               GIF_OK &&
           EGifPutExtensionTrailer(gif) == GIF_OK;
}

bool put_frame(GifFileType* gif, std::vector<GifPixelType>& pixels, int hundredths) {
    const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, hundredths, unchanged};
    std::array<GifByteType, 4> block{};
    const auto size = static_cast<int>(EGifGCBToExtension(&timing, block.data()));
    return EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, size, block.data()) == GIF_OK &&
           EGifPutImageDesc(gif, 0, 0, gif->SWidth, gif->SHeight, false, nullptr) == GIF_OK &&
           EGifPutLine(gif, pixels.data(), static_cast<int>(pixels.size())) == GIF_OK;
}

bool put_frames(GifFileType* gif, std::span<const Image> frames, int hundredths) {
    // One set of colours for them all, so that what stands still neither flickers nor takes room.
    Swatches swatches(frames, unchanged);
    if (!put_header(gif, frames.front(), swatches)) {
        return false;
    }
    std::vector<GifPixelType> showing;
    for (const Image& frame : frames) {
        std::vector<GifPixelType> pixels = swatches.dither(frame);
        showing.resize(pixels.size(), unchanged);
        for (std::size_t at = 0; at < pixels.size(); ++at) {
            if (std::exchange(showing[at], pixels[at]) == pixels[at]) {
                pixels[at] = unchanged;
            }
        }
        if (!put_frame(gif, pixels, hundredths)) {
            return false;
        }
    }
    return true;
}

} // namespace

Result<> save_gif(std::span<const Image> frames, int hundredths_of_a_second_each,
                  const std::filesystem::path& path) {
    const auto is_odd_one_out = [&](const Image& frame) {
        return frame.rgba.empty() || frame.width != frames.front().width ||
               frame.height != frames.front().height;
    };
    if (frames.empty() || std::ranges::any_of(frames, is_odd_one_out)) {
        return fail({.sentence = "A GIF needs one or more pictures, all of the same size.",
                     .source = path.string()});
    }
    std::string file;
    int fault = 0;
    std::unique_ptr<GifFileType, GifCloser> gif(EGifOpen(&file, append_bytes, &fault));
    if (!gif || !put_frames(gif.get(), frames, hundredths_of_a_second_each)) {
        const char* cause = GifErrorString(gif ? gif->Error : fault);
        return fail({.sentence = "These pictures can't be made into a GIF.",
                     .source = path.string(),
                     .detail = cause != nullptr ? cause : ""});
    }
    // Closing it writes the last byte.
    gif.reset();
    return write_file(path, file);
}

} // namespace romp
