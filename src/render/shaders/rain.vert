// A streak for each drop. They fall through the world, and wrap round a box that goes with the eye.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "daylight.glsl"
#include "facing.glsl"
#include "lamps.glsl"
#include "lots.glsl"

layout(location = 0) out vec4 out_pixel;

const vec3 box = vec3(26.0, 16.0, 26.0);
const float falling = 11.0;
const float streak_seconds = 0.045;

void main() {
    int corner = gl_VertexIndex % 3;
    vec3 lots = lots_of(ivec3(gl_VertexIndex / 3, 7, 3));
    vec3 velocity = vec3(frame.day.wind.x, -falling * (0.8 + 0.4 * fract(17.0 * lots.x)), frame.day.wind.y);
    mat3 camera = camera_axes();
    vec3 corner_of_box = frame.eye - 10.0 * camera[2] - box / 2.0;
    vec3 drop = corner_of_box + mod(lots * box + velocity * mod(frame.seconds, 600.0) - corner_of_box, box);

    float away = distance(drop, frame.eye);
    float width = max(0.011, 1.6 * away * frame.lens.y / frame.size.y);
    vec3 offset = corner == 2 ? -velocity * streak_seconds : camera[0] * (corner == 0 ? -width : width);
    gl_Position = frame.to_clip * vec4(drop + offset, 1.0);

    vec3 light = 0.9 * sky_light() + 0.6 * haze_colour() + 0.6 * near_lamplight(drop, vec3(0.0, 1.0, 0.0));
    float alpha = 0.55 * saturate(0.4 * away - 0.6) * min(0.016 / width, 1.0) * clarity_at(away * away);
    out_pixel = vec4(min(to_pixel(light).rgb, 1.0), corner == 2 ? 0.0 : alpha);
}
