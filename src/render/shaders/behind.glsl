// What had been drawn before the water. Its colours are already pixels, and their squares are near
// enough to light to be mixed.

layout(binding = 18) uniform sampler2D behind;
layout(binding = 19) uniform sampler2D behind_depth;

// In metres along the view. The sky counts as very far.
float depth_behind(vec2 uv) {
    ivec2 at = clamp(ivec2(uv * frame.size), ivec2(0), ivec2(frame.size) - 1);
    return frame.to_clip[3].z / max(texelFetch(behind_depth, at, 0).x, 1e-6);
}

vec3 light_behind(vec2 uv) {
    vec3 pixel = textureLod(behind, uv, 0.0).rgb;
    return pixel * pixel;
}

// Where a point is in the picture, and how far along the view.
vec3 seen_at(vec3 from_eye) {
    vec4 clip = frame.to_clip * vec4(from_eye, 0.0);
    return vec3(0.5 + 0.5 * clip.xy / clip.w, clip.w);
}

// `light` has yet to be tone mapped, and `seen` is from behind.
vec4 with_behind(vec3 light, vec3 seen) {
    vec3 own = to_pixel(light).rgb;
    return vec4(sqrt(own * own + seen), 1.0);
}
