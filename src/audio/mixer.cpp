#include "audio/mixer.hpp"

#include "audio/ambience/surroundings.hpp"
#include "audio/music/feed.hpp"
#include "audio/music/jukebox.hpp"
#include "audio/space/loops.hpp"
#include "audio/voices.hpp"
#include "audio/wav.hpp"
#include "base/os.hpp"

#include <AL/alc.h>
#include <AL/alext.h>
#include <alsa/asoundlib.h>

#include <cmath>

namespace romp {
namespace {

using DeviceHandle = std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)>;
using ContextHandle = std::unique_ptr<ALCcontext, decltype(&alcDestroyContext)>;

/// The limiter holds the mix within 1; this keeps a recording just clear of full scale.
constexpr float recording_gain = 0.92f;

/// With no sound card these libraries fill the terminal. Asking for OpenAL's log brings it back.
void hush_sound_libraries() {
    if (os::environment("ALSOFT_LOGLEVEL").value_or("0") == "0") {
        os::set_environment("ALSOFT_LOGLEVEL", "0");
        snd_lib_log_set_handler(
            [](int, int, const char*, int, const char*, int, const char*, va_list) {});
    }
}

std::string name_of(ALCdevice* device) {
    const char* name = alcGetString(device, ALC_ALL_DEVICES_SPECIFIER);
    return name != nullptr ? name : "";
}

/// Sounds go to the room that they are in, and to the one that the ears are in.
constexpr ALCint reverb_sends = 2;

/// The head that is built into OpenAL Soft, so that it needs no data folder and is the same
/// everywhere. With none, its first.
ALCint built_in_head(ALCdevice* device) {
    ALCint count = 0;
    alcGetIntegerv(device, ALC_NUM_HRTF_SPECIFIERS_SOFT, 1, &count);
    for (ALCint head = 0; head < count; ++head) {
        const char* name = alcGetStringiSOFT(device, ALC_HRTF_SPECIFIER_SOFT, head);
        if (name != nullptr && std::string_view(name).starts_with("Built-In")) {
            return head;
        }
    }
    return 0;
}

std::vector<ALCint> attributes_for(ALCdevice* device, bool records, bool headphones) {
    // clang-format off
    std::vector<ALCint> attributes{
        ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE,
        ALC_MAX_AUXILIARY_SENDS, reverb_sends,
        ALC_HRTF_SOFT, headphones ? ALC_TRUE : ALC_FALSE};
    if (records) {
        attributes.insert(attributes.end(), {
            ALC_FREQUENCY, sample_rate,
            ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,
            ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT});
    }
    // clang-format on
    if (headphones) {
        attributes.insert(attributes.end(), {ALC_HRTF_ID_SOFT, built_in_head(device)});
    }
    attributes.push_back(0);
    return attributes;
}

/// All that needs the context to be current. Sources go before what they play and are sent to.
struct Band {
    SoundBank bank;
    Soundstage stage;
    Voices voices{bank, stage};
    Loops loops{bank, stage};
    Jukebox jukebox{stage};
    SoundFeed feed{stage};
    Surroundings surroundings{stage};
};

Error trouble(std::string sentence) {
    return {.sentence = std::move(sentence), .source = "sound"};
}

} // namespace

struct Mixer::State {
    State(DeviceHandle opened, bool is_loopback)
        : device(std::move(opened)),
          context(
              alcCreateContext(device.get(), attributes_for(nullptr, is_loopback, false).data()),
              alcDestroyContext),
          records(is_loopback) {}

    DeviceHandle device;
    ContextHandle context;
    std::unique_ptr<Band> band;
    bool records;
    bool headphones = false;

    std::vector<std::int16_t> recording;
    std::size_t most_frames = 0; ///< Zero for speakers.
    double wanted_frames = 0;
};

void Mixer::prepare() {
    hush_sound_libraries();
}

Result<std::unique_ptr<Mixer>> Mixer::open_speakers() {
    hush_sound_libraries();
    DeviceHandle device(alcOpenDevice(nullptr), alcCloseDevice);
    // That is the name of OpenAL's null back end, which plays to nobody.
    if (!device || name_of(device.get()) == "No Output") {
        return fail(trouble("There is no sound device, so Romp will be silent."));
    }
    auto state = std::make_unique<State>(std::move(device), false);
    if (!state->context) {
        return fail(trouble("The sound device won't start, so Romp will be silent."));
    }
    return std::unique_ptr<Mixer>(new Mixer(std::move(state)));
}

Result<std::unique_ptr<Mixer>> Mixer::open_recorder(float longest_seconds) {
    hush_sound_libraries();
    auto state = std::make_unique<State>(
        DeviceHandle(alcLoopbackOpenDeviceSOFT(nullptr), alcCloseDevice), true);
    if (!state->context) {
        return fail(trouble("Sound can't be recorded, because OpenAL's loopback won't start."));
    }
    state->most_frames = static_cast<std::size_t>(longest_seconds * sample_rate);
    return std::unique_ptr<Mixer>(new Mixer(std::move(state)));
}

Mixer::Mixer(std::unique_ptr<State> state) : state_(std::move(state)) {
    alcMakeContextCurrent(state_->context.get());
    // So that the music and the loops go on with the next device.
    if (alIsExtensionPresent("AL_SOFTX_hold_on_disconnect") == AL_TRUE) {
        alDisable(alGetEnumValue("AL_STOP_SOURCES_ON_DISCONNECT_SOFT"));
    }
    state_->band = std::make_unique<Band>();
}

Mixer::~Mixer() {
    alcMakeContextCurrent(state_->context.get());
    state_->band.reset();
    alcMakeContextCurrent(nullptr);
}

void Mixer::play(const SoundList& list) {
    alcMakeContextCurrent(state_->context.get());
    if (std::exchange(state_->headphones, list.headphones) != list.headphones) {
        ALCdevice* device = state_->device.get();
        alcResetDeviceSOFT(device, attributes_for(device, state_->records, list.headphones).data());
    }
    Band& band = *state_->band;
    band.stage.follow(list, band.voices.urgency());
    band.voices.play(list);
    band.loops.play(list);
    band.jukebox.play(list);
    band.feed.play(list);
    band.surroundings.play(list);
}

std::vector<Error> Mixer::take_problems() {
    return state_->band->jukebox.take_problems();
}

void Mixer::record(float seconds) {
    if (state_->most_frames == 0 || !(seconds > 0)) {
        return;
    }
    const double before = std::round(state_->wanted_frames);
    state_->wanted_frames += static_cast<double>(seconds) * sample_rate;
    std::vector<std::int16_t>& recording = state_->recording;
    // OpenAL keeps every change until it has mixed, so a full recording mixes up to a second more.
    const std::size_t most = state_->most_frames - recording.size() / 2 + sample_rate;
    const std::size_t wanted =
        2 * static_cast<std::size_t>(
                std::fmin(std::round(state_->wanted_frames) - before, static_cast<double>(most)));
    std::array<float, 2048> stereo{};
    for (std::size_t mixed = 0; mixed < wanted;) {
        const std::size_t count = std::min(wanted - mixed, stereo.size());
        alcRenderSamplesSOFT(state_->device.get(), stereo.data(), static_cast<ALCsizei>(count / 2));
        mixed += count;
        const std::size_t room = 2 * state_->most_frames - recording.size();
        for (const float sample : std::span(stereo).first(std::min(count, room))) {
            recording.push_back(static_cast<std::int16_t>(
                std::clamp(sample * recording_gain, -1.0f, 1.0f) * INT16_MAX));
        }
    }
}

bool Mixer::recording_was_cut_short() const {
    return std::round(state_->wanted_frames) > static_cast<double>(state_->most_frames);
}

Result<> Mixer::save_wav(const std::filesystem::path& path) const {
    return write_wav(path, state_->recording);
}

std::string Mixer::device_name() const {
    return name_of(state_->device.get());
}

bool Mixer::is_connected() const {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(state_->device.get(), ALC_CONNECTED, 1, &connected);
    return connected == ALC_TRUE;
}

bool Mixer::reconnect() {
    ALCdevice* device = state_->device.get();
    const std::vector<ALCint> attributes = attributes_for(device, false, state_->headphones);
    // The library doesn't export it.
    const auto reopen =
        reinterpret_cast<LPALCREOPENDEVICESOFT>(alcGetProcAddress(device, "alcReopenDeviceSOFT"));
    return reopen != nullptr && reopen(device, nullptr, attributes.data()) == ALC_TRUE &&
           is_connected();
}

} // namespace romp
