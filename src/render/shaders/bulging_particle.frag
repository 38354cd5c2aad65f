// A particle whose depth bulges, so that puffs sink into one another as balls do, and flames merge
// into one with its hottest parts in front.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "particle_shapes.glsl"

layout(depth_less) out float gl_FragDepth;

void main() {
    float bulge = place_and_bulge.z;
    gl_FragDepth = gl_FragCoord.z * (1.0 - bulge) / (1.0 - bulge * paint_particle());
}
