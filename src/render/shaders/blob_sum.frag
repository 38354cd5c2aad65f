// Adds up the looks of the blobs near the front. One that is murky counts for more than one that is
// clear, so a crust shows through water.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "blob.glsl"

layout(binding = 2) uniform sampler2D fronts;

layout(location = 0) in vec2 place;
layout(location = 1) flat in uvec4 blob;

// Colour and weight; then opacity, heat, roughness less metal, and thickness in metres.
layout(location = 0) out vec4 colour_sum;
layout(location = 1) out vec4 finish_sum;

void main() {
    float inside = saturate(1.0 - dot(place, place));
    vec2 distance_and_radius = uintBitsToFloat(blob.xy);
    float radius = distance_and_radius.y;
    float front = frame.to_clip[3].z / max(texelFetch(fronts, ivec2(gl_FragCoord.xy), 0).x, 1e-6);
    vec4 colour = unpackUnorm4x8(blob.z);
    vec4 finish = unpackUnorm4x8(blob.w);

    float behind = max(distance_and_radius.x - front, 0.0) / radius;
    float murk = max(colour.a, 0.55 * finish.w);
    float weight = inside * inside * (0.3 + 0.7 * colour.a) / (1.0 + behind * behind * behind * behind);
    colour_sum = vec4(mix(colour.rgb, vec3(1.0), 0.8 * finish.w), 1.0) * weight;
    // A blob that isn't swollen stays whole to its rim.
    float depth = splat.swelling > 1.0 ? 0.95 * radius * inside * inside : float(inside > 0.0);
    finish_sum = vec4(vec3(murk, finish.x, finish.y * (1.0 - finish.z) - finish.z) * weight, depth);
}
