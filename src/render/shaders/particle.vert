// One triangle round each particle. In software a second would cost more than the spare corners do.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "particles.glsl"

layout(binding = 12) readonly buffer Particles {
    Particle particles[];
};

layout(location = 0) out vec3 out_place_and_bulge;
layout(location = 1) flat out uvec4 out_look;

void main() {
    Particle particle = particles[gl_VertexIndex / 3];
    int corner = gl_VertexIndex % 3;
    vec2 place = vec2(1.7321 * float(corner - 1), corner == 1 ? 2.0 : -1.0);
    vec3 clip = particle.centre +
                vec3(unpackHalf2x16(particle.axes.x) * place.x + unpackHalf2x16(particle.axes.y) * place.y,
                     dot(unpackHalf2x16(particle.axes.z), place));
    // It is drawn as near as it ever comes, and each pixel is pushed back from there.
    gl_Position = vec4(clip.xy, frame.to_clip[3].z / (1.0 - particle.bulge), clip.z);
    out_place_and_bulge = vec3(place, particle.bulge);
    out_look = particle.look;
}
