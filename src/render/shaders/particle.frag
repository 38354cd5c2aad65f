// A flat particle.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "particle_shapes.glsl"

void main() {
    paint_particle();
}
