// Paint under the sun and the sky: Lambert diffuse, and a GGX highlight.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "daylight.glsl"
#include "lamps.glsl"
#include "repaint.glsl"
#include "shadow.glsl"

layout(constant_id = 1) const bool textured = false;
layout(binding = 3) uniform sampler2D paint;

layout(location = 0) in vec3 colour;
layout(location = 1) in vec3 smooth_normal;
layout(location = 2) in vec3 to_eye;
layout(location = 3) in vec3 shadow_place;
layout(location = 4) in vec2 uv;
layout(location = 5) flat in vec3 glow;
layout(location = 6) flat in vec4 coat;

layout(location = 0) out vec4 pixel;

// GGX's distribution, with Kelemen and Szirmay-Kalos's visibility and Fresnel terms folded into one
// as by Zioma ("Optimizing PBR for Mobile", 2015).
float highlight(vec3 normal, vec3 view, float roughness) {
    vec3 between = view + frame.to_sun;
    float length_squared = max(dot(between, between), 0.4);
    float alignment = max(dot(normal, between), 0.0);
    float alpha_squared = roughness * roughness * roughness * roughness;
    float spread = alignment * alignment / length_squared * (alpha_squared - 1.0) + 1.00001;
    return alpha_squared / (spread * spread * length_squared * (roughness + 0.5));
}

void main() {
    vec3 base = max(colour, 0.0);
    if (textured) {
        base = repainted(base * linear_from_srgb(texture(paint, uv).rgb), coat);
    }
    vec3 normal = normalize(gl_FrontFacing ? smooth_normal : -smooth_normal);
    float distance_squared = dot(to_eye, to_eye);
    vec3 view = to_eye * inversesqrt(distance_squared);
    float roughness = max(draw.roughness, 0.1);
    vec3 diffuse = base * (1.0 - draw.metallic);
    vec3 specular = mix(vec3(0.04), base, draw.metallic);

    float facing = saturate(dot(normal, view));
    float rim = (1.0 - facing) * (1.0 - facing);
    float mirrored_upward = 2.0 * facing * normal.y - view.y;
    vec3 mirrored = ambient_light(clamp(mirrored_upward / roughness, -1.0, 1.0)) * 1.4;
    vec3 light = diffuse * ambient_light(normal.y) +
                 (specular + rim * rim * (1.0 - roughness) * 0.4) * mirrored;

    float sun = dot(normal, frame.to_sun);
    if (sun > 0.0) {
        light += (diffuse + specular * highlight(normal, view, roughness)) * sun_light *
                 (sun * sunshine(shadow_place, 0.0));
    }
    // Looking toward the sun, a soft fill from the viewer keeps faces from going muddy.
    light += diffuse * sun_light * (0.55 * facing * saturate(0.1 - dot(view, frame.to_sun)));
    light += diffuse * lamplight(frame.eye - to_eye, normal);
    light += glow * (0.3 + 1.4 * rim);
    pixel = to_pixel(mix(light, haze_colour, haze_at(distance_squared)));
}
