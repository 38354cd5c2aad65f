// A square that faces the camera, for each Billboard.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "daylight.glsl"
#include "facing.glsl"

layout(location = 0) in vec3 centre;
layout(location = 1) in float height;
layout(location = 2) in vec3 colour;
layout(location = 3) in uint picture;

layout(location = 0) out vec2 out_place;
layout(location = 1) flat out vec3 out_colour;
layout(location = 2) flat out uint out_picture;

const vec2 corners[6] = {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}};

void main() {
    out_place = corners[gl_VertexIndex];
    out_colour = colour;
    out_picture = picture;
    // It keeps its colours, so it dwindles into fog.
    float radius = height / 2.0 * saturate(3.0 - 3.0 * fog_at(dot(centre - frame.eye, centre - frame.eye)));
    gl_Position = frame.to_clip * vec4(centre + camera_axes() * vec3(out_place * radius, 0.0), 1.0);
}
