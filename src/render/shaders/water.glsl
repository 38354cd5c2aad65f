// What the shaders of water are told. render/water/drawn_water.hpp holds the other side.

layout(constant_id = 31) const uint variant = 0;
const bool is_pond = variant == 1;

struct Wave {
    vec2 number;
    float amplitude;
    float phase;
};

const int wave_count = 8;
const float tau = 6.2831853;

layout(binding = 20) uniform Water {
    Wave waves[wave_count];
    vec3 colour;
    float level;
    vec2 first_shoal;
    float shoal_metres;
    float choppiness;
    vec2 shelter;
    float wind;
    float eye_depth;
    vec4 ponds[256];
} water;
