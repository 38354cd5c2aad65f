// The depth of the front of a blob.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "blob.glsl"

layout(location = 0) in vec2 place;
layout(location = 1) flat in uvec4 blob;

void main() {
    float inside = 1.0 - dot(place, place);
    if (inside < 0.0) {
        discard;
    }
    vec2 distance_and_radius = uintBitsToFloat(blob.xy);
    float metres = distance_and_radius.x - distance_and_radius.y * splat.bulge * sqrt(inside);
    gl_FragDepth = saturate(frame.to_clip[3].z / max(metres, 1e-3));
}
