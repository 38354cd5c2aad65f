// A mark on the lawn, under the same light and shadows as the grass.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "daylight.glsl"
#include "clusters.glsl"
#include "marks.glsl"
#include "shadow.glsl"
#include "sky_light.glsl"

layout(location = 0) in vec3 place;
layout(location = 1) flat in uint index;

layout(location = 0) out vec4 pixel;

void main() {
    Decal mark = decals[index];
    float eye_distance = distance(frame.eye, place);
    vec4 paint = mark_paint(mark, place - mark.centre, eye_distance);
    if (paint.a == 0.0) {
        discard;
    }
    vec3 shadow_place = (frame.to_shadow[0] * vec4(place, 1.0)).xyz;
    float sun = max(frame.to_sun.y, 0.0) * sunshine(shadow_place, 3.0) * pool_at(place);
    vec3 light = paint.rgb * (shade_light(mark.normal) + sun_light() * sun + lamplight(place, mark.normal));
    pixel = vec4(to_pixel(through_air(light, frame.eye - place)).rgb, paint.a);
}
