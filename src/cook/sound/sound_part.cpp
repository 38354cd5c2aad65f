#include "cook/sound/sound_part.hpp"

#include "audio/cues.hpp"
#include "audio/impact.hpp"
#include "audio/music/track.hpp"
#include "audio/named_sounds.hpp"
#include "base/files.hpp"
#include "base/ids.hpp"
#include "base/text.hpp"
#include "cook/sound/adpcm.hpp"
#include "ship/folders.hpp"
#include "world/show_names.hpp"

#include <cstring>

namespace romp::cook {
namespace {

namespace fs = std::filesystem;
using console::format::SoundTable;

constexpr struct {
    std::size_t rate = 22'050;
    int longest_seconds = 30;
    /// An end that is quieter than this is cut off.
    float silence = 0.002f;
} sound_tuning;

/// What console/play makes by itself.
constexpr auto runtimes_sounds =
    std::to_array<std::string_view>({"wood", "rubber", "dirt", "click", "fanfare", "sigh"});

Bytes adpcm_of(Samples samples, int rate, bool loops) {
    while (!loops && samples.size() > 1 && std::abs(samples.back()) < sound_tuning.silence) {
        samples.pop_back();
    }
    samples.resize(std::max(samples.size(), 1uz));
    std::size_t count = std::max(samples.size() * sound_tuning.rate / rate, 1uz);
    count -= loops ? count % console::format::AdpcmBlock::samples : 0;
    const auto blocks = encode_adpcm(resampled(samples, count, loops), loops);
    return {std::from_range, std::as_bytes(std::span(blocks))};
}

Bytes adpcm_of_file(const fs::path& file) {
    const std::unique_ptr<MusicTrack> track = or_throw(open_track(file));
    const std::size_t most =
        static_cast<std::size_t>(sound_tuning.longest_seconds) * track->rate() * track->channels();
    Samples all(most + track->channels());
    all.resize(track->read(all));
    if (all.size() > most) {
        throw Failure(
            {fmt::format("A sound may last {} seconds. Shorten it.", sound_tuning.longest_seconds),
             file.string()});
    }
    Samples mono;
    for (const auto frame : all | std::views::chunk(track->channels())) {
        mono.push_back((frame.front() + frame.back()) / 2);
    }
    return adpcm_of(std::move(mono), track->rate(), false);
}

class SoundCook {
public:
    explicit SoundCook(Larder& larder) : larder_(larder) {}

    void add_built_in(std::string_view name, bool is_mentioned) {
        if (std::ranges::contains(std::span(table_.samples).first(table_.count),
                                  console::format::name_of(name), &console::format::Sample::name)) {
            return;
        }
        const Sound sound = sound_named(name, {});
        const std::uint64_t key = hash_of(std::as_bytes(std::span(name)));
        add({name}, false, larder_.get("sounds", key, [&] {
            return adpcm_of(sound.cue == Cue::impact
                                ? synthesise(Knock{sound.substance, sound.size, sound.speed}, 1)
                                : synthesise(sound.cue),
                            sample_rate, false);
        }));
        if (is_mentioned && std::ranges::contains(lasting_cues, sound.cue)) {
            add({name}, true, larder_.get("loops", key, [&] {
                return adpcm_of(synthesise_loop(sound.cue), sample_rate, true);
            }));
        }
    }

    void add_file(const fs::path& file, const std::vector<std::string_view>& names) {
        const std::string bytes = or_throw(read_file(file, 256 * megabyte));
        add(names, false, larder_.get("sound-files", hash_of(std::as_bytes(std::span(bytes))), [&] {
            return adpcm_of_file(file);
        }));
    }

    CookedSound finish() && {
        std::memcpy(made_.part.data(), &table_, sizeof table_);
        // It is read from the disc, and so uploaded, in whole sectors.
        made_.part.resize((made_.part.size() + sizeof table_ - 1) / sizeof table_ * sizeof table_);
        made_.memory = address();
        return std::move(made_);
    }

private:
    std::uint32_t address() const {
        return console::format::first_sample_address +
               static_cast<std::uint32_t>(made_.part.size() - sizeof table_);
    }

    void add(const std::vector<std::string_view>& names, bool loops, const Bytes& adpcm) {
        using console::format::AdpcmBlock;
        const std::size_t samples = adpcm.size() / sizeof(AdpcmBlock) * AdpcmBlock::samples;
        for (const std::string_view name : names) {
            if (table_.count == SoundTable::most) {
                throw Failure({fmt::format(
                    "The console has room for {} sounds in a level, and {} is one more.",
                    SoundTable::most, in_quotes(name))});
            }
            table_.samples.at(table_.count++) = {
                console::format::name_of(name), address(),
                static_cast<std::uint16_t>(sound_tuning.rate * 4096 / 44'100),
                static_cast<std::uint16_t>(
                    loops ? 0 : samples * ticks_per_second / sound_tuning.rate + 1)};
        }
        made_.part.append_range(adpcm);
        if (adpcm.size() > longest_) {
            longest_ = adpcm.size();
            made_.longest = names.front();
        }
    }

    Larder& larder_;
    SoundTable table_;
    CookedSound made_{Bytes(sizeof(SoundTable))};
    std::size_t longest_ = 0;
};

} // namespace

CookedSound cook_sound(const Mentions& mentions, const fs::path& game, Larder& larder) {
    SoundCook cook(larder);
    // A game's own comes first, and so stands in for a built-in one of the same name.
    for (const std::string& file :
         game.empty() ? std::vector<std::string>() : files_in(game / "sounds")) {
        const std::string stem = file.substr(0, file.rfind('.'));
        const std::array spellings{stem, file, "sounds/" + stem, "sounds/" + file};
        std::vector<std::string_view> names(std::from_range, spellings);
        std::erase_if(names, [&](std::string_view name) { return !mentions.contains(name); });
        if (!names.empty() &&
            std::ranges::contains(sound_endings, lower_case(file.substr(stem.size())))) {
            cook.add_file(game / "sounds" / file, names);
        }
    }
    for (const std::string_view name : sound_names) {
        if (mentions.contains(name) || std::ranges::contains(runtimes_sounds, name)) {
            cook.add_built_in(name, mentions.contains(name));
        }
    }
    return std::move(cook).finish();
}

} // namespace romp::cook
