#include "screens/shell/draw/gallery.hpp"

#include "base/pooled_format.hpp"
#include "screens/shell/draw/menu_signs.hpp"
#include "screens/view/framing.hpp"

namespace romp::menu {
namespace {

constexpr std::array portrait_sides{64, 96, 128, 192, 256, 384, 512};
constexpr int most_made_in_a_frame = 4;
constexpr std::int64_t frames_kept = 1200;
constexpr int widest_banner = 800;
constexpr float banner_corner_share = 0.045f;

Image as_banner(Image whole) {
    while (whole.width > widest_banner && whole.height > 1) {
        whole = halved(whole);
    }
    const int width = std::clamp(whole.height * 16 / 9, 1, whole.width);
    const int height = std::clamp(width * 9 / 16, 1, whole.height);
    Image cut{width, height};
    const Vec2 half = Vec2(width, height) / 2.0f;
    const float corner = banner_corner_share * static_cast<float>(width);
    for (int y = 0; y < height; ++y) {
        const std::size_t first =
            (y + (whole.height - height) / 2) * whole.width + (whole.width - width) / 2;
        for (int x = 0; x < width; ++x) {
            const Vec2 beyond =
                glm::max(glm::abs(Vec2(x, y) + 0.5f - half) - (half - corner), 0.0f);
            const float cover = progress(corner + 0.5f, corner - 0.5f, glm::length(beyond));
            cut.rgba.append_range(std::span(whole.rgba).subspan(4 * (first + x), 4));
            cut.rgba.back() =
                static_cast<std::uint8_t>(cover * static_cast<float>(cut.rgba.back()));
        }
    }
    return cut;
}

} // namespace

void Gallery::begin(const Blocks& blocks) {
    blocks_ = &blocks;
    made_this_frame_ = 0;
    ++frame_;
    std::erase_if(kept_, [this](const auto& entry) {
        const bool is_stale = entry.second.last_wanted < frame_ - frames_kept;
        is_stale ? picture_.canvas().remove_picture(entry.second.picture) : void();
        return is_stale;
    });
}

PictureId Gallery::art(const std::string& name, float side) {
    const int made_at = *std::ranges::lower_bound(portrait_sides.begin(), portrait_sides.end() - 1,
                                                  static_cast<int>(side * 1.15f));
    const auto make = [&] { return portrait(name, made_at); };
    return kept_or_made(pooled_format("{} {}", made_at, name), std::cref(make));
}

PictureId Gallery::banner(const Banner& banner) {
    if (!banner.load) {
        return PictureId::none;
    }
    const auto make = [&]() -> std::optional<Image> {
        Result<Image> whole = banner.load();
        return whole ? std::optional(as_banner(*std::move(whole))) : std::nullopt;
    };
    return kept_or_made(pooled_format("banner {}", banner.key), std::cref(make));
}

PictureId Gallery::kept_or_made(const PooledText& key,
                                const std::function<std::optional<Image>()>& make) {
    if (!kept_.contains(key)) {
        if (!waits_ && ++made_this_frame_ > most_made_in_a_frame) {
            return PictureId::none;
        }
        const std::optional<Image> image = make();
        kept_[key].picture = image ? picture_.canvas().add_picture(*image) : PictureId::none;
    }
    kept_[key].last_wanted = frame_;
    return kept_[key].picture;
}

std::optional<Image> Gallery::portrait(const std::string& name, int side) {
    if (const ModelRef sign = sign_named(name)) {
        DrawList list;
        list.instances.push_back({sign.get()});
        frame_models(list, {0.1f, 0.15f, 1});
        return picture_.renderer().portrait(list, side);
    }
    constexpr auto own_cards =
        std::to_array<std::string_view>({"walk", "build", "look", "getup", "clear", "undo"});
    const bool is_own = std::ranges::contains(own_cards, name);
    const Card card{.id = name,
                    .kind = name == "walk" ? Card::Kind::walk : Card::Kind::toy,
                    .block =
                        is_own ? nullptr : blocks_->find(name == "throw" ? heavy_ball_id : name)};
    if (!is_own && card.block == nullptr) {
        return std::nullopt;
    }
    return picture_.renderer().portrait(portraits_.scene_of(card), side);
}

} // namespace romp::menu
