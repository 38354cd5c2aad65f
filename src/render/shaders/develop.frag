// The finished picture: the scene with its bloom, darkened toward its corners, and dithered so that
// a night sky has no bands.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(binding = 1) uniform sampler2D picture;
layout(binding = 2) uniform sampler2D bloom;

layout(location = 0) in vec2 uv;

layout(location = 0) out vec4 pixel;

void main() {
    pixel = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
    vec3 light = pixel.rgb * pixel.rgb;
    if (frame.day.bloom > 0.0) {
        light += textureLod(bloom, uv, 0.0).rgb * (3.5 * frame.day.bloom);
    }
    float corner = 2.0 * dot(uv - 0.5, uv - 0.5);
    light *= 1.0 - frame.day.vignette * corner * (0.4 + 0.5 * corner);
    float grain = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
    pixel.rgb = sqrt(light) + (grain - 0.5) / 255.0;
}
