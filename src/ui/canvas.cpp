#include "ui/canvas.hpp"

#include "ui/text/typeface.hpp"

#include <imgui.h>

#include <cstring>

namespace romp {
namespace {

ImVec2 im(Vec2 v) {
    return {v.x, v.y};
}

ImU32 im(Ink ink) {
    const auto alpha = static_cast<ImU32>(std::clamp(ink.opacity, 0.0f, 1.0f) * 255);
    return IM_COL32(ink.hex >> 16 & 0xff, ink.hex >> 8 & 0xff, ink.hex & 0xff, alpha);
}

ImDrawFlags im(Corners corners) {
    constexpr std::array<ImDrawFlags, 5> flags{
        ImDrawFlags_RoundCornersAll, ImDrawFlags_RoundCornersTop, ImDrawFlags_RoundCornersBottom,
        ImDrawFlags_RoundCornersLeft, ImDrawFlags_RoundCornersRight};
    return flags[static_cast<std::size_t>(corners)];
}

auto shaped(std::string_view text, float size, float wrap_width, ui::Face face) {
    return ui::Typeface::built_in(face).set(text, wrap_width > 0 ? wrap_width / size : INFINITY);
}

ImFont* add_font(std::span<const unsigned char> file) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    // ImGui only reads a font that it doesn't own.
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<unsigned char*>(file.data()),
                                                      static_cast<int>(file.size()), 16, &config);
}

} // namespace

Canvas::Canvas() : context_(ImGui::CreateContext()) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |=
        ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
    // A module that throws leaves its windows open, and ImGui should close them quietly.
    io.ConfigErrorRecoveryEnableAssert = false;
    io.ConfigErrorRecoveryEnableDebugLog = false;
    // The first is the one that the developer panels use.
    for (std::size_t face = 0; face < ui::face_count; ++face) {
        fonts_[face] = add_font(ui::file_of(static_cast<ui::Face>(face)));
    }
}

Canvas::~Canvas() {
    ImGui::DestroyContext(context_);
}

void Canvas::begin(Vec2 size, float seconds) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = im(size);
    io.DeltaTime = std::max(seconds, 1e-4f);
    constexpr std::size_t most_glyphs = 3000;
    if (glyphs_.size() > most_glyphs) {
        for (const auto& [key, glyph] : std::exchange(glyphs_, {})) {
            remove_picture(glyph.picture);
        }
    }
    ImGui::NewFrame();
    list_ = ImGui::GetBackgroundDrawList();
}

ImDrawData* Canvas::end() {
    leave_view();
    list_ = nullptr;
    ImGui::Render();
    return ImGui::GetDrawData();
}

void Canvas::bring_to_front() {
    list_ = ImGui::GetForegroundDrawList();
}

void Canvas::send_to_back() {
    list_ = ImGui::GetBackgroundDrawList();
}

void Canvas::wipe() {
    for (ImDrawList* list : {ImGui::GetBackgroundDrawList(), ImGui::GetForegroundDrawList()}) {
        std::ranges::fill(list->IdxBuffer, 0);
    }
    send_to_back();
}

void Canvas::enter_view(const Rect& area) {
    leave_view();
    is_in_view_ = true;
    origin_ = area.low;
    for (ImDrawList* list : {ImGui::GetBackgroundDrawList(), ImGui::GetForegroundDrawList()}) {
        list->PushClipRect(im(area.low), im(area.high));
    }
    send_to_back();
}

void Canvas::leave_view() {
    if (std::exchange(is_in_view_, false)) {
        origin_ = {};
        ImGui::GetBackgroundDrawList()->PopClipRect();
        ImGui::GetForegroundDrawList()->PopClipRect();
    }
}

PictureId Canvas::add_picture(const Image& image) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontAtlasRect place;
    const ImFontAtlasRectId id = atlas.AddCustomRect(image.width, image.height, &place);
    const std::size_t row_bytes = std::size_t{4} * image.width;
    for (int row = 0; id != ImFontAtlasRectId_Invalid && row < image.height; ++row) {
        std::memcpy(atlas.TexData->GetPixelsAt(place.x, place.y + row),
                    &image.rgba[row * row_bytes], row_bytes);
    }
    return PictureId{id};
}

void Canvas::remove_picture(PictureId picture) {
    if (picture != PictureId::none) {
        ImGui::GetIO().Fonts->RemoveCustomRect(static_cast<int>(picture));
    }
}

void Canvas::push_clip(const Rect& rect) {
    list_->PushClipRect(im(origin_ + rect.low), im(origin_ + rect.high), true);
}

void Canvas::pop_clip() {
    list_->PopClipRect();
}

void Canvas::box(const Rect& rect, float radius, Ink ink, Corners corners) {
    list_->AddRectFilled(im(origin_ + rect.low), im(origin_ + rect.high), im(ink), radius,
                         im(corners));
}

void Canvas::outline(const Rect& rect, float radius, float thickness, Ink ink) {
    list_->AddRect(im(origin_ + rect.low), im(origin_ + rect.high), im(ink), radius, 0, thickness);
}

// Outlines, not filled boxes: they cover few pixels, which is what a software renderer pays for.
void Canvas::shadow(const Rect& rect, float radius, float blur, float opacity) {
    constexpr int layers = 3;
    const float step = blur / layers;
    for (int layer = -1; layer < layers; ++layer) {
        const float out = step * (static_cast<float>(layer) + 0.5f);
        const float left = 1 - std::max(out, 0.0f) / blur;
        const Rect outline = rect.grown(out);
        list_->AddRect(im(origin_ + outline.low), im(origin_ + outline.high),
                       im(theme::shadow.faded(opacity * left * left)), radius + out, 0, step);
    }
}

void Canvas::disc(Vec2 centre, float radius, Ink ink) {
    list_->AddCircleFilled(im(origin_ + centre), radius, im(ink));
}

void Canvas::ring(Vec2 centre, float radius, float thickness, Ink ink) {
    list_->AddCircle(im(origin_ + centre), radius, im(ink), 0, thickness);
}

void Canvas::line(std::span<const Vec2> points, float thickness, Ink ink) {
    for (const Vec2 point : points) {
        list_->PathLineTo(im(origin_ + point));
    }
    list_->PathStroke(im(ink), 0, thickness);
    disc(points.front(), thickness / 2, ink);
    disc(points.back(), thickness / 2, ink);
}

void Canvas::curve(const std::array<Vec2, 4>& points, float thickness, Ink ink) {
    list_->AddBezierCubic(im(origin_ + points[0]), im(origin_ + points[1]), im(origin_ + points[2]),
                          im(origin_ + points[3]), im(ink), thickness);
}

void Canvas::polygon(std::span<const Vec2> points, Ink ink) {
    const std::size_t count = points.size();
    float area = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const Vec2 next = points[(index + 1) % count];
        area += points[index].x * next.y - points[index].y * next.x;
    }
    // ImGui smooths the edges outward only if they go clockwise.
    for (std::size_t index = 0; index < count; ++index) {
        list_->PathLineTo(im(origin_ + points[area > 0 ? index : count - 1 - index]));
    }
    list_->PathFillConcave(im(ink));
}

void Canvas::triangle(Vec2 a, Vec2 b, Vec2 c, Ink ink) {
    polygon(std::array{a, b, c}, ink);
}

void Canvas::picture(PictureId picture, const Rect& rect, float angle, float opacity) {
    const ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontAtlasRect place;
    if (picture == PictureId::none || !atlas.GetCustomRect(static_cast<int>(picture), &place)) {
        return;
    }
    const Vec2 across = Vec2(cosine(angle), sine(angle)) * (rect.size().x / 2);
    const Vec2 down = Vec2(-sine(angle), cosine(angle)) * (rect.size().y / 2);
    const Vec2 centre = rect.centre();
    list_->AddImageQuad(atlas.TexRef, im(origin_ + centre - across - down),
                        im(origin_ + centre + across - down), im(origin_ + centre + across + down),
                        im(origin_ + centre - across + down), place.uv0, {place.uv1.x, place.uv0.y},
                        place.uv1, {place.uv0.x, place.uv1.y}, im(theme::white.faded(opacity)));
}

Vec2 Canvas::measure(std::string_view text, float size, float wrap_width) const {
    if (ui::needs_shaping(text, ui::Face::bold)) {
        const auto set = shaped(text, size, wrap_width, ui::Face::bold);
        return Vec2(set->width, set->lines.size()) * std::round(size);
    }
    const ImVec2 extent = font_of(ui::Face::bold)
                              ->CalcTextSizeA(std::round(size), FLT_MAX, wrap_width, text.data(),
                                              text.data() + text.size());
    return {extent.x, extent.y};
}

void Canvas::text(std::string_view text, Vec2 top_left, float size, Ink ink, float wrap_width) {
    if (ui::needs_shaping(text, ui::Face::bold)) {
        return paragraph(*shaped(text, size, wrap_width, ui::Face::bold), top_left,
                         {std::round(size), ink});
    }
    list_->AddText(font_of(ui::Face::bold), std::round(size), im(origin_ + glm::round(top_left)),
                   im(ink), text.data(), text.data() + text.size(), wrap_width);
}

void Canvas::text(std::string_view text, Vec2 top_left, float size, Ink ink, ui::Face face) {
    if (ui::needs_shaping(text, face)) {
        paragraph(*shaped(text, size, 0, face), top_left, {std::round(size), ink});
    } else if (!text.empty()) {
        list_->AddText(font_of(face), std::round(size), im(origin_ + glm::round(top_left)), im(ink),
                       text.data(), text.data() + text.size());
    }
}

void Canvas::centred_text(std::string_view text, Vec2 centre, float size, Ink ink) {
    this->text(text, centre - measure(text, size) / 2.0f, size, ink);
}

} // namespace romp
