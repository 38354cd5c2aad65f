// A particle's path in closed form, so that any moment of it costs the same and needs no other.

struct Flight {
    vec3 position;
    vec3 velocity;
};

const int most_bounces = 3;
// Of its speed along the lawn, at each bounce.
const float skid = 0.55;

// Under a steady `pull`, and a drag in proportion to its speed.
Flight coast(Flight start, vec3 pull, float drag, float seconds) {
    float slowing = drag * seconds;
    float kept = exp(-slowing);
    // With little drag the exact forms lose their precision, and their series are as good.
    bool slight = slowing < 0.05;
    float first = slight ? seconds * (1.0 - slowing / 2.0) : (1.0 - kept) / drag;
    float second = slight ? seconds * seconds * (0.5 - slowing / 6.0) : (seconds - first) / drag;
    return Flight(start.position + start.velocity * first + pull * second,
                  start.velocity * kept + pull * first);
}

// The same, but never below a height of 0. It lies still after its last bounce, and `airborne`
// becomes the time that it took to get there.
Flight fly(Flight start, vec3 pull, float drag, float bounce, float seconds, out float airborne) {
    airborne = seconds;
    Flight now = coast(start, pull, drag, seconds);
    float left = seconds;
    for (int bounces = 0; now.position.y < 0.0 && pull.y < 0.0; ++bounces) {
        // Newton's method finds the landing. It comes from the far side, to miss the take-off.
        float landing = left;
        for (int guess = 0; guess < 6; ++guess) {
            landing = max(landing - now.position.y / min(now.velocity.y, -1e-3), 0.0);
            now = coast(start, pull, drag, landing);
        }
        left -= landing;
        now.position.y = 0.0;
        if (bounces == most_bounces || bounce == 0.0) {
            airborne = seconds - left;
            return Flight(now.position, vec3(0.0));
        }
        start = Flight(now.position, now.velocity * vec3(skid, -bounce, skid));
        now = coast(start, pull, drag, left);
    }
    now.position.y = max(now.position.y, 0.0);
    return now;
}
