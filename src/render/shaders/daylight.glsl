// The light of the day, and the way from light to the pixel that shows it. A sunny day's colours
// are constants, which cost nothing to fetch.

// Each is what a white, matt surface gives back when it faces that light.
vec3 sun_light() {
    return any_weather ? frame.day.sun_light.rgb : vec3(0.92, 0.81, 0.6);
}

vec3 sky_light() {
    return any_weather ? frame.day.sky_light.rgb : vec3(0.42, 0.49, 0.64);
}

vec3 lawn_light() {
    return any_weather ? frame.day.lawn_light.rgb : vec3(0.46, 0.42, 0.26);
}

vec3 haze_colour() {
    return any_weather ? frame.day.haze.rgb : vec3(0.6, 0.78, 0.88);
}

// How much of the sun a place gets, where it shines only in a pool.
float pool_at(vec3 place) {
    if (!any_weather) {
        return 1.0;
    }
    vec2 ground = place.xz - frame.to_sun.xz * (place.y / max(frame.to_sun.y, 0.2));
    float left = saturate(2.2 - 2.2 * dot(ground, ground) * frame.day.pool_rate);
    return left * left * (3.0 - 2.0 * left);
}

vec3 ambient_light(float upward) {
    return mix(lawn_light(), sky_light(), 0.5 + 0.5 * upward);
}

vec3 sky_colour(float upward) {
    float height = max(upward, 0.0);
    vec3 low = any_weather ? frame.day.low_sky.rgb : vec3(0.2, 0.52, 0.95);
    vec3 high = any_weather ? frame.day.high_sky.rgb : vec3(0.06, 0.27, 0.82);
    vec3 blue = mix(low, high, saturate(height * 1.6));
    float clearing = 1.0 + height * (any_weather ? frame.day.clearing : 16.0);
    return mix(blue, haze_colour(), 1.0 / (clearing * clearing));
}

// With the glow on the sun's side. Below the horizon it has the horizon's colour.
vec3 sky_toward(vec3 ray) {
    if (!any_weather) {
        return sky_colour(ray.y);
    }
    float falling = ray.y * ray.y * (ray.y > 0.0 ? 90.0 : 30.0);
    float sunward = 0.5 + 0.5 * dot(ray.xz, frame.day.sun_bearing) * inversesqrt(dot(ray.xz, ray.xz) + 1e-4);
    sunward *= sunward;
    sunward *= sunward;
    return sky_colour(ray.y) + frame.day.glow * (sunward * (0.4 + 0.6 * sunward * sunward) / (1.0 + falling));
}

float fog_at(float distance_squared) {
    float share = any_weather ? saturate((sqrt(distance_squared) - frame.day.fog_start) * frame.day.fog_rate) : 0.0;
    share *= 0.4 + 0.6 * share;
    return share * share * (3.0 - 2.0 * share);
}

// On a sunny day, the air is half haze at 400 m.
float haze_at(float distance_squared) {
    return distance_squared / (distance_squared + (any_weather ? frame.day.haze_squared : 160000.0));
}

// How much of a thing is left to be seen.
float clarity_at(float distance_squared) {
    return (1.0 - haze_at(distance_squared)) * (1.0 - fog_at(distance_squared));
}

// What reaches the eye. Whatever is lost in fog looks just like the sky behind it.
vec3 through_air(vec3 light, vec3 to_eye) {
    float distance_squared = dot(to_eye, to_eye);
    if (!any_weather) {
        return mix(light, haze_colour(), haze_at(distance_squared));
    }
    vec3 ray = -to_eye * inversesqrt(distance_squared);
    ray.y = min(ray.y, ray.y * fog_at(distance_squared));
    return mix(sky_toward(ray), light, clarity_at(distance_squared));
}

// Contrast turns about a mid grey.
vec3 graded(vec3 light) {
    if (!any_weather) {
        return light;
    }
    float grey = dot(light, vec3(0.25, 0.65, 0.1));
    float tone = sqrt(saturate(grey));
    return max(mix(vec3(grey), light, frame.day.saturation), 0.0) *
           mix(frame.day.shadows, frame.day.highlights, saturate(2.0 * tone - 0.45)) *
           max(mix(1.0, tone / 0.5, frame.day.contrast), 0.1);
}

// Both are close fits to the sRGB curve that need no pow(), which is slow in software.
vec3 linear_from_srgb(vec3 srgb) {
    return srgb * (srgb * (srgb * 0.305306 + 0.682171) + 0.012523);
}

// Every pixel of the scene comes this way, so here is where the player's brightness applies.
vec3 srgb_from_linear(vec3 light) {
    light *= frame.brightness;
    vec3 curve = 1.13005 * sqrt(max(light - 0.00228, 0.00085)) - 0.13448 * light + 0.005719;
    return min(12.92 * light, curve);
}

// The shoulder of Khronos's PBR Neutral curve. It scales the channels together, so paint keeps its
// hue and saturation, and only real highlights go white.
vec4 to_pixel(vec3 ungraded) {
    vec3 light = graded(ungraded);
    const float knee = 0.8;
    const float room = 1.0 - knee;
    float peak = max(max(light.r, light.g), max(light.b, knee));
    float mapped = 1.0 - room * room / (peak + room - knee);
    float whiteness = saturate(0.1 * (peak - mapped));
    vec3 pixel = srgb_from_linear(mix(light * (mapped / peak), vec3(mapped), whiteness));
    // What is brighter than anything that the sun lights goes past white, and so blooms.
    return vec4(rich ? pixel + light * (clamp(0.3 * (peak - 1.5), 0.0, 1.0) / peak) : pixel, 1.0);
}
