// A model as the camera sees it.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "daylight.glsl"
#include "placement.glsl"
#include "repaint.glsl"

layout(location = 7) in vec4 colour;
layout(location = 8) in vec3 normal;
layout(location = 9) in vec2 uv;
layout(location = 10) in vec3 tint;
layout(location = 11) in vec3 glow;
layout(location = 12) in vec4 coat;
layout(location = 13) in vec2 second_uv;
layout(location = 14) in vec4 finish;

layout(location = 0) out vec4 out_colour;
layout(location = 1) out vec3 out_normal;
layout(location = 2) out vec3 out_to_eye;
layout(location = 3) out vec3 out_shadow_place;
layout(location = 4) out vec4 out_uvs;
layout(location = 5) flat out uvec4 out_glow_and_finish;
layout(location = 6) flat out vec4 out_coat;

// Passes over one part with different switches must agree on its depth.
invariant gl_Position;

void main() {
    mat4x3 axes = placement();
    vec3 world = placed(axes).xyz;
    gl_Position = frame.to_clip * vec4(world, 1.0);

    // Cofactors keep a normal square to its surface under uneven scale.
    mat3 cofactors =
        mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    vec3 outward = cofactors * after_morphs(normal, 1);
    outward *= dot(axes[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;
    out_normal = outward * inversesqrt(max(dot(outward, outward), 1e-30));

    vec3 lifted = world + out_normal * frame.shadow_texel_metres;
    out_shadow_place = (frame.to_shadow[0] * vec4(lifted, 1.0)).xyz;
    out_colour = vec4(linear_from_srgb(colour.rgb) * tint, colour.a) * draw.colour;
    if (!textured && coat.a > 0.0) {
        out_colour.rgb = repainted(out_colour.rgb, coat);
    }
    out_coat = coat;
    out_to_eye = frame.eye - world;
    vec2 scrolled = unpackUnorm2x16(first_weight_and_scroll.y);
    out_uvs = vec4(uv - scrolled, mapped ? second_uv : (gridded ? scrolled : vec2(0.0)));
    // In software each further output slows every triangle, so the finish rides in a spare place.
    out_glow_and_finish =
        uvec4(floatBitsToUint(glow), finished ? packSnorm4x8(finish) : 0u);
}
