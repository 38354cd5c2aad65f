// Halves a picture (after Bjørge, "Bandwidth-Efficient Rendering", 2015). From the `finished`
// scene it takes only the light that is bright enough to bloom.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(binding = 1) uniform sampler2D picture;

layout(location = 0) in vec2 uv;

layout(location = 0) out vec4 pixel;

vec3 tap(vec2 offset) {
    vec3 colour = textureLod(picture, uv + offset / vec2(textureSize(picture, 0)), 0.0).rgb;
    if (!finished) {
        return colour;
    }
    vec3 light = colour * colour;
    float peak = max(max(light.r, light.g), max(light.b, 1e-3));
    return light * saturate(1.0 - frame.day.bloom_threshold / peak);
}

void main() {
    vec3 sum = 4.0 * tap(vec2(0, 0)) + tap(vec2(-1, -1)) + tap(vec2(1, -1)) + tap(vec2(-1, 1)) + tap(vec2(1, 1));
    // One stray pixel that is no number would blacken a whole square.
    pixel = vec4(any(isnan(sum)) ? vec3(0.0) : sum / 8.0, 1.0);
}
