// A quad on the lawn for each of its marks.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "marks.glsl"

layout(location = 0) out vec3 out_place;
layout(location = 1) flat out uint out_index;

const vec2 corners[6] = {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}};

void main() {
    Decal mark = decals[gl_InstanceIndex];
    vec2 corner = mark.centre.xz + corners[gl_VertexIndex] * mark.radius;
    out_place = vec3(corner.x, 0.0, corner.y);
    out_index = gl_InstanceIndex;
    gl_Position = frame.to_clip * vec4(out_place, 1.0);
    // A shade nearer than the lawn, at any distance.
    gl_Position.z *= 1.002;
}
