// Marks, which are painted from their formulas and so are sharp at any size.

// `Decal` in draw_list.hpp.
struct Decal {
    vec3 centre;
    float radius;
    vec3 normal;
    uint kind;
    vec3 across;
    float seed;
    vec3 colour;
};

layout(binding = 11) readonly buffer Decals {
    Decal decals[];
};

// `MarkKind`.
const uint scorch = 0;
const uint bullet = 1;
const uint crack = 2;

// A thing's model may be this far from the shape that was hit.
const float mark_slack_metres = 0.1;

float mark_luck(float index, float seed) {
    return fract(sin(index * 12.9898 + seed * 78.233) * 437.585);
}

// Of `count` spokes round the middle, the nearest to a point that is `turns` round: how far off it
// the point is, from -1 to 1, and that spoke's luck.
vec2 spoke_at(float turns, float count, float seed) {
    float along = fract(turns) * count;
    return vec2(2.0 * fract(along) - 1.0, mark_luck(floor(along), seed));
}

// How much of a pixel is inside an edge, when it is `depth` inside it.
float inside(float depth, float blur) {
    return saturate(0.5 + depth / blur);
}

vec4 scorch_paint(Decal mark, float reach, float turns, float blur) {
    vec2 spike = spoke_at(turns, 13.0, mark.seed);
    vec2 lobe = spoke_at(turns + 0.3, 9.0, mark.seed + 1.0);
    float point = 1.0 - abs(spike.x);
    float singed = inside(0.7 + (0.06 + 0.2 * spike.y) * point - reach, blur + 0.06);
    float burnt = inside(0.44 + (0.04 + 0.1 * lobe.y) * (1.0 - lobe.x * lobe.x) - reach, blur + 0.03);
    return vec4(mix(mark.colour * 2.0 + vec3(0.03, 0.012, 0.0), mark.colour, burnt),
                singed * mix(0.95 - 0.45 * reach, 0.95, burnt));
}

vec4 bullet_paint(Decal mark, float reach, float turns, float blur) {
    vec2 chip = spoke_at(turns, 7.0, mark.seed);
    float point = 1.0 - abs(chip.x);
    float chipped = inside(0.46 + (0.15 + 0.39 * chip.y) * point * point - reach, blur);
    float hole = inside(0.33 - reach, blur);
    return vec4(mix(vec3(0.85, 0.78, 0.64), mark.colour, hole), mix(0.8 * chipped, 1.0, hole));
}

vec4 crack_paint(Decal mark, float reach, float turns, float blur) {
    const float count = 6.0;
    vec2 line = spoke_at(turns, count, mark.seed);
    float zigzag = abs(fract(reach * (2.0 + line.y) + 7.0 * line.y) * 4.0 - 2.0) - 1.0;
    float off = abs(line.x + line.y - 0.5 + 0.3 * zigzag) * reach * 3.1416 / count;
    float left = 1.0 - reach / (0.6 + 0.4 * fract(9.0 * line.y));
    return vec4(mark.colour, 0.9 * inside(0.055 * left - off, blur) * saturate(12.0 * left));
}

vec4 splat_paint(Decal mark, float reach, float turns, float blur) {
    const float count = 8.0;
    vec2 lobe = spoke_at(turns, count, mark.seed);
    float swell = 1.0 - lobe.x * lobe.x;
    float blob = 0.44 + (0.05 + 0.24 * lobe.y * lobe.y) * swell * swell - reach;
    vec2 from_drop = vec2(lobe.x * reach * 3.1416 / count, reach - 0.68 - 0.22 * lobe.y);
    float drop = 0.02 + 0.07 * fract(9.0 * lobe.y) - length(from_drop);
    return vec4(mark.colour * mix(0.72, 1.0, inside(blob - 0.04, blur)),
                inside(max(blob, drop), blur));
}

// The mark's colour at an `offset` from its middle, and how much of the surface it covers there.
// It wraps round corners, since its reach is measured through space.
vec4 mark_paint(Decal mark, vec3 offset, float eye_distance) {
    vec2 place = vec2(dot(offset, mark.across), dot(offset, cross(mark.normal, mark.across)));
    float depth = max(abs(dot(offset, mark.normal)) - mark_slack_metres, 0.0);
    float reach = length(vec3(place, depth)) / mark.radius;
    if (!(reach < 1.0)) {
        return vec4(0.0);
    }
    float turns = atan(place.y, place.x + 1e-6) / 6.2832 + mark.seed;
    float blur = 0.0015 * eye_distance / mark.radius;
    switch (mark.kind) {
    case scorch:
        return scorch_paint(mark, reach, turns, blur);
    case bullet:
        return bullet_paint(mark, reach, turns, blur);
    case crack:
        return crack_paint(mark, reach, turns, blur);
    default:
        return splat_paint(mark, reach, turns, blur);
    }
}

// Paints this draw's marks over `base`, and gives how much of it they cover.
float paint_marks(inout vec3 base, vec3 to_eye, vec3 normal) {
    float covered = 0.0;
    for (uint index = 0; index < draw.decal_count; ++index) {
        Decal mark = decals[draw.first_decal + index];
        vec4 paint = mark_paint(mark, frame.eye - to_eye - mark.centre, length(to_eye));
        // It doesn't show through on the far side.
        paint.a *= saturate(3.0 + 5.0 * dot(normal, mark.normal));
        base = mix(base, paint.rgb, paint.a);
        covered = max(covered, paint.a);
    }
    return covered;
}
