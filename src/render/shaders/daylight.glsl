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

// The air is half haze at this distance.
const float haze_metres = 400.0;

vec3 ambient_light(float upward) {
    return mix(lawn_light(), sky_light(), 0.5 + 0.5 * upward);
}

vec3 sky_colour(float upward) {
    float height = max(upward, 0.0);
    vec3 low = any_weather ? frame.day.low_sky.rgb : vec3(0.2, 0.52, 0.95);
    vec3 high = any_weather ? frame.day.high_sky.rgb : vec3(0.06, 0.27, 0.82);
    vec3 blue = mix(low, high, saturate(height * 1.6));
    float clearing = 1.0 + height * 16.0;
    return mix(blue, haze_colour(), 1.0 / (clearing * clearing));
}

float haze_at(float distance_squared) {
    return distance_squared / (distance_squared + haze_metres * haze_metres);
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
vec4 to_pixel(vec3 light) {
    const float knee = 0.8;
    const float room = 1.0 - knee;
    float peak = max(max(light.r, light.g), max(light.b, knee));
    float mapped = 1.0 - room * room / (peak + room - knee);
    float whiteness = saturate(0.1 * (peak - mapped));
    return vec4(srgb_from_linear(mix(light * (mapped / peak), vec3(mapped), whiteness)), 1.0);
}
