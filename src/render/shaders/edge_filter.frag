// Smooths stair-steps by blurring along edges, after Lottes's FXAA. It compares colours, not
// brightness, since a wooden toy is about as bright as the grass behind it.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(binding = 1) uniform sampler2D picture;

layout(location = 0) in vec2 uv;

layout(location = 0) out vec4 pixel;

const float least_contrast = 0.13;
const float longest_reach = 3.0;

float largest(vec4 v) {
    return max(max(v.x, v.y), max(v.z, v.w));
}

vec4 tap(vec2 offset) {
    return textureLod(picture, uv + offset / frame.size, 0.0);
}

void main() {
    // Derivatives give two neighbours for nothing. One more fetch, away from the 2 × 2 quad,
    // catches a straight edge on the other two sides, and most pixels stop there.
    ivec2 here = ivec2(gl_FragCoord.xy);
    ivec2 outside = clamp(here + (here & 1) * 2 - 1, ivec2(0), ivec2(frame.size) - 1);
    pixel = texelFetch(picture, here, 0);
    vec4 contrast = max(abs(texelFetch(picture, outside, 0) - pixel),
                        max(abs(dFdxFine(pixel)), abs(dFdyFine(pixel))));
    if (largest(contrast) < least_contrast) {
        return;
    }

    vec4 top_left = tap(vec2(-0.5, -0.5));
    vec4 top_right = tap(vec2(0.5, -0.5));
    vec4 bottom_left = tap(vec2(-0.5, 0.5));
    vec4 bottom_right = tap(vec2(0.5, 0.5));
    vec4 rightward = top_right + bottom_right - top_left - bottom_left;
    vec4 downward = bottom_left + bottom_right - top_left - top_right;
    vec4 change = dot(rightward, rightward) > dot(downward, downward) ? rightward : downward;
    vec2 along = vec2(dot(downward, change), -dot(rightward, change));
    along /= max(max(abs(along.x), abs(along.y)), 1e-4);

    // The nearer an edge is to level or upright, the longer its steps.
    float reach = min(0.4 / max(min(abs(along.x), abs(along.y)), 1e-3), longest_reach);
    vec4 blurred = 0.5 * (tap(along * reach) + tap(-along * reach));
    // A long reach may have run round a corner, onto something else.
    vec4 low = min(min(min(top_left, top_right), min(bottom_left, bottom_right)), pixel);
    vec4 high = max(max(max(top_left, top_right), max(bottom_left, bottom_right)), pixel);
    vec4 around = 0.25 * (top_left + top_right + bottom_left + bottom_right);
    pixel = mix(clamp(blurred, low, high), around, 0.35);
}
