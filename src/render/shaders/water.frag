// The surface of water: the sky in it, the bed through it, glints and foam. With `masked`, it is
// seen from below.
#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_control_flow_attributes : require
#include "frame.glsl"
#include "daylight.glsl"
#include "behind.glsl"
#include "lamps.glsl"
#include "lots.glsl"
#include "shadow.glsl"
#include "water.glsl"
#include "water_light.glsl"

layout(location = 0) in vec3 from_eye;
layout(location = 1) in vec3 rest;
layout(location = 2) in vec3 shadow_place;

layout(location = 0) out vec4 pixel;

// Unless it is `rich`, nothing shows through the sea from this far below its level.
const float deepest_seen = 5.2;

struct Surface {
    vec2 slope;
    // How sharply the waves are peaked here, where 1 would be a crease.
    float crest;
    float height;
};

// What is smaller than a few pixels, each `blur` metres across, fades and so doesn't shimmer.
Surface waves_at(float blur) {
    Surface surface = Surface(vec2(0.0), 0.0, 0.0);
    if (is_pond) {
        return surface;
    }
    [[unroll]] for (int each = 0; each < wave_count; ++each) {
        Wave wave = water.waves[each];
        float number = length(wave.number);
        float height = wave.amplitude * rest.z * saturate(1.5 - 0.8 * number * blur);
        vec2 both = swing((dot(wave.number, rest.xy) + wave.phase) / tau - vec2(0.0, 0.25));
        surface.slope -= wave.number * (height * both.y);
        surface.crest += number * height * both.x;
        surface.height += height * both.x;
    }
    surface.slope /= 1.0 - water.choppiness * surface.crest;
    return surface;
}

vec2 ripples_at(vec2 at, float blur) {
    float time = frame.seconds;
    at += 0.3 * swing(vec2(0.17, 0.21) * at.yx + 0.05 * time);
    vec2 slope = vec2(0.9, 0.4) * swing(dot(at, vec2(0.83, 0.37)) - 0.55 * time) +
                 vec2(-0.45, 0.9) * swing(dot(at, vec2(-0.55, 1.1)) - 0.63 * time) +
                 vec2(0.15, 0.7) * swing(dot(at, vec2(0.4, 1.9)) + 0.8 * time) * saturate(1.3 - 6.0 * blur);
    return slope * saturate(1.2 - 2.5 * blur) * (is_pond ? 0.022 : 0.018 + 0.004 * min(water.wind, 8.0));
}

float rain_rings(vec2 at, float blur) {
    vec2 spot = at * 1.3;
    vec3 lots = lots_of(ivec3(floor(spot), 0));
    float time = frame.seconds * (1.1 + 0.8 * lots.x) + lots.y;
    lots = lots_of(ivec3(floor(spot), time));
    float from_ring = abs(distance(fract(spot), 0.3 + 0.4 * lots.xy) - 0.27 * fract(time));
    return saturate(1.3 - 40.0 * from_ring) * (1.0 - fract(time)) * step(lots.z, frame.day.rain) *
           saturate(1.3 - 12.0 * blur);
}

// White caps, and a fringe and a running line where it is only `depth` deep.
float foam_at(vec2 at, Surface surface, float depth, float blur) {
    float caps = surface.crest - (0.135 + 0.003 * water.wind);
    if (caps < -0.05 && depth > 0.45 + 0.15 * blur) {
        return 0.0;
    }
    float lace = blotches(2.6 * at, frame.seconds) * saturate(1.3 - 5.0 * blur);
    float patches = blotches(0.4 * at, frame.seconds) * saturate(1.3 - blur);
    caps += 0.04 * patches;
    // It is a net at its edge, whose holes close up toward the crest.
    float fray = 0.25 * blotches(6.1 * at.yx, frame.seconds) * saturate(1.3 - 12.0 * blur);
    float thread = min(9.0 * caps, 0.62) - abs(lace + fray);
    float foam = smoothstep(0.0, 0.03 + 1.5 * blur, thread) * smoothstep(0.0, 0.012, caps);

    float edge = depth + 0.02 * lace + 0.02 * patches;
    float soft = 0.008 + 0.15 * blur;
    float lap = fract(0.22 * frame.seconds + 0.12 * patches);
    float line = smoothstep(0.016 + soft, 0.016, abs(edge - mix(0.36, 0.05, lap))) * smoothstep(0.0, 0.6, lap);
    return max(foam, max(smoothstep(0.06 + soft, 0.06, edge), line * (is_pond ? 0.3 : 0.75)));
}

// Stars of sunlight that come and go, whichever way the sun is.
float twinkles(vec2 at, float blur) {
    vec2 spot = at * 0.9;
    vec3 lots = lots_of(ivec3(floor(spot), 1));
    vec2 apart = abs(fract(spot) - 0.25 - 0.5 * lots.xy);
    float size = 0.075 * saturate(9.0 * swing(0.21 * frame.seconds + 7.0 * lots.z) - 8.0);
    return saturate((size - length(apart)) / (0.01 + 0.5 * blur));
}

float glint(vec3 way, vec3 sun, float width) {
    return smoothstep(1.0 - width, 1.0 - 0.6 * width, dot(way, sun));
}

// The share of what is mirrored along `way` that is on the screen, and its light.
vec4 mirrored_scenery(vec3 way) {
    float along = 0.12;
    for (int tries = 0; tries < 14; ++tries) {
        vec3 seen = seen_at(from_eye + way * along);
        if (seen.z < 0.1 || seen.xy != clamp(seen.xy, 0.0, 1.0)) {
            break;
        }
        float past = seen.z - depth_behind(seen.xy);
        if (past > 0.0 && past < 0.25 + 0.6 * along) {
            vec2 margin = min(seen.xy, 1.0 - seen.xy);
            return vec4(light_behind(seen.xy), saturate(12.0 * min(margin.x, margin.y)));
        }
        along *= 1.5;
    }
    return vec4(0.0);
}

// Straight up is the sky, in Snell's window. Farther out the surface mirrors the depths.
vec4 from_below(vec3 ray, float distance, vec3 normal, vec2 uv, float foam) {
    float window = smoothstep(0.1, 0.6, dot(ray, normal));
    vec3 share = seen_through_murk(distance);
    vec3 gloom = murk(ray);
    vec3 mirrored = gloom * (1.25 + 5.0 * dot(ray, normal - vec3(0.0, 1.0, 0.0))) + 0.3 * foam * daylight_on_water(1.0);
    return with_behind(gloom * (1.0 - share.g) + mirrored * share.g * (1.0 - window),
                       light_behind(uv + 0.25 * normal.xz) * share * window * 1.3);
}

void main() {
    vec3 place = frame.eye + from_eye;
    float distance = length(from_eye);
    vec3 ray = from_eye / distance;
    float blur = length(fwidth(rest.xy));
    vec2 at = frame.eye.xz + rest.xy;
    Surface surface = waves_at(blur);
    vec2 slope = surface.slope + ripples_at(at, blur);
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));
    vec2 uv = gl_FragCoord.xy / frame.size;
    if (masked) {
        pixel = from_below(ray, distance, normal, uv, foam_at(at, surface, 10.0, blur));
        return;
    }

    // How far the ray goes on through the water. At an edge, what is behind may be in front.
    float path = (depth_behind(uv) * gl_FragCoord.w - 1.0) * distance;
    path = path < -0.02 ? 1.5 : min(max(path, 0.0), 1000.0);
    float foam = foam_at(at, surface, path * max(-ray.y, 0.3), blur);
    float depth = path * max(-ray.y, 0.02);
    float nearness = rich || is_pond ? 1.0
                                     : smoothstep(deepest_seen, 0.7 * deepest_seen, water.level - place.y + depth);
    vec3 share = vec3(0.0);
    vec3 seen = vec3(0.0);
    if (nearness > 0.0) {
        vec2 bent = seen_at(from_eye + vec3(normal.x, 0.0, normal.z) * (0.9 * min(path, 1.2))).xy;
        float bent_path = (depth_behind(bent) * gl_FragCoord.w - 1.0) * distance;
        // Where the bed isn't drawn there is only sky.
        if (bent_path > 0.0 && bent_path < 2.0 * path + 8.0) {
            uv = bent;
            path = bent_path;
            depth = path * max(-ray.y, 0.02);
        }
        share = nearness * let_through(0.3 * path + 0.6 * depth + 0.55 * saturate(5.0 * depth));
        seen = light_behind(uv) * share * caustics(place + ray * path, depth, distance);
    }

    float sun = pool_at(place) * (may_be_shadowed(shadow_place) ? sunshine(shadow_place, 0.0) : 1.0);
    vec3 daylight = daylight_on_water(sun) + 0.5 * near_lamplight(place, normal);
    // Light shines through a crest, and the side of a wave that faces the eye looks deeper.
    float facing = dot(normal.xz, ray.xz);
    float paleness = mix(0.14 / (1.0 + 0.02 * distance), exp2(-0.5 * depth - 0.03 * path), nearness) +
                     0.9 * surface.crest + 0.55 * facing;
    vec3 body = mix(deep_colour(), shallow_colour(), clamp(paleness, -0.12, 1.0));
    vec3 light = body * daylight * (1.0 - share.g) * (1.0 + 0.6 * dot(normal.xz, frame.to_sun.xz));

    vec3 way = reflect(ray, normal);
    way.y = abs(way.y);
    float grazing = 1.0 - saturate(dot(-ray, normal));
    float mirror = 0.05 + 0.5 * grazing * grazing * grazing * grazing;
    vec4 scenery = rich && distance < 60.0 ? mirrored_scenery(way) : vec4(0.0);
    mirror += 0.16 * scenery.a;
    light = mix(light, sky_toward(normalize(way + vec3(0.0, 0.06, 0.0))) * (1.0 - scenery.a), mirror);
    seen = mix(seen, scenery.rgb * scenery.a, mirror);

    // The sun is painted lower than it shines from, and both glint.
    vec3 disc = any_weather ? frame.day.sun_disc.rgb * (1.0 - frame.day.cover) * (1.0 - 0.7 * frame.day.moon)
                            : vec3(1.0);
    vec3 painted = normalize(frame.to_sun * vec3(1.0, 0.2, 1.0));
    float glints = 0.6 * twinkles(at, blur);
    if (max(dot(way, painted), dot(way, frame.to_sun)) > 0.96) {
        // Ripples that are too fine to shade break a glint up.
        vec2 fine = vec2(blotches(4.3 * at, 5.0 * frame.seconds), blotches(3.7 * at.yx, 6.0 * frame.seconds));
        vec3 scattered = normalize(way + vec3(fine.x, fine.y, -fine.x) * (0.1 * saturate(1.3 - 3.0 * blur)));
        glints += glint(scattered, painted, 0.0022) + glint(scattered, frame.to_sun, 0.0012) +
                  0.1 * smoothstep(0.96, 1.0, dot(way, painted));
    }
    light += vec3(2.2, 2.0, 1.4) * disc * (glints * sun);

    foam = raining ? max(foam, 0.5 * rain_rings(at, blur)) : foam;
    light = mix(light, vec3(1.25, 1.25, 1.2) * daylight, foam);
    pixel = with_behind(through_air(light, -from_eye), seen * (1.0 - foam) * clarity_at(distance * distance));
}
