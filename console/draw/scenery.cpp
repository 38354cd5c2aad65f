// What never moves. It is culled by what can be seen from here, then by district, then by chunk.
#include "draw/batches.hpp"
#include "draw/world.hpp"

namespace romp::console::draw {
namespace {

/// Null if anything may be.
const std::uint8_t* visible_from_here(const View& view) {
    const format::Visibility& grid = view.part.visibility;
    const int x = view.eye.x.floor() - grid.x;
    const int z = view.eye.z.floor() - grid.z;
    if (x < 0 || z < 0 || x >= grid.columns * grid.cell || z >= grid.rows * grid.cell) {
        return nullptr;
    }
    const int square = z / grid.cell * grid.columns + x / grid.cell;
    return view.eye.y.raw() >> 8 > view[grid.ceilings][square]
               ? nullptr
               : &view[grid.bits][square * ((view.part.districts.count + 7) / 8)];
}

[[gnu::noinline]] void draw_cutout(Frame& frame, const View& view, const format::Cutout& cutout,
                                   int layer) {
    gte::load<gte::vxy0>(cutout.middle.xy);
    gte::load<gte::vz0>(cutout.middle.z);
    gte::run<gte::project_one>();
    const int depth = gte::get<gte::sz3>();
    const Word middle = gte::get<gte::sxy2>();
    // One that is so close would fill the screen with a few pixels.
    if (depth < view.focal_length || depth < 2 * cutout.half_height) {
        return;
    }
    const int scale = (view.focal_length << 12) / depth;
    const Rectangle area =
        Rectangle::around(x_of(middle), y_of(middle), (cutout.half_width * scale + 3000) >> 12,
                          (cutout.half_height * scale + 3000) >> 12);
    const int fog = layer != 0 ? 0 : view.fog.at(depth);
    if (area.right < 0 || area.left > view.width || area.bottom < 0 || area.top > view.height ||
        fog > Fog::thickest * 3 / 4) {
        return;
    }
    frame.paste(layer != 0 ? Frame::slot_of_layer(layer) : Frame::slot_at(depth), area,
                cutout.texture, cutout.colour | (fog > Fog::thickest / 4 ? see_through : 0u));
    frame.triangles += 2;
}

} // namespace

[[gnu::hot]] void draw_chunks(Frame& frame, const View& view, std::span<const format::Chunk> chunks,
                              int layer) {
    for (const format::Chunk& chunk : chunks) {
        const Place middle = transformed(chunk.middle);
        const int radius = chunk.radius;
        const format::Detail* detail =
            view.may_see(middle, radius) ? view.detail_of(chunk, middle) : nullptr;
        if (detail == nullptr) {
            continue;
        }
        for (const format::Batch& batch : view[detail->batches]) {
            draw_batch(frame, view, batch, {middle.z - radius, middle.z + radius});
        }
        for (const format::Cutout& cutout : view[detail->cutouts]) {
            draw_cutout(frame, view, cutout, layer);
        }
    }
}

void draw_scenery(Frame& frame, const View& view) {
    const std::uint8_t* visible = visible_from_here(view);
    view.move_to({});
    for (unsigned number = 0; const format::District& district : view[view.part.districts]) {
        const bool is_hidden = visible != nullptr && (visible[number / 8] >> number % 8 & 1) == 0;
        ++number;
        if (is_hidden) {
            continue;
        }
        load_vector<gte::translation>(view.place_of(district));
        if (view.may_see(transformed(district.middle), district.radius)) {
            draw_chunks(frame, view, view[district.chunks]);
        }
    }
}

} // namespace romp::console::draw
