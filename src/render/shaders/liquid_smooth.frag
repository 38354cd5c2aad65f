// Blurs the depth of a liquid one way. Taps count in opposite pairs, and only where the surface runs
// on between them, so a slope stays true and one pool never bleeds into another.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

// It has no use for these two switches, so they choose the pass.
#define is_down skinned
#define is_fine morphed

layout(binding = 1) uniform sampler2D depths;

layout(location = 0) out float smoothed;

const int pairs = 4;
const float longest_stride = 12.0;
const float roughest = 0.07;

void main() {
    ivec2 size = textureSize(depths, 0);
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float here = texelFetch(depths, pixel, 0).x;
    smoothed = here;
    if (here == 0.0) {
        return;
    }
    float near = frame.to_clip[3].z;
    float pixels_in_a_metre = 0.5 * float(size.y) * here / (near * frame.lens.y);
    float stride = min((is_fine ? 0.055 : 0.15) * pixels_in_a_metre / pairs, longest_stride);
    // Depths are inverse, so that a plane's change evenly across the picture.
    float tolerance = roughest * here * here / near;

    float sum = 0.0;
    float weights = 1.0;
    for (int pair = 1; pair <= pairs; ++pair) {
        int apart = int(float(pair) * stride + 0.5);
        ivec2 way = is_down ? ivec2(0, apart) : ivec2(apart, 0);
        float one = texelFetch(depths, min(pixel + way, size - 1), 0).x;
        float other = texelFetch(depths, max(pixel - way, 0), 0).x;
        float bend = 0.5 * (one + other) - here;
        float weight = (2.0 - 0.09 * float(pair * pair)) * saturate(2.0 - 1.5 * abs(bend) / tolerance);
        sum += bend * weight;
        weights += weight;
    }
    smoothed = here + sum / weights;
}
