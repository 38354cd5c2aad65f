// Lights the surface that LiquidImages found, over what is behind it.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "char.glsl"
#include "daylight.glsl"
#include "facing.glsl"
#include "lamps.glsl"
#include "shadow.glsl"
#include "sky_light.glsl"

layout(binding = 5) uniform sampler2D depths;
layout(binding = 6) uniform sampler2D normals;
layout(binding = 7) uniform sampler2D colour_sums;
layout(binding = 8) uniform sampler2D finish_sums;
layout(binding = 18) uniform sampler2D behind;
layout(binding = 19) uniform sampler2D behind_depth;

layout(location = 0) in vec2 uv;

layout(location = 0) out vec4 pixel;

// A liquid ends where it is this thin, in metres.
const float thinnest = 0.02;
const float bending = 0.35;

float metres_from(float depth) {
    return frame.to_clip[3].z / max(depth, 1e-6);
}

// Blended among the four nearest, leaving out any that are on another surface.
float surface_depth() {
    vec4 four = textureGather(depths, uv);
    vec2 part = fract(uv * vec2(textureSize(depths, 0)) - 0.498);
    float nearest = max(max(four.x, four.y), max(four.z, four.w));
    vec4 weights = (vec4(1.0 - part.x, part.x, part.x, 1.0 - part.x) * vec4(part.yy, 1.0 - part.yy) + 1e-4) *
                   step(0.97 * nearest, four);
    return dot(four, weights) / dot(weights, vec4(1.0));
}

// What shows through, bent by the surface and stained by the liquid that it has crossed.
vec3 seen_through(vec3 facing, vec3 stain, float metres, float thickness) {
    vec2 bent = uv - vec2(facing.x, -facing.y) * (bending * min(thickness, 0.3) / metres) / frame.lens.xy;
    ivec2 there = clamp(ivec2(bent * frame.size), ivec2(0), ivec2(frame.size) - 1);
    if (metres_from(texelFetch(behind_depth, there, 0).x) < metres) {
        there = ivec2(gl_FragCoord.xy);
    }
    return texelFetch(behind, there, 0).rgb * mix(stain, vec3(1.0), 0.9 / (1.0 + 4.0 * thickness));
}

void main() {
    vec4 finish = textureLod(finish_sums, uv, 0.0);
    float thickness = finish.w;
    float cover = saturate((thickness - thinnest) / max(fwidth(thickness), 1e-4) + 0.5);
    if (cover == 0.0) {
        discard;
    }
    float depth = surface_depth();
    gl_FragDepth = depth;
    float metres = metres_from(depth);
    float to_ground = metres_from(texelFetch(behind_depth, ivec2(gl_FragCoord.xy), 0).x) - metres;

    vec4 colour = textureLod(colour_sums, uv, 0.0);
    vec3 tint = colour.rgb / max(colour.a, 1e-5);
    finish.xyz /= max(colour.a, 1e-5);
    float heat = finish.y;
    float metallic = saturate(-finish.z);
    float roughness = clamp(finish.z, mix(0.12, 0.25, metallic), 1.0);

    mat3 axes = camera_axes();
    vec2 slope = (2.0 * uv - 1.0 - frame.lens.zw) * frame.lens.xy;
    vec3 to_eye = axes * vec3(-slope.x, slope.y, 1.0) * metres;
    vec3 place = frame.eye - to_eye;
    vec3 view = normalize(to_eye);
    vec3 seen_normal = normalize(textureLod(normals, uv, 0.0).xyz + vec3(0.0, 0.0, 1e-4));
    // Smoothing leaves a pool dead flat, so it is given a swell: slow and long where it is thick.
    vec2 scale_and_pace = mix(vec2(11.0, 1.6), vec2(5.0, 0.15), saturate(3.0 * finish.x));
    bool has_set = roughness > 0.26;
    vec3 swell = scale_and_pace.x * place + (has_set ? 0.0 : scale_and_pace.y * frame.seconds);
    vec3 normal = normalize(axes * seen_normal + 0.11 * sin(swell.zxy + 1.3 * sin(swell.xzy * 0.83 + 1.0)));
    float facing = saturate(dot(normal, view));
    float rim = (1.0 - facing) * (1.0 - facing);

    vec3 lifted = place + normal * (frame.shadow_texel_metres + 0.04);
    vec3 sunlight = sun_light() * pool_at(place) * sunshine((frame.to_shadow[0] * vec4(lifted, 1.0)).xyz, 0.0);
    float sun = dot(normal, frame.to_sun);
    vec3 base = linear_from_srgb(tint) * (1.0 - 0.96 * saturate(3.5 * heat));
    // Light wraps round what is clear, and there is less of it in the crease along the ground.
    float wrap = 0.6 * (1.0 - finish.x);
    vec3 body = base * (1.0 - 0.6 * metallic) * mix(1.0, 0.6 + 0.4 * saturate(to_ground / 0.07), finish.x) *
                (shade_light(normal) + sunlight * saturate((sun + wrap) / (1.0 + wrap)) +
                 near_lamplight(place, normal));
    if (heat > 0.0) {
        vec3 glow = lava_at(0.7 * place + vec3(0.0, 0.06 * frame.seconds, 0.0), heat, facing);
        // A spatter of pure red would look like blood.
        body += vec3(glow.r, max(glow.g, 0.12 * glow.r), glow.b) * (1.0 + 0.1 * heat);
    }

    vec3 mirror = 2.0 * facing * normal - view;
    float gloss = (1.0 - roughness) * (1.0 - 0.85 * saturate(2.0 * heat));
    vec3 specular = mix(vec3(0.04 + 0.3 * rim * rim) * gloss, base, metallic);
    float glint = smoothstep(0.985 - 0.5 * roughness * roughness, 0.997, dot(mirror, frame.to_sun));
    // A patch of sky above the viewer gleams too, or a pool with the sun behind the eye would look dry.
    float gleam = smoothstep(0.955 - roughness * roughness, 0.975, dot(mirror, normalize(axes * vec3(0.2, 0.95, 0.0))));
    vec3 sheen = specular * mirrored_light(mirror, roughness) +
                 (sunlight * (1.6 * glint) + sky_light().ggg * (1.3 * gleam)) * (gloss * gloss * gloss);

    thickness = min(thickness, max(to_ground, 0.0) + 0.03);
    float solid = mix(0.56 + 0.25 * thickness / (thickness + 0.3), 1.0, saturate(finish.x * (1.0 + 2.0 * thickness)));
    vec3 shine = sheen / max(solid, 0.3);
    pixel = to_pixel(through_air(body + shine, to_eye));
    if (solid < 0.99) {
        vec3 through = seen_through((normal - view * facing) * axes, tint, metres, thickness);
        pixel.rgb = mix(through, pixel.rgb, max(solid, min(0.6 * sheen.g, 1.0)));
    }
    pixel.a = cover;
}
