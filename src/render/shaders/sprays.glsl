// What particles.comp is told, and how each particle starts. spray_plan.hpp holds the other side.

struct Style {
    vec2 life;
    vec2 delay;
    vec2 size;
    vec2 spread;
    vec2 speed;
    float grow;
    float shrink;
    float stretch;
    float radius;
    float height;
    float lift;
    float carry;
    float gravity;
    float drag;
    float wind;
    float bounce;
    float sway;
    float spin;
    float glow;
    uint shape;
    bool aimed;
    bool mixed;
    uint colour_count;
    vec4 colours[8];
};

struct Spray {
    vec3 position;
    float age;
    vec3 velocity;
    float interval;
    vec3 direction;
    float size;
    vec3 box;
    uint seed;
    vec3 wind;
    uint first;
    vec4 turn;
    vec4 tint;
    uint style;
    uint count;
    uint first_group;
    uint first_slot;
    vec4 floor;
};

layout(binding = 1) readonly buffer Styles {
    Style styles[];
};

layout(binding = 2) readonly buffer Sprays {
    uint spray_count;
    Spray sprays[];
};

const float full_turn = 6.2831853;

Spray spray_of_group(uint group) {
    uint low = 0;
    for (uint high = spray_count; high - low > 1;) {
        uint middle = (low + high) / 2;
        if (sprays[middle].first_group <= group) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return sprays[low];
}

// Four numbers from 0 to 1 (pcg4d, from Jarzynski and Olano's "Hash Functions for GPU Rendering").
vec4 luck(uint seed, uint number, uint draw_of_lots) {
    uvec4 bits = uvec4(seed, number, draw_of_lots, 0) * 1664525u + 1013904223u;
    for (int round = 0; round < 2; ++round) {
        bits.x += bits.y * bits.w;
        bits.y += bits.z * bits.x;
        bits.z += bits.x * bits.y;
        bits.w += bits.y * bits.z;
        bits ^= bits >> 16;
    }
    return vec4(bits >> 8) / 16777216.0;
}

float within(vec2 range, float share) {
    return mix(range.x, range.y, share);
}

// Each turns by the golden angle from the last, so that a few of them fan out evenly.
vec3 heading_of(vec3 axis, float cosine, uint seed, uint number, float jitter) {
    float turns = float((seed + number) * 2654435769u >> 8) / 16777216.0 + 0.06 * jitter;
    vec3 side = normalize(cross(axis, abs(axis.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
    vec3 outward = side * cos(full_turn * turns) + cross(axis, side) * sin(full_turn * turns);
    return axis * cosine + outward * sqrt(max(1.0 - cosine * cosine, 0.0));
}

// A point on the skin of the spray's box, from its middle. Few things fill their box's corners,
// so those are rounded off.
vec3 on_box(Spray spray, vec4 lots) {
    vec3 areas = spray.box.yzx * spray.box.zxy;
    float pick = lots.w * (areas.x + areas.y + areas.z);
    vec3 face = pick < areas.x ? vec3(1, 0, 0)
                               : (pick < areas.x + areas.y ? vec3(0, 1, 0) : vec3(0, 0, 1));
    vec3 point = mix(2.0 * lots.xyz - 1.0, 2.0 * step(0.5, lots.xyz) - 1.0, face);
    point = mix(point, normalize(point), 0.3) * spray.box / 2.0;
    point += 2.0 * cross(spray.turn.xyz, cross(spray.turn.xyz, point) + spray.turn.w * point);
    // What would start on the underside starts on top.
    face += 2.0 * cross(spray.turn.xyz, cross(spray.turn.xyz, face) + spray.turn.w * face);
    return abs(face.y) > 0.7 && point.y < 0.0 ? -point : point;
}
