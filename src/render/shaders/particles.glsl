// What particles.comp hands to the shaders that draw.

// `ParticleStyle::Shape`.
const uint puff = 0;
const uint flame = 1;
const uint star = 2;
const uint glint = 3;
const uint spark = 4;
const uint drop = 5;
const uint paper = 6;
const uint chip = 7;
const uint ring = 8;

// Its outline lies within a unit circle. Its vectors are the X, Y and W of clip space.
struct Particle {
    vec3 centre;
    // How far its middle stands out toward the eye, as a share of its distance.
    float bulge;
    // That circle's two axes, as halves. Both are 0 for a particle that doesn't show.
    uvec4 axes;
    // Its three tones as pixels, brightest first. Then four signed bytes: the way to the sun across
    // it, its phase and its vigour.
    uvec4 look;
};
