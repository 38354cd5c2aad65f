// Multiplies the scene by the occlusion of the nine nearest pixels that are on the same surface.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "depth.glsl"

layout(binding = 2) uniform sampler2D occlusion;

layout(location = 0) out vec4 pixel;

const vec3 deepest = vec3(0.42, 0.44, 0.54);
const float strength = 2.0;

void main() {
    ivec2 here = ivec2(gl_FragCoord.xy);
    float depth = depth_at(here);
    vec2 sum = vec2(0.0, 1e-3);
    for (int tap = 0; tap < 9; ++tap) {
        ivec2 cell = clamp(here / 2 + ivec2(tap % 3, tap / 3) - 1, ivec2(0), textureSize(occlusion, 0) - 1);
        vec2 other = texelFetch(occlusion, cell, 0).xy;
        sum += vec2(other.x, 1.0) * saturate(1.5 - 30.0 * abs(other.y - depth) / depth);
    }
    pixel = vec4(mix(vec3(1.0), deepest, saturate(strength * sum.x / sum.y)), 1.0);
}
