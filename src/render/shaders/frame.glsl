// What every shader of the scene is told. scene_pipelines.hpp holds the other side.

layout(constant_id = 0) const bool skinned = false;
layout(constant_id = 1) const bool morphed = false;
layout(constant_id = 2) const bool textured = false;
layout(constant_id = 3) const bool mapped = false;
layout(constant_id = 4) const bool finished = false;
layout(constant_id = 5) const bool masked = false;
layout(constant_id = 6) const bool blended = false;
layout(constant_id = 7) const bool gridded = false;
layout(constant_id = 8) const bool any_weather = false;
layout(constant_id = 9) const bool marked = false;
layout(constant_id = 10) const bool holed = false;
layout(constant_id = 11) const bool clustered = false;
layout(constant_id = 12) const bool raining = false;
layout(constant_id = 13) const bool rich = false;
layout(constant_id = 14) const bool sunken = false;

struct Day {
    vec4 sun_light;
    vec4 sky_light;
    vec4 lawn_light;
    vec4 haze;
    vec4 low_sky;
    vec4 high_sky;
    vec4 clouds;
    vec4 sun_disc;
    vec4 ground;
    vec3 glow;
    float clearing;
    float puffs;
    float cover;
    float stars;
    float moon;
    float haze_squared;
    float fog_start;
    float fog_rate;
    float pool_rate;
    vec3 shadows;
    float saturation;
    vec3 highlights;
    float contrast;
    vec2 sun_bearing;
    vec2 wind;
    float rain;
    float bloom;
    float bloom_threshold;
    float vignette;
};

struct Lamp {
    vec3 position;
    float inverse_reach_squared;
    vec3 colour;
    float shadows;
    vec4 beam;
};

layout(binding = 0) uniform Frame {
    mat4 to_clip;
    mat4 to_shadow[28];
    vec3 eye;
    float seconds;
    vec3 to_sun;
    float shadow_texel_metres;
    vec2 sharp_to_wide_offset;
    float sharp_to_wide_scale;
    float shadow_texel_depth;
    // A row of 128 cells in each.
    uvec4 shadow_cells[128];
    vec4 far_scales[2];
    vec4 far_offsets[2];
    Day day;
    vec4 lens;
    vec4 grid;
    vec4 lawn_holes[64];
    Lamp lamps[16];
    vec2 size;
    uint lamp_count;
    uint cluster_words;
    uint far_cascades;
    float cascade_side;
    float brightness;
    uint lawn_hole_count;
} frame;

#ifndef OWN_CONSTANTS
layout(push_constant) uniform Draw {
    vec4 colour;
    vec3 emission;
    float roughness;
    float metallic;
    float cutoff;
    float bumpiness;
    float occlusion;
    float heeds_alpha;
    uint maps;
    uint second_uvs;
    uint shadow_view;
    uint morph_count;
    uint first_weight;
    uint vertex_count;
    uint first_decal;
    uint decal_count;
    float cell_metres;
    uvec2 atlas_tiles;
} draw;
#endif

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}
