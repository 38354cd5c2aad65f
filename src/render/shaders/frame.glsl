// What every shader of the scene is told. scene_pipelines.hpp holds the other side.

layout(binding = 0) uniform Frame {
    mat4 to_clip;
    mat4 to_cascade[2];
    vec3 eye;
    float seconds;
    vec3 to_sun;
    float shadow_texel_metres;
    vec2 sharp_to_wide_offset;
    float sharp_to_wide_scale;
    float shadow_texel_depth;
    // A row of 128 cells in each.
    uvec4 shadow_cells[128];
    vec4 lamps[12];
    uint lamp_count;
} frame;

layout(push_constant) uniform Draw {
    vec3 colour;
    float roughness;
    float metallic;
    uint cascade;
} draw;

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}
