// Paint under the sun and the sky: Lambert diffuse, and a GGX highlight.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "char.glsl"
#include "daylight.glsl"
#include "clusters.glsl"
#include "grid.glsl"
#include "maps.glsl"
#include "marks.glsl"
#include "repaint.glsl"
#include "shadow.glsl"
#include "sky_light.glsl"

layout(location = 0) in vec4 colour;
layout(location = 1) in vec3 smooth_normal;
layout(location = 2) in vec3 to_eye;
layout(location = 3) in vec3 shadow_place;
layout(location = 4) in vec4 uvs;
layout(location = 5) flat in uvec4 glow_and_finish;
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

struct Surface {
    vec3 base;
    float alpha;
    vec3 normal;
    float roughness;
    float metallic;
    float openness;
    vec3 emission;
};

Surface surface_here(vec3 finish) {
    Surface it = Surface(max(colour.rgb, 0.0), colour.a, normalize(smooth_normal), draw.roughness,
                         draw.metallic, 1.0, finished ? draw.emission : vec3(0.0));
    if (textured) {
        vec4 texel = texture(paint, uvs.xy);
        it.base = repainted(it.base * linear_from_srgb(texel.rgb), coat);
        it.alpha *= texel.a;
    }
    if (gridded) {
        vec3 scrolled = mapped ? vec3(0.0) : vec3(uvs.z, 0.0, uvs.w);
        it.base *= grid_shade(frame.eye - to_eye - scrolled, it.normal);
    }
    if (marked) {
        it.roughness = mix(it.roughness, 1.0, paint_marks(it.base, to_eye, it.normal));
    }
    if (has_map(normal_bit)) {
        it.normal = bumped(it.normal, -to_eye, uv_for(normal_bit, uvs));
    }
    if (has_map(roughness_bit)) {
        it.roughness *= texture(roughness_map, uv_for(roughness_bit, uvs)).g;
    }
    if (has_map(metal_bit)) {
        it.metallic *= texture(metal_map, uv_for(metal_bit, uvs)).b;
    }
    if (has_map(emission_bit)) {
        it.emission *= linear_from_srgb(texture(emission_map, uv_for(emission_bit, uvs)).rgb);
    }
    if (has_map(occlusion_bit)) {
        it.openness = mix(1.0, texture(occlusion_map, uv_for(occlusion_bit, uvs)).r, draw.occlusion);
    }
    if (finished) {
        it.metallic = finish.x < 0.0 ? it.metallic : finish.x;
        it.roughness = finish.y < 0.0 ? it.roughness : finish.y;
    }
    if (any_weather) {
        it.roughness *= 1.0 - 0.45 * frame.day.rain;
    }
    it.normal = gl_FrontFacing ? it.normal : -it.normal;
    return it;
}

void main() {
    vec4 finish = unpackSnorm4x8(glow_and_finish.w);
    Surface it = surface_here(finish.xyz);
    vec3 glow = uintBitsToFloat(glow_and_finish.xyz);
    if (finished && finish.w > 0.0) {
        Char burn = char_at(frame.eye - to_eye, finish.w);
        it.base = mix(it.base * burn.browning, burn.coal, burn.cover);
        it.roughness = mix(it.roughness, 1.0, burn.cover);
        it.emission += glow * burn.embers;
        glow *= 0.04;
    } else if (finished && finish.w < 0.0) {
        it.base *= 1.0 + 0.96 * finish.w;
        it.roughness = mix(it.roughness, 1.0, -finish.w);
        it.emission += lava_at(frame.eye - to_eye, -finish.w, dot(it.normal, normalize(to_eye)));
    }
    if (sunken ? frame.eye.y - to_eye.y > draw.cutoff : masked && it.alpha < draw.cutoff) {
        discard;
    }
    vec3 normal = it.normal;
    float distance_squared = dot(to_eye, to_eye);
    vec3 view = to_eye * inversesqrt(distance_squared);
    float roughness = max(it.roughness, 0.1);
    vec3 diffuse = it.base * (1.0 - it.metallic);
    vec3 specular = mix(vec3(0.04), it.base, it.metallic);

    float facing = saturate(dot(normal, view));
    float rim = (1.0 - facing) * (1.0 - facing);
    vec3 mirrored = mirrored_light(2.0 * facing * normal - view, roughness);
    vec3 light = it.openness * (diffuse * shade_light(normal) +
                                (specular + rim * rim * (1.0 - roughness) * 0.4) * mirrored);

    vec3 place = frame.eye - to_eye;
    vec3 sunlight = sun_light() * pool_at(place);
    float sun = dot(normal, frame.to_sun);
    if (sun > 0.0) {
        light += (diffuse + specular * highlight(normal, view, roughness)) * sunlight *
                 (sun * sunshine(shadow_place, 0.0));
    }
    // Looking toward the sun, a soft fill from the viewer keeps faces from going muddy.
    vec3 fill = any_weather ? mix(sunlight, sunlight.ggg, 0.3) / max(1.1 * sun_light().r, 1.0) : sunlight;
    light += diffuse * fill * (0.55 * facing * saturate(0.1 - dot(view, frame.to_sun)));
    // Lamps make no highlights, so metal takes some of their light as if it were matt.
    light += (finished ? mix(diffuse, it.base, 0.5) : diffuse) * lamplight(place, normal);
    light += glow * (0.3 + 1.4 * rim) + it.emission;
    pixel = to_pixel(through_air(light, to_eye));
    if (blended) {
        pixel.a = finish.z * mix(1.0, it.alpha, draw.heeds_alpha);
    }
}
