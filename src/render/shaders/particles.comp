// Works out where each particle is, how it lies and how it is lit, from its spray and its number.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "daylight.glsl"
#include "facing.glsl"
#include "flight.glsl"
#include "lamps.glsl"
#include "particles.glsl"
#include "sprays.glsl"

// `SprayPlan::group_size`.
layout(local_size_x = 32) in;

layout(binding = 3) writeonly buffer Particles {
    Particle particles[];
};

// Any nearer to the eye than this and it shrinks away, so as not to fill the picture.
const float nearest_metres = 0.8;

// These are the same for the whole group.
Spray spray;
#define style styles[spray.style]

// One particle, just now.
struct Mote {
    Flight flight;
    float age;
    float through;
    float radius;
    float angle;
    vec4 lots;
};

// `share` runs from 0 to 1 through the style's colours.
vec3 colour_at(float share) {
    float along = share * float(style.colour_count - 1);
    uint low = uint(along);
    vec3 colour = mix(style.colours[low].rgb, style.colours[min(low + 1, style.colour_count - 1)].rgb,
                      fract(along));
    // A tint takes the place of the first colour, and the others stay as much lighter or darker.
    float lightness = dot(colour, vec3(1.0)) / max(dot(style.colours[0].rgb, vec3(1.0)), 1e-3);
    return mix(colour, spray.tint.rgb * lightness, spray.tint.a);
}

// False for one that is yet to be born, or has gone. It flies as if the spray's size were 1.
bool find(uint index, out Mote mote) {
    uint number = spray.first + index;
    vec4 lots = luck(spray.seed, number, 0);
    float pace = inversesqrt(spray.size);
    float born = float(index) * spray.interval;
    mote.age = (spray.age - born) * pace - within(style.delay, lots.x);
    mote.through = mote.age / within(style.life, lots.y);
    if (mote.through < 0.0 || mote.through >= 1.0) {
        return false;
    }
    mote.lots = luck(spray.seed, number, 1);

    // A burst starts at a good size, to show in its first frame.
    float swell = smoothstep(spray.interval > 0.0 ? -0.02 : -0.2, 0.15, mote.through);
    float left = smoothstep(0.0, style.shrink + 1e-4, 1.0 - mote.through);
    mote.radius = within(style.size, lots.z) / 2.0 * (style.shape == ring ? 1.0 : swell * left) *
                  mix(1.0, style.grow, mote.through * (2.0 - mote.through));

    vec3 heading = heading_of(style.aimed ? spray.direction : vec3(0, 1, 0),
                              within(style.spread, lots.w), spray.seed, number, mote.lots.x);
    vec3 origin = spray.position + spray.velocity * born;
    if (spray.box != vec3(0.0)) {
        origin += on_box(spray, luck(spray.seed, number, 2));
    }
    // Heights are measured from where it would lie on the ground.
    float rest = style.shape == ring ? 0.02 : (style.shape == flame ? 0.7 : 0.4) * mote.radius;
    Flight start = Flight(heading * style.radius, heading * within(style.speed, mote.lots.y));
    start.position.y = max(start.position.y + style.height + (origin.y - spray.floor.x) / spray.size - rest, 0.0);
    start.velocity += vec3(0.0, style.lift, 0.0) + spray.velocity * (pace * style.carry);
    vec3 pull = spray.wind * (pace * style.wind * style.drag) - vec3(0.0, style.gravity, 0.0);
    float airborne;
    mote.flight = fly(start, pull, style.drag, style.bounce, mote.age, airborne);

    vec2 wander = sin(full_turn * mote.lots.xz + airborne * (2.5 + 3.0 * mote.lots.wy));
    mote.flight.position += vec3(wander.x, 0.0, wander.y) * style.sway * saturate(2.0 * airborne);
    mote.flight.position.y += rest;
    mote.flight.position = mote.flight.position * spray.size + vec3(origin.x, spray.floor.x, origin.z);
    mote.radius *= spray.size;
    float spin = (0.4 + 0.6 * fract(7.0 * mote.lots.w)) * sign(mote.lots.w - 0.5) * style.spin;
    mote.angle = full_turn * mote.lots.z + spin * airborne;
    return true;
}

// Which way its length lies in the picture, and how much of that length shows.
vec2 lie_of(Mote mote, mat3 camera) {
    if (style.shape != flame && style.shape != spark && style.shape != drop) {
        return style.shape == glint ? vec2(0.0, 1.0) : vec2(sin(mote.angle), cos(mote.angle));
    }
    vec2 way = (mote.flight.velocity * camera).xy;
    way.y += style.shape == flame && !style.aimed ? 1.5 : 1e-3;
    return way / max(length(way), style.shape == flame ? 1e-3 : 1.5);
}

uvec3 tones_of(Mote mote, vec3 back, float facing) {
    float count = float(style.colour_count);
    vec3 colour = colour_at(style.mixed ? floor(fract(13.0 * mote.lots.x) * count) / max(count - 1.0, 1.0)
                                        : mote.through);
    vec3 sun = sun_light() * pool_at(mote.flight.position);
    // Light shines through a puff, so its shaded side is never dark.
    vec3 shade = 0.1 * sun + 0.85 * sky_light() + 0.2 * lawn_light();
    if (style.glow < 1.0) {
        // Lamps count for more as the day darkens.
        vec3 facing = normalize(back - vec3(0.0, 0.99, 0.0));
        shade += max(0.9 - 1.4 * shade.g, 0.15) * near_lamplight(mote.flight.position, facing);
    }
    vec3 lit = mix(shade + sun * (0.42 * facing), vec3(1.0), style.glow);
    shade = mix(shade, vec3(0.85, 0.6, 0.5), style.glow);
    mat3 tones = mat3(colour * lit * 1.15 + 0.06 * lit, colour * lit, colour * shade);
    if (style.shape == flame) {
        tones = mat3(colour_at(0.0) * lit, colour_at(0.5) * lit, colour_at(1.0) * lit);
    } else if (style.shape != puff && style.shape != chip && style.shape != paper) {
        tones[0] = mix(colour, vec3(1.0), 0.6) * lit;
    }
    vec3 to_eye = frame.eye - mote.flight.position;
    uvec3 pixels;
    for (int tone = 0; tone < 3; ++tone) {
        vec3 light = min(graded(through_air(tones[tone], to_eye)), 1.0);
        pixels[tone] = packUnorm4x8(vec4(srgb_from_linear(light), 0.0));
    }
    return pixels;
}

Particle seen(Mote mote) {
    vec3 centre = (frame.to_clip * vec4(mote.flight.position, 1.0)).xyw;
    mat3 camera = camera_axes();
    vec2 lie = lie_of(mote, camera);
    float shown = max(length(lie), 1e-6);
    lie /= shown;
    vec2 side = vec2(lie.y, -lie.x);

    bool tumbles = style.shape == paper || style.shape == chip;
    float tumble = tumbles ? cos(1.7 * mote.angle + 9.0 * mote.lots.y) : 1.0;
    float width = mix(style.shape == chip ? 0.55 : 0.12, 1.0, abs(tumble));
    vec3 across = camera * vec3(side * width, 0.0);
    vec3 along = camera * vec3(lie * mix(1.0, style.stretch, shown), 0.0);
    float radius = mote.radius;
    if (style.shape == ring) {
        across = vec3(1, 0, 0);
        along = vec3(0, 0, 1);
    } else {
        radius *= saturate(2.0 * centre.z / (nearest_metres + radius) - 1.0);
    }
    if (style.shape == glint) {
        radius *= 0.7 + 0.3 * sin(full_turn * mote.lots.z + 22.0 * mote.age);
    }
    across = (frame.to_clip * vec4(across * radius, 0.0)).xyw;
    along = (frame.to_clip * vec4(along * radius, 0.0)).xyw;

    float depth = style.shape == ring ? 0.0 : (style.shape == flame ? 1.6 : 1.0) * radius;
    vec2 sun = normalize((frame.to_sun * camera).xy + vec2(0.0, 0.3));
    float phase = style.shape == flame ? fract(mote.lots.z + 2.2 * mote.age) : mote.lots.z;
    uvec3 tones = tones_of(mote, camera[2], 0.75 + 0.25 * tumble);
    return Particle(centre, min(depth / max(centre.z, 0.1), 0.4),
                    uvec4(packHalf2x16(across.xy), packHalf2x16(along.xy),
                          packHalf2x16(vec2(across.z, along.z)), 0),
                    uvec4(tones,
                          packSnorm4x8(vec4(dot(sun, side), dot(sun, lie), phase, 1.0 - mote.through))));
}

void main() {
    spray = spray_of_group(gl_WorkGroupID.x);
    uint index = (gl_WorkGroupID.x - spray.first_group) * gl_WorkGroupSize.x + gl_LocalInvocationID.x;
    if (index >= spray.count) {
        return;
    }
    Mote mote;
    Particle particle = Particle(vec3(0.0, 0.0, 1.0), 0.0, uvec4(0), uvec4(0));
    if (find(index, mote)) {
        particle = seen(mote);
    }
    particles[spray.first_slot + index] = particle;
}
