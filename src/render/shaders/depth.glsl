// The scene's depth, for the passes that come after its solid things.

layout(binding = 1) uniform sampler2DMS depths;

// In metres along the view. The sky counts as very far.
float depth_at(ivec2 pixel) {
    return frame.to_clip[3].z / max(texelFetch(depths, clamp(pixel, ivec2(0), ivec2(frame.size) - 1), 0).x, 1e-6);
}
