// The colours of water, and the patterns that it throws.

// Like a cosine, once in each unit. A true one is slow in software.
float swing(float turns) {
    float ramp = abs(fract(turns) * 4.0 - 2.0) - 1.0;
    return ramp * (1.5 - 0.5 * ramp * ramp);
}

vec2 swing(vec2 turns) {
    return vec2(swing(turns.x), swing(turns.y));
}

// Blotches from about -1 to 1, each about a unit across, that slowly change.
float blotches(vec2 at, float time) {
    at += 0.17 * swing(vec2(dot(at, vec2(0.13, 0.31)) + 0.11 * time, dot(at, vec2(0.29, -0.17)) - 0.09 * time));
    return 0.4 * (swing(dot(at, vec2(0.53, 0.11)) + 0.13 * time) + swing(dot(at, vec2(-0.31, 0.47)) + 0.17 * time) +
                  swing(dot(at, vec2(-0.19, -0.59)) + 0.07 * time));
}

vec3 deep_colour() {
    return is_pond ? vec3(0.008, 0.25, 0.55) : water.colour;
}

vec3 shallow_colour() {
    vec3 deep = deep_colour();
    return min(deep * vec3(2.2, 3.1, 1.45) + 0.01, 0.78);
}

// The share of light that gets through so many metres.
vec3 let_through(float metres) {
    vec3 hue = shallow_colour();
    return exp2(-metres * (1.5 - 1.08 * hue / max(hue.r, max(hue.g, hue.b))));
}

vec3 daylight_on_water(float sun) {
    return 0.85 * sky_light() + sun_light() * (0.9 * sun * max(frame.to_sun.y, 0.0));
}

// The net of light that ripples focus on what is `depth` under them. It multiplies its colour.
float caustics(vec3 place, float depth, float distance) {
    vec2 at = place.xz + frame.to_sun.xz * depth;
    float net = saturate(1.0 - 3.2 * abs(blotches(1.25 * at, 2.2 * frame.seconds)));
    float strength = saturate(3.0 * depth) * saturate(1.4 - distance / 22.0) * min(sun_light().g, 1.0);
    return 1.0 + strength * (0.85 * net * net - 0.1);
}

// What an eye under water sees, when it looks along `ray` at nothing.
vec3 murk(vec3 ray) {
    float brightness = saturate(0.3 + 0.9 * ray.y - 0.02 * water.eye_depth);
    vec2 around = normalize(ray.xz - 0.35 * frame.to_sun.xz * ray.y + 1e-4);
    float shafts = saturate(blotches(7.0 * around, 1.2 * frame.seconds)) * saturate(0.45 + 1.6 * ray.y) *
                   saturate(1.2 - 1.4 * ray.y);
    return mix(0.75 * deep_colour(), shallow_colour(), brightness) * daylight_on_water(1.0 + 0.8 * shafts);
}

// From within, water is clearer than it looks from above, or there would be nothing to see.
vec3 seen_through_murk(float metres) {
    return let_through(0.35 + 0.1 * metres) * exp2(-0.003 * metres * metres);
}
