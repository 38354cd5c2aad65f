// A terrain's cells, each with its tile, cut back to a border where a lower tile is next to it.
// terrain/tiles.hpp lays out what is read here. With `textured`, the atlas is the level's own.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "daylight.glsl"
#include "clusters.glsl"
#include "grid.glsl"
#include "marks.glsl"
#include "shadow.glsl"
#include "sky_light.glsl"
#include "turf.glsl"

layout(binding = 5) uniform sampler2D atlas;
layout(binding = 6) uniform sampler2D cells;
layout(binding = 7) uniform sampler2D borders;

layout(location = 0) in vec4 colour;
layout(location = 1) in vec3 smooth_normal;
layout(location = 2) in vec3 to_eye;
layout(location = 3) in vec3 shadow_place;
layout(location = 4) in vec4 uvs;

layout(location = 0) out vec4 pixel;

const uint grass = 0;
const uint dirt = 1;
const uint stone = 2;
const uint water = 4;
// The share of a tile's square that is its picture. The rest repeats it, for the mipmaps.
const float picture_share = 0.75;

// `at` counts in tiles, and changes by `right` and `down` from one pixel to the next.
vec3 tile_colour(uint tile, vec2 at, vec2 right, vec2 down) {
    vec2 tiles = vec2(draw.atlas_tiles);
    vec2 square = vec2(tile % draw.atlas_tiles.x, tile / draw.atlas_tiles.x);
    float pixel_width = max(length(right), length(down));
    // From afar a built-in tile closes in on its middle, or it would be seen to repeat.
    float detail = textured ? 1.0 : saturate(1.5 - 12.0 * pixel_width);
    vec2 uv = (square + 0.5 + detail * picture_share * (fract(at) - 0.5)) / tiles;
    vec2 scale = picture_share / tiles / max(1.0, 6.0 * pixel_width);
    return linear_from_srgb(textureGrad(atlas, uv, right * scale, down * scale).rgb);
}

// How many cells it is from `within` to the border, which is less than 0 beyond it.
float border_depth(vec2 within, uint sides, uint corners) {
    vec2 square = vec2(sides & 3u, sides >> 2) + (0.5 + 31.0 * within) / 32.0;
    float depth = textureLod(borders, square / 4.0, 0.0).x - 0.5;
    vec2 corner = step(0.5, within);
    bool is_open = (corners >> uint(corner.x + 2.0 * corner.y) & 1u) != 0u;
    return is_open ? min(depth, 0.85 * distance(within, corner)) : depth;
}

struct Border {
    uint over;
    uint under;
    float depth; // In cells, into `over`.
};

// The nine nearest cells vote, with the weights of a quadratic B-spline, so that a border between
// built-in tiles is a smooth curve however its cells step.
Border curved_border(vec2 in_cells) {
    ivec2 size = textureSize(cells, 0);
    vec4 nearest = textureGather(cells, (in_cells + 1.0) / vec2(size));
    if (all(equal(nearest, nearest.yzwx))) {
        uint tile = uint(nearest.x * 255.0 + 0.5);
        return Border(tile, tile, 0.5);
    }
    vec2 within = fract(in_cells);
    vec2 before = 0.5 * (1.0 - within) * (1.0 - within);
    vec2 after = 0.5 * within * within;
    vec2 weights[3] = vec2[](before, 1.0 - before - after, after);
    vec4 bare_votes = vec4(0.0);
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            ivec2 at = clamp(ivec2(floor(in_cells)) + ivec2(column, row), ivec2(0), size - 1);
            float tile = min(floor(texelFetch(cells, at, 0).x * 255.0 + 0.5), float(water));
            bare_votes += vec4(equal(vec4(tile), vec4(1, 2, 3, 4))) * weights[column].x * weights[row].y;
        }
    }
    // Grass counts for a little less, or a lone cell of anything else would be a speck.
    vec2 first = vec2(0.8 * (1.0 - dot(bare_votes, vec4(1.0))), grass);
    vec2 second = vec2(-1.0, grass);
    for (int tile = 1; tile <= int(water); ++tile) {
        vec2 next = vec2(bare_votes[tile - 1], tile);
        second = next.x > first.x ? first : next.x > second.x ? next : second;
        first = next.x > first.x ? next : first;
    }
    float lead = 0.6 * (first.x - second.x);
    return first.y > second.y ? Border(uint(first.y), uint(second.y), lead)
                              : Border(uint(second.y), uint(first.y), -lead);
}

// An atlas's tiles keep within their own cells.
Border cut_border(vec2 in_cells) {
    uvec4 cell = uvec4(texelFetch(cells, ivec2(floor(in_cells)) + 1, 0) * 255.0 + 0.5);
    bool is_whole = cell.z == 15u && cell.w == 0u;
    return Border(cell.x, cell.y, is_whole ? 0.5 : border_depth(fract(in_cells), cell.z, cell.w));
}

void main() {
    vec3 place = frame.eye - to_eye;
    vec3 normal = normalize(smooth_normal);
    float level = saturate(8.0 * normal.y - 7.0) * saturate(1.0 - 2.0 * abs(place.y));
    Turf turf = grass_at(place.xz, dot(to_eye, to_eye), level);

    vec2 at = textured ? uvs.xy : place.xz / tile_metres;
    vec2 right = dFdx(at);
    vec2 down = dFdy(at);
    float blur = 0.02 + length(fwidth(uvs.xy));

    // Borders wander, as if painted by hand.
    vec2 spot = place.xz / draw.cell_metres;
    vec2 wander = vec2(wave(0.37 * spot.y + 0.11 * spot.x), wave(0.41 * spot.x - 0.13 * spot.y));
    Border border = textured ? cut_border(uvs.xy) : curved_border(uvs.xy + 0.045 * wander);
    float depth = border.depth;
    float cover = saturate(depth / blur);
    // High ground is drier, and a slope lusher, which shows the lie of the land from afar.
    float lushness = saturate(5.0 * (1.0 - normal.y));
    float dryness = 0.55 * saturate(place.y / 1.2) + 0.45 * saturate(place.y / 24.0);
    vec3 paint = turf.colour * mix(vec3(1.0), vec3(1.6, 1.2, 0.9), dryness) *
                 mix(vec3(1.0), vec3(0.6, 0.78, 0.9), lushness);
    float bare = 0.0;
    if (cover < 1.0 && (textured || border.under != grass)) {
        paint = tile_colour(border.under, at, right, down);
        bare = 1.0;
    }
    if (textured || border.over != grass) {
        bool is_wet = !textured && border.over == water;
        float swell = frame.seconds * 0.2;
        vec2 ripple = 0.03 * vec2(wave(at.y + swell), wave(0.8 * at.x - swell));
        // Paving on a fine terrain, and crags on a coarse one.
        float size = !textured && border.over == stone ? max(draw.cell_metres, 1.0) : 1.0;
        vec3 own = tile_colour(border.over, (is_wet ? at + ripple : at) / size, right / size, down / size);
        float rim = textured ? 0.0 : saturate(1.0 - depth * max(draw.cell_metres / 0.5, 4.0));
        own = is_wet ? mix(own, vec3(0.8, 0.9, 0.92), saturate(2.0 * rim)) : own * (1.0 - 0.3 * rim);
        paint = mix(paint, own, cover);
        bare = max(bare, cover);
    }
    // Grass can't cling to a cliff.
    float cliff = textured ? 0.0 : saturate(12.0 * (0.62 - normal.y + 0.03 * wander.x)) * (1.0 - bare);
    if (cliff > 0.0) {
        float strata = 0.85 + 0.1 * wave(0.9 * place.y + 0.1 * wander.y);
        paint = mix(paint, strata * tile_colour(dirt, at + place.y / tile_metres, right, down), cliff);
        bare += cliff;
    }
    paint *= colour.rgb;
    if (marked) {
        paint_marks(paint, to_eye, normal);
    }
    turf = Turf(paint, mix(turf.under_lamps, paint, bare));
    pixel = to_pixel(lit_ground(turf, place, normal, shadow_place, level));
}
