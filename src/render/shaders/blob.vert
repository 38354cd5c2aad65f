// One triangle that faces the camera and holds a circle, for each Blob.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "blob.glsl"
#include "facing.glsl"

struct Blob {
    float x, y, z;
    float radius;
    uint colour;
    uint finish;
};

layout(binding = 1) readonly buffer Blobs {
    Blob blobs[];
};

layout(location = 0) out vec2 out_place;
// Its distance and its radius, as bits, and its colour and finish.
layout(location = 1) flat out uvec4 out_blob;

const vec2 corners[3] = {{-1.7321, -1}, {1.7321, -1}, {0, 2}};

void main() {
    Blob blob = blobs[gl_VertexIndex / 3];
    float radius = blob.radius * splat.swelling;
    out_place = corners[gl_VertexIndex % 3];
    vec3 corner = vec3(blob.x, blob.y, blob.z) + camera_axes() * vec3(out_place * radius, 0.0);
    gl_Position = frame.to_clip * vec4(corner, 1.0);
    out_blob = uvec4(floatBitsToUint(vec2(gl_Position.w, radius)), blob.colour, blob.finish);
}
