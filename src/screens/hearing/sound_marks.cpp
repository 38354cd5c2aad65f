#include "screens/hearing/sound_marks.hpp"

namespace romp {
namespace {

constexpr struct {
    std::size_t most = 6;
    float merging_metres = 2;
    Falloff falloff{.full_level_metres = 15, .power = 1};
    float quietest = 0.03f;
    float muffled = 0.12f; ///< What is left of its treble.
} marks_tuning;

// In the order of `Cue`, and of `Substance`.
// clang-format off
constexpr auto cue_words = std::to_array<std::string_view>({
    "", "Bonk", "Whoosh", "Pop", "Poof", "Hup", "Hooray", "Tick", "Ding",
    "Boing", "Sproing", "Click", "Ching", "Ta-da", "Bang", "Fizz", "Boom", "Creak", "Whirr", "Splat",
    "Wah-wah", "Ding",
    "Woof", "Baa", "Moo", "Oink", "Neigh", "Cluck", "Chitter", "Squeak", "Whistle",
    "Crack", "Crumble", "Shatter", "Smash", "Clang", "Bang", "Whoomp", "Crackle", "Sizzle",
    "Splash", "Glug", "Putt-putt",
    "Ding-dong", "Knock", "Clap", "Tick", "Buzz", "Ping", "Ping",
    "Steps", "Rumble", "Scrape"});
constexpr auto impact_words = std::to_array<std::string_view>({
    "Clonk", "Clack", "Clang", "Clink", "Bump", "Thud", "Tock", "Clink", "Chink", "Rustle", "Flump"});
// clang-format on
static_assert(cue_words.size() == cue_count && impact_words.size() == substance_names.size());

} // namespace

std::string_view word_for(Cue cue, Substance substance) {
    return cue == Cue::impact ? impact_words.at(std::to_underlying(substance))
                              : cue_words.at(std::to_underlying(cue));
}

void SoundMarks::follow(const Earshot& earshot) {
    for (Mark& mark : marks_) {
        mark.age += tick_seconds;
        mark.quiet_seconds += tick_seconds;
        if (const Arrival* arrival = earshot.arrival(mark.source)) {
            mark.place = arrival->from;
            mark.is_muffled = arrival->treble * arrival->gain < marks_tuning.muffled;
        }
    }
    std::erase_if(marks_, [](const Mark& mark) { return mark.quiet_seconds > shown_seconds; });
}

void SoundMarks::add(const Earshot& earshot, SourceId source, std::string_view word, float volume) {
    const Arrival* arrival = earshot.arrival(source);
    if (arrival == nullptr) {
        return;
    }
    const float level = volume * arrival->gain * marks_tuning.falloff.gain_at(arrival->metres);
    if (level < marks_tuning.quietest) {
        return;
    }
    const Mark fresh{
        .word = word, .source = source, .place = arrival->from, .level = std::min(level, 1.0f)};
    // Two things that meet make one mark, though they make two sounds.
    const auto like = std::ranges::find_if(marks_, [&](const Mark& mark) {
        return (mark.word == fresh.word || mark.age == 0) &&
               glm::distance(mark.place, fresh.place) < marks_tuning.merging_metres;
    });
    if (like != marks_.end()) {
        like->source = source;
        like->level = fresh.level;
        like->quiet_seconds = 0;
    } else if (marks_.size() < marks_tuning.most) {
        marks_.push_back(fresh);
    } else {
        const auto worth = [](const Mark& mark) {
            return mark.level * (1 - mark.quiet_seconds / shown_seconds);
        };
        Mark& least = *std::ranges::min_element(marks_, {}, worth);
        // Each stays long enough to be read.
        least = worth(least) < fresh.level && least.age > shown_seconds / 3 ? fresh : least;
    }
}

} // namespace romp
