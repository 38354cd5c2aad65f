// A material's maps, in the order of `material_maps`.

layout(binding = 5) uniform sampler2D paint;
layout(binding = 6) uniform sampler2D normal_map;
layout(binding = 7) uniform sampler2D roughness_map;
layout(binding = 8) uniform sampler2D metal_map;
layout(binding = 9) uniform sampler2D emission_map;
layout(binding = 10) uniform sampler2D occlusion_map;

const uint normal_bit = 2;
const uint roughness_bit = 4;
const uint metal_bit = 8;
const uint emission_bit = 16;
const uint occlusion_bit = 32;

bool has_map(uint bit) {
    return mapped && (draw.maps & bit) != 0u;
}

vec2 uv_for(uint bit, vec4 uvs) {
    return (draw.second_uvs & bit) != 0u ? uvs.zw : uvs.xy;
}

// The tangents come from how the place and the UV change across the pixel (after Schüler, "Normal
// Mapping Without Precomputed Tangents"), so a model needs none of its own. `normal` is the front's.
vec3 bumped(vec3 normal, vec3 place, vec2 uv) {
    vec3 bump = texture(normal_map, uv).xyz * 2.0 - 1.0;
    vec3 right = dFdx(place);
    vec3 down = dFdy(place);
    vec3 across_down = cross(down, normal);
    vec3 across_right = cross(normal, right);
    vec3 along_u = across_down * dFdx(uv.x) + across_right * dFdy(uv.x);
    vec3 along_v = across_down * dFdx(uv.y) + across_right * dFdy(uv.y);
    along_u *= inversesqrt(max(dot(along_u, along_u), 1e-36));
    along_v *= inversesqrt(max(dot(along_v, along_v), 1e-36));
    // Green points up the picture, and V runs down it.
    vec3 lean = (along_u * bump.x - along_v * bump.y) * sign(dot(right, across_down));
    return normalize(lean * draw.bumpiness + normal * max(bump.z, 0.05));
}
