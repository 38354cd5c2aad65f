#include "screens/view/expression.hpp"

#include "base/random.hpp"

namespace romp {

// Time is cut into spells. In each, a person blinks once and may look aside for a while.
Expression Expression::of(Mood mood, std::uint32_t variant, float seconds) {
    constexpr float spell_seconds = 3.1f;
    constexpr float blink_seconds = 0.13f;
    const float own_time = seconds + Random(variant).between(0, spell_seconds);
    const float spell = std::floor(own_time / spell_seconds);
    const float into = own_time - spell * spell_seconds;

    Random random(std::uint64_t{variant} << 24 ^ static_cast<std::uint64_t>(spell));
    const float blink_at = random.between(0, spell_seconds - blink_seconds);
    const float glance_at = random.between(0, 1.8f);
    const Vec2 aside{random.between(-1, 1), random.between(-0.4f, 0.6f)};
    const float looking = eased(0, 0.08f, into - glance_at) * eased(1.1f, 1, into - glance_at);
    return {.mood = mood,
            .blinking = into > blink_at && into < blink_at + blink_seconds,
            .glance = aside * looking,
            .seconds = seconds};
}

} // namespace romp
