// Faces that are close to the eye. The GPU maps textures with no perspective, leaves out whatever
// is too big, and knows nothing of a near plane, so these are split up and then clipped.
//
// Whether an edge is split depends only on its two ends, so the faces on either side agree, and no
// crack opens between them.
#pragma once

#include "draw/view.hpp"

#include <algorithm>

namespace romp::console::draw {

class Clipper {
public:
    struct Corner {
        Place place;
        int x; ///< In pixels, unless it is behind the near plane.
        int y;
        Word colour; ///< With the thickness of its veil in the top byte.
        Word uv;
        Word outside; ///< A bit for each side of the frustum.
    };

    /// How far a figure may be sorted ahead of where it is.
    static constexpr int most_lead = 96;

    static int fussiness_of(const format::Batch& batch, const View& view) {
        return view.part.resolution == format::Resolution::low ? batch.fussiness
                                                               : std::max<int>(batch.fussiness, 6);
    }
    /// From this depth on, none of its edges is too long, and the GTE's division doesn't overflow.
    static int closest_whole(const format::Batch& batch, const View& view) {
        const int least = std::max(view.focal_length / 2, int{most_lead});
        const int spanned = batch.span * view.depth_a_span >> 8;
        return std::max(least, spanned) + 4;
    }

    Clipper(Frame& frame, const View& view, const format::Batch& batch);

    /// `pixel` is what the GTE made of it, which is used if it can be trusted.
    void make_corner(Corner& corner, const Place& place, Word pixel, Word colour, Word uv) const;
    /// The words of a face that have its palette and its page.
    void use_texture(Word first, Word second) {
        palette_ = first & 0xffff'0000;
        page_ = second & 0xffff'0000;
    }
    /// Nothing is drawn unless they run clockwise.
    void draw(const Corner& a, const Corner& b, const Corner& c);

private:
    void project(Corner& corner) const;
    bool needs_splitting(const Corner& a, const Corner& b) const;
    Corner middle_of(const Corner& a, const Corner& b) const;
    Corner crossing(const Corner& inside, const Corner& behind) const;
    void split(const Corner& a, const Corner& b, const Corner& c);
    void clip(const Corner& a, const Corner& b, const Corner& c);
    void send(const Corner& a, const Corner& b, const Corner& c);

    Frame& frame_;
    const View& view_;
    const format::Batch& batch_;
    int focal_length_;
    int near_;
    int fussiness_;
    Word palette_ = 0;
    Word page_ = 0;
};

} // namespace romp::console::draw
