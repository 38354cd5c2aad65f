// `Canvas`: shaped text, and changes to what has been drawn already.
#include "ui/canvas.hpp"
#include "ui/text/typeface.hpp"

#include <imgui.h>

namespace romp {
namespace {

/// Bigger text is stretched.
constexpr float largest_em = 256;

Vec4 channels_of(Ink ink) {
    return {Vec3(ink.hex >> 16 & 0xff, ink.hex >> 8 & 0xff, ink.hex & 0xff) / 255.0f, ink.opacity};
}

ImU32 packed(Vec4 channels) {
    return ImGui::ColorConvertFloat4ToU32({channels.x, channels.y, channels.z, channels.w});
}

Vec4 unpacked(ImU32 colour) {
    const ImVec4 channels = ImGui::ColorConvertU32ToFloat4(colour);
    return {channels.x, channels.y, channels.z, channels.w};
}

std::span<ImDrawVert> vertices_since(ImDrawList& list, int mark) {
    return std::span(list.VtxBuffer.Data, list.VtxBuffer.Size).subspan(mark);
}

} // namespace

const Canvas::Glyph& Canvas::glyph(const ui::Font& font, std::uint32_t id, int pixels_per_em) {
    const auto [entry, is_new] =
        glyphs_.try_emplace({font.serial(), id, static_cast<std::uint32_t>(pixels_per_em)});
    if (is_new) {
        const auto [image, corner, size, has_colours] = font.draw(id, pixels_per_em);
        entry->second = {image.rgba.empty() ? PictureId::none : add_picture(image),
                         {corner, corner + size},
                         has_colours};
    }
    return entry->second;
}

void Canvas::stamp(PictureId picture, const Rect& rect, Ink ink) {
    const ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    if (ImFontAtlasRect place;
        picture != PictureId::none && atlas.GetCustomRect(static_cast<int>(picture), &place)) {
        const auto [low, high] = rect.moved(origin_);
        list_->AddImage(atlas.TexRef, {low.x, low.y}, {high.x, high.y}, place.uv0, place.uv1,
                        packed(channels_of(ink)));
    }
}

void Canvas::paragraph(const ui::Paragraph& paragraph, Vec2 top_left, const Lettering& lettering) {
    constexpr int outline_copies = 10;
    const float wanted_em = paragraph.em * lettering.size;
    const float drawn_em = std::clamp(std::round(wanted_em), 1.0f, largest_em);
    const float em = wanted_em > largest_em ? wanted_em : drawn_em;
    const auto draw_all = [&](Vec2 shift, Ink ink, bool with_colours) {
        Vec2 corner = top_left + Vec2(0, (lettering.leading - 1) / 2 * lettering.size);
        for (const ui::Paragraph::Line& line : paragraph.lines) {
            const float indent = (lettering.width - line.width * lettering.size) * lettering.across;
            const float top = origin_.y + corner.y;
            const bool is_seen = top < list_->GetClipRectMax().y + lettering.size &&
                                 top > list_->GetClipRectMin().y - 2 * lettering.size;
            for (const ui::Paragraph::Glyph& each : line.glyphs) {
                if (!is_seen || each.letter >= lettering.letters) {
                    continue;
                }
                const Glyph& drawn = glyph(*each.font, each.id, static_cast<int>(drawn_em));
                const Vec2 at = corner + each.pen * lettering.size + shift;
                const Vec2 pen{at.x + indent, std::round(at.y)};
                if (with_colours || !drawn.has_colours) {
                    stamp(drawn.picture, {pen + drawn.place.low * em, pen + drawn.place.high * em},
                          drawn.has_colours ? theme::white.faded(ink.opacity) : ink);
                }
            }
            corner.y += lettering.leading * lettering.size;
        }
    };
    for (int copy = 0; lettering.outline && copy < outline_copies; ++copy) {
        const float angle = 2 * pi * static_cast<float>(copy) / outline_copies;
        draw_all(Vec2(cosine(angle), sine(angle) + 0.3f) * (0.075f * lettering.size),
                 *lettering.outline, false);
    }
    draw_all({}, lettering.ink, true);
}

int Canvas::mark() const {
    return list_->VtxBuffer.Size;
}

void Canvas::shade_since(int mark, Vec2 from, Vec2 to, Ink first, Ink last) {
    const Vec2 way = (to - from) / std::max(glm::dot(to - from, to - from), 1.0f);
    for (ImDrawVert& vertex : vertices_since(*list_, mark)) {
        const float along = glm::dot(Vec2(vertex.pos.x, vertex.pos.y) - origin_ - from, way);
        vertex.col = packed(unpacked(vertex.col) *
                            glm::mix(channels_of(first), channels_of(last), progress(0, 1, along)));
    }
}

void Canvas::change_since(int mark, Vec2 pivot, float scale, float angle, Vec2 shift,
                          float opacity) {
    if (scale == 1 && angle == 0 && shift == Vec2() && opacity == 1) {
        return;
    }
    pivot += origin_;
    const Vec2 across = Vec2(cosine(angle), sine(angle)) * scale;
    for (ImDrawVert& vertex : vertices_since(*list_, mark)) {
        const Vec2 out = Vec2(vertex.pos.x, vertex.pos.y) - pivot;
        const Vec2 place = pivot + shift + across * out.x + Vec2(-across.y, across.x) * out.y;
        vertex.pos = {place.x, place.y};
        vertex.col = packed(unpacked(vertex.col) * Vec4(1, 1, 1, opacity));
    }
}

} // namespace romp
