// Rounded shapes, text and pictures over the world. Dear ImGui turns them into triangles, but none
// of its widgets are used outside the developer panels.
#pragma once

#include "assets/image.hpp"
#include "ui/rect.hpp"
#include "ui/theme.hpp"

#include <span>

struct ImDrawData;
struct ImDrawList;
struct ImFont;
struct ImGuiContext;

namespace romp {

enum class PictureId : int { none = -1 };

/// Owns the ImGui context, so only one can exist at a time. Everything is in pixels.
class Canvas {
public:
    Canvas();
    ~Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    void begin(Vec2 size, float seconds);
    /// Good until the next `begin`.
    ImDrawData* end();

    /// What is drawn from now until the next `begin` goes over the developer panels too.
    void bring_to_front();

    PictureId add_picture(const Image& image);
    void remove_picture(PictureId picture);

    void box(const Rect& rect, float radius, Ink ink);
    /// A soft shadow of a box, spreading by `blur`.
    void shadow(const Rect& rect, float radius, float blur, float opacity);
    void disc(Vec2 centre, float radius, Ink ink);
    void ring(Vec2 centre, float radius, float thickness, Ink ink);
    void line(std::span<const Vec2> points, float thickness, Ink ink);
    void picture(PictureId picture, const Rect& rect, float angle = 0, float opacity = 1);

    /// A `wrap_width` of 0 keeps it on one line.
    Vec2 measure(std::string_view text, float size, float wrap_width = 0) const;
    void text(std::string_view text, Vec2 top_left, float size, Ink ink, float wrap_width = 0);
    void centred_text(std::string_view text, Vec2 centre, float size, Ink ink);

private:
    ImGuiContext* context_;
    ImFont* font_ = nullptr;
    ImDrawList* list_ = nullptr;
};

} // namespace romp
