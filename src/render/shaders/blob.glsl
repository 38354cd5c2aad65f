// What the shaders that draw blobs of liquid share. They have their own constants.
#define OWN_CONSTANTS
#include "frame.glsl"

layout(push_constant) uniform Splat {
    float swelling;
    float bulge;
} splat;
