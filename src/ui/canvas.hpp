// Rounded shapes, text and pictures over the world. Dear ImGui turns them into triangles, but none
// of its widgets are used outside the developer panels.
#pragma once

#include "assets/image.hpp"
#include "ui/faces.hpp"
#include "ui/rect.hpp"
#include "ui/theme.hpp"

#include <array>
#include <map>
#include <span>

struct ImDrawData;
struct ImDrawList;
struct ImFont;
struct ImGuiContext;

namespace romp {

namespace ui {
class Font;
struct Paragraph;
} // namespace ui

enum class PictureId : int { none = -1 };

/// Which corners of a box are rounded.
enum class Corners : std::uint8_t { all, top, bottom, left, right };

/// How a paragraph is drawn.
struct Lettering {
    float size = 20;
    Ink ink;
    std::optional<Ink> outline;
    /// Its lines lie within this width, at `across` from 0, the left, to 1.
    float width = 0;
    float across = 0;
    float leading = 1;
    std::size_t letters = SIZE_MAX; ///< Only so many show.
};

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
    /// What is drawn from now goes under the developer panels again, and whatever is over them.
    void send_to_back();

    /// Takes back all that has been drawn since `begin`.
    void wipe();

    /// Until `leave_view`, pixels count from the corner of `area`, and nothing shows outside it.
    void enter_view(const Rect& area);
    void leave_view();

    PictureId add_picture(const Image& image);
    void remove_picture(PictureId picture);

    /// Until the matching `pop_clip`, nothing shows outside `rect` or any clip before it.
    void push_clip(const Rect& rect);
    void pop_clip();

    void box(const Rect& rect, float radius, Ink ink, Corners corners = Corners::all);
    /// The stroke is centred on the edge of `rect`.
    void outline(const Rect& rect, float radius, float thickness, Ink ink);
    /// A soft shadow of a box, spreading by `blur`.
    void shadow(const Rect& rect, float radius, float blur, float opacity);
    void disc(Vec2 centre, float radius, Ink ink);
    void ring(Vec2 centre, float radius, float thickness, Ink ink);
    void line(std::span<const Vec2> points, float thickness, Ink ink);
    /// A cubic Bézier curve: its start, two handles and its end.
    void curve(const std::array<Vec2, 4>& points, float thickness, Ink ink);
    /// Filled. It may be concave and go either way round, but must not cross itself.
    void polygon(std::span<const Vec2> points, Ink ink);
    void triangle(Vec2 a, Vec2 b, Vec2 c, Ink ink);
    void picture(PictureId picture, const Rect& rect, float angle = 0, float opacity = 1);

    /// A `wrap_width` of 0 keeps it on one line.
    Vec2 measure(std::string_view text, float size, float wrap_width = 0) const;
    void text(std::string_view text, Vec2 top_left, float size, Ink ink, float wrap_width = 0);
    void centred_text(std::string_view text, Vec2 centre, float size, Ink ink);
    /// One line in any face, as wide as `ui::text_width` says and `size` high.
    void text(std::string_view text, Vec2 top_left, float size, Ink ink, ui::Face face);
    void paragraph(const ui::Paragraph& paragraph, Vec2 top_left, const Lettering& lettering);

    /// How much has been drawn, for the next two to change all that is drawn after it.
    int mark() const;
    /// The colours blend from `first` at one point to `last` at another.
    void shade_since(int mark, Vec2 from, Vec2 to, Ink first, Ink last);
    /// Clips stay where they were.
    void change_since(int mark, Vec2 pivot, float scale, float angle, Vec2 shift, float opacity);

private:
    struct Glyph {
        PictureId picture = PictureId::none;
        Rect place; ///< In ems from the pen.
        bool has_colours = false;
    };

    const Glyph& glyph(const ui::Font& font, std::uint32_t id, int pixels_per_em);
    void stamp(PictureId picture, const Rect& rect, Ink ink);
    ImFont* font_of(ui::Face face) const { return fonts_[static_cast<std::size_t>(face)]; }

    ImGuiContext* context_;
    std::array<ImFont*, ui::face_count> fonts_{};
    ImDrawList* list_ = nullptr;
    Vec2 origin_{};
    bool is_in_view_ = false;
    /// By font, glyph and size.
    std::map<std::array<std::uint32_t, 3>, Glyph> glyphs_;
};

} // namespace romp
