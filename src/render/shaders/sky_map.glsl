// How the image of the sky's light is laid out: a row of octahedral maps of every direction. The
// first is what a matt surface takes in, and the rest are mirrored ever more roughly.

const float sky_maps = 6.0;
const float sky_map_side = 32.0;

vec2 signs_of(vec2 v) {
    return vec2(v.x < 0.0 ? -1.0 : 1.0, v.y < 0.0 ? -1.0 : 1.0);
}

// A map's outermost pixels lie on its edges, so that filtering never reads the next one's.
vec2 sky_uv(vec3 way, float map) {
    vec2 spot = way.xz / (abs(way.x) + abs(way.y) + abs(way.z));
    spot = way.y < 0.0 ? (1.0 - abs(spot.yx)) * signs_of(spot) : spot;
    return (vec2(map, 0.0) + 0.5 + spot * (0.5 - 0.5 / sky_map_side)) / vec2(sky_maps, 1.0);
}

// Of a pixel's middle, from its map's corner.
vec3 sky_way(vec2 pixel) {
    vec2 spot = (pixel - 0.5) / (sky_map_side - 1.0) * 2.0 - 1.0;
    float upward = 1.0 - abs(spot.x) - abs(spot.y);
    spot = upward < 0.0 ? (1.0 - abs(spot.yx)) * signs_of(spot) : spot;
    return normalize(vec3(spot.x, upward, spot.y));
}
