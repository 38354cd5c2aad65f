#include "cook/tools/console.hpp"

#include "base/os_programs.hpp"

#include <cstring>

namespace romp::cook {
namespace {

using console::format::HostTick;

constexpr std::uint32_t most_ticks_behind = 600;
constexpr std::uint32_t most_printed_at_once = 1 << 20;

// It lies in the game's own memory, where a game in C++ can write anything.
bool can_follow(const Report& before, const Report& report) {
    return report.ticks - before.ticks <= most_ticks_behind &&
           report.samples <= report.ticks + most_ticks_behind &&
           report.printed_size - before.printed_size <= most_printed_at_once;
}

Bytes rgba_of(const HostTick& tick) {
    Bytes rgba(std::size_t{4} * tick.width * tick.height, std::byte{255});
    std::byte* to = rgba.data();
    for (int y = 0; y < tick.height; ++y) {
        for (int x = 0; x < tick.width; ++x, to += 4) {
            for (int channel = 0; channel < 3; ++channel) {
                to[channel] = static_cast<std::byte>(tick.pixels[y * 1024 + x] >> 5 * channel << 3);
            }
        }
    }
    return rgba;
}

} // namespace

Console::Console(std::function<Answer(const Question&)> machine)
    : sidecar_(
          [machine = std::move(machine)](std::span<const std::byte> bytes) {
              Question question;
              std::memcpy(&question, bytes.data(), sizeof question);
              SnapshotWriter out;
              out.write(machine(question));
              return std::move(out).bytes();
          },
          {.seconds = 20}) {}

std::unique_ptr<Console> Console::on_host(const Program& program, Bytes disc) {
    void* entry = nullptr;
    return std::make_unique<Console>([entry, library = program.file, disc = std::move(disc)](
                                         const Question& question) mutable -> Answer {
        if (entry == nullptr) {
            const Result<void*> found = os::load_symbol(library, HostTick::function);
            if (!found) {
                return {found.error().describe()};
            }
            entry = *found;
        }
        HostTick tick{disc.data(), disc.size(), question.pads, question.wants_picture};
        reinterpret_cast<void (*)(HostTick&)>(entry)(tick);
        return {.report = {std::from_range, std::as_bytes(std::span(tick.report, 1))},
                .width = tick.width,
                .rgba = question.wants_picture ? rgba_of(tick) : Bytes(),
                .sound = {std::from_range, std::as_bytes(std::span(tick.sound))}};
    });
}

Result<> Console::step(const PadStates& pads, bool wants_picture) {
    if (failure_) {
        return fail(*failure_);
    }
    last_pads_ = pads;
    const Question question{pads, wants_picture};
    const auto bytes = sidecar_.ask(std::as_bytes(std::span(&question, 1)));
    if (!bytes) {
        failure_ = {bytes.error() == os::Sidecar::Mishap::too_slow
                        ? "The game is stuck, in a tick that never ends."
                        : "The game crashed."};
        return fail(*failure_);
    }
    const auto answer = SnapshotReader(*bytes).read<Answer>();
    if (!take_in(answer)) {
        failure_ = {.sentence = "The game has written over its own memory.", .detail = printed_};
    } else if (!answer.trouble.empty()) {
        failure_ = {.sentence = answer.trouble, .detail = printed_};
    }
    return failure_ ? fail(*failure_) : Result<>();
}

Result<> Console::catch_up() {
    Result<> result;
    const std::size_t wanted = report_.samples;
    for (std::uint32_t steps = 0; result && ticks_.size() < wanted; ++steps) {
        if (steps == most_ticks_behind) {
            failure_ = {.sentence = "The game has stopped ticking.", .detail = printed_};
        }
        result = step(last_pads_);
    }
    return result;
}

bool Console::take_in(const Answer& answer) {
    if (answer.report.size() != sizeof report_) {
        return true;
    }
    Report report;
    std::memcpy(&report, answer.report.data(), sizeof report);
    if (!can_follow(report_, report)) {
        return false;
    }
    report_ = report;
    while (ticks_.size() < report_.ticks) {
        ticks_.push_back(report_.recent.at(ticks_.size() % report_.recent.size()));
    }
    while (printed_.size() < report_.printed_size) {
        printed_ += report_.printed.at(printed_.size() % report_.printed.size());
    }
    if (!answer.rgba.empty()) {
        const auto* pixels = reinterpret_cast<const std::uint8_t*>(answer.rgba.data());
        picture_ = {answer.width,
                    static_cast<int>(answer.rgba.size() / 4) / answer.width,
                    {pixels, pixels + answer.rgba.size()}};
    }
    const auto* samples = reinterpret_cast<const std::int16_t*>(answer.sound.data());
    sound_.assign(samples, samples + answer.sound.size() / 2);
    return true;
}

} // namespace romp::cook
