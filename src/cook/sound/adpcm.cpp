#include "cook/sound/adpcm.hpp"

namespace romp::cook {
namespace {

using console::format::AdpcmBlock;

struct Attempt {
    AdpcmBlock block;
    int last = 0;
    int before_last = 0;
    std::int64_t error = 0;
};

/// It decodes as it goes, so that each nibble makes up for the errors before it.
Attempt attempt(std::span<const int> wanted, const Attempt& before, int filter, int shift) {
    Attempt made{{static_cast<std::uint8_t>(filter << 4 | shift)}, before.last, before.before_last};
    for (const auto [index, sample] : std::views::enumerate(wanted)) {
        const int miss =
            sample - AdpcmBlock::decoded(0, shift, filter, made.last, made.before_last);
        const int nibble = std::clamp((miss * (1 << shift) + 2048) >> 12, -8, 7);
        const int got = AdpcmBlock::decoded(nibble, shift, filter, made.last, made.before_last);
        made.before_last = std::exchange(made.last, got);
        made.error += std::int64_t{got - sample} * (got - sample);
        made.block.nibbles.at(index / 2) |=
            static_cast<std::uint8_t>((nibble & 15) << (index % 2 * 4));
    }
    return made;
}

} // namespace

Samples resampled(const Samples& samples, std::size_t count, bool loops) {
    constexpr int lobes = 8;
    const auto size = std::ssize(samples);
    const double step = static_cast<double>(size) / static_cast<double>(count);
    const double width = std::max(step, 1.0);
    const auto sinc = [](double x) {
        return x == 0 ? 1 : std::sin(std::numbers::pi * x) / (std::numbers::pi * x);
    };
    Samples made(count);
    for (const auto [index, sample] : std::views::enumerate(made)) {
        // Lanczos.
        const double middle = static_cast<double>(index) * step;
        double sum = 0;
        for (auto at = std::lround(std::ceil(middle - lobes * width));
             at <= std::lround(std::floor(middle + lobes * width)); ++at) {
            if (const double x = (static_cast<double>(at) - middle) / width;
                loops || (at >= 0 && at < size)) {
                sum += samples[(at % size + size) % size] * sinc(x) * sinc(x / lobes);
            }
        }
        sample = static_cast<float>(sum / width);
    }
    return made;
}

std::vector<AdpcmBlock> encode_adpcm(const Samples& samples, bool loops) {
    constexpr int most_shift = 12;
    std::vector<AdpcmBlock> blocks;
    Attempt last;
    for (const auto stretch : samples | std::views::chunk(AdpcmBlock::samples)) {
        std::array<int, AdpcmBlock::samples> wanted{};
        std::ranges::transform(stretch, wanted.begin(), [](float sample) {
            return static_cast<int>(std::lround(std::clamp(sample, -1.0f, 1.0f) * INT16_MAX));
        });
        // The first block can't lean on what came before, which differs when a loop comes round.
        const int filters = blocks.empty() ? 1 : static_cast<int>(AdpcmBlock::filters.size());
        Attempt best{.error = INT64_MAX};
        for (int filter = 0; filter < filters; ++filter) {
            for (int shift = 0; shift <= most_shift; ++shift) {
                const Attempt tried = attempt(wanted, last, filter, shift);
                best = tried.error < best.error ? tried : best;
            }
        }
        last = best;
        blocks.push_back(best.block);
    }
    blocks.resize(std::max(blocks.size(), 1uz));
    blocks.front().flags |= loops ? AdpcmBlock::starts_loop : 0;
    blocks.back().flags |= loops ? AdpcmBlock::ends | AdpcmBlock::repeats : AdpcmBlock::ends;
    return blocks;
}

} // namespace romp::cook
