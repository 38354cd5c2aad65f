// A model as the camera sees it.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "daylight.glsl"
#include "placement.glsl"
#include "repaint.glsl"

layout(constant_id = 1) const bool textured = false;

layout(location = 7) in vec4 colour;
layout(location = 8) in vec3 normal;
layout(location = 9) in vec2 uv;
layout(location = 10) in vec3 tint;
layout(location = 11) in vec3 glow;
layout(location = 12) in vec4 coat;

layout(location = 0) out vec3 out_colour;
layout(location = 1) out vec3 out_normal;
layout(location = 2) out vec3 out_to_eye;
layout(location = 3) out vec3 out_shadow_place;
layout(location = 4) out vec2 out_uv;
layout(location = 5) flat out vec3 out_glow;
layout(location = 6) flat out vec4 out_coat;

void main() {
    mat4x3 axes = placement();
    vec3 world = axes * vec4(position, 1.0);
    gl_Position = frame.to_clip * vec4(world, 1.0);

    // Cofactors keep a normal square to its surface under uneven scale.
    mat3 cofactors =
        mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    vec3 outward = cofactors * normal * (dot(axes[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);
    out_normal = outward * inversesqrt(max(dot(outward, outward), 1e-30));

    vec3 lifted = world + out_normal * frame.shadow_texel_metres;
    out_shadow_place = (frame.to_cascade[0] * vec4(lifted, 1.0)).xyz;
    out_colour = linear_from_srgb(colour.rgb) * draw.colour * tint;
    if (!textured && coat.a > 0.0) {
        out_colour = repainted(out_colour, coat);
    }
    out_coat = coat;
    out_to_eye = frame.eye - world;
    out_uv = uv;
    out_glow = glow;
}
