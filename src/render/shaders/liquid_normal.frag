// Which way the surface of a liquid faces, as the camera sees it: right, up and back.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(binding = 1) uniform sampler2D depths;

layout(location = 0) out vec4 normal;

vec3 seen_at(ivec2 pixel) {
    ivec2 size = textureSize(depths, 0);
    vec2 slope = ((vec2(pixel) + 0.5) / vec2(size) * 2.0 - 1.0 - frame.lens.zw) * frame.lens.xy;
    float depth = texelFetch(depths, clamp(pixel, ivec2(0), size - 1), 0).x;
    return vec3(slope.x, -slope.y, -1.0) * (frame.to_clip[3].z / max(depth, 1e-6));
}

// Across both neighbours, unless one is on another surface.
vec3 step_along(ivec2 pixel, vec3 here, ivec2 way) {
    vec3 ahead = seen_at(pixel + way) - here;
    vec3 behind = here - seen_at(pixel - way);
    vec3 way_on = abs(ahead.z - behind.z) < 0.03 ? ahead + behind : (abs(ahead.z) < abs(behind.z) ? ahead : behind);
    return abs(way_on.z) < 0.5 ? way_on : vec3(way.x, -way.y, 0.0);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    normal = vec4(0.0);
    if (texelFetch(depths, pixel, 0).x > 0.0) {
        vec3 here = seen_at(pixel);
        normal.xyz = normalize(cross(step_along(pixel, here, ivec2(0, 1)), step_along(pixel, here, ivec2(1, 0))));
    }
}
