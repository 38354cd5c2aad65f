#include "screens/hearing/world_sounds.hpp"

#include "app/modules/controls.hpp"
#include "app/modules/open_game.hpp"
#include "app/modules/speakers.hpp"
#include "app/settings/preferences.hpp"
#include "game/sky/sky.hpp"
#include "game/water/waters.hpp"
#include "screens/effects/effects_view.hpp"
#include "screens/hearing/footsteps.hpp"
#include "screens/hearing/happenings.hpp"
#include "screens/hearing/pings.hpp"
#include "screens/hearing/recordings.hpp"
#include "screens/hearing/rubbing.hpp"
#include "screens/hearing/sound_marks.hpp"
#include "screens/view/markers.hpp"
#include "screens/view/world_view.hpp"

namespace romp {
namespace {

constexpr struct {
    float sound_seconds = 2; ///< For how long the way that it comes is kept up to date.
    float brief_seconds = 0.6f;
    Tick ticks_between_rubbings = 3;
} hearing_tuning;

bool has_a_press(const InputFrame& frame) {
    using enum Happening::Kind;
    return std::ranges::any_of(frame.happenings,
                               [](const Happening& each) {
                                   return each.kind != moved && each.kind != cancelled;
                               }) ||
           std::ranges::any_of(frame.game_actions,
                               [](const GameActionChange& each) { return each.value > 0; });
}

std::pair<std::uint32_t, bool> start_of(const World& world) {
    return {world.editor().starts(), world.editor().is_building()};
}

} // namespace

struct WorldSounds::State {
    Modules* modules = nullptr;
    std::optional<Recordings> recordings;
    std::pair<std::uint32_t, bool> start;
    Listener listener;
    Earshot earshot;
    Footsteps footsteps;
    PooledList<Rubbing> rubbing;
    Pings pings;
    SoundMarks marks;
    std::vector<Sound> sounds;
    std::vector<LastingSound> lasting;
    /// For a run that draws nothing, and so has no view to say what is crackling.
    EffectsView unseen;

    const Systems& systems() const { return modules->get<Simulation>().world().systems(); }
    void find_listener() {
        const Player& player = modules->get<Simulation>().player();
        const auto* director = modules->find<Director>();
        listener = director != nullptr ? listener_of(systems(), player, director->camera().eye,
                                                     director->camera().target)
                                       : listener_of(systems(), player);
    }
    const Preferences::Hearing& chosen() const { return preferences_of(*modules).hearing; }
    /// A game can turn these on, but not off for a player who needs them.
    bool shows_marks() const {
        return chosen().marks || systems().acoustics->is_on(SoundSwitch::marks);
    }
    bool warns() const { return chosen().pings || systems().acoustics->is_on(SoundSwitch::pings); }
};

WorldSounds::WorldSounds(std::optional<std::filesystem::path> recordings) {
    if (recordings) {
        state_->recordings.emplace(*std::move(recordings));
    }
}

WorldSounds::~WorldSounds() = default;

void WorldSounds::start(Modules& modules) {
    state_->modules = &modules;
}

void WorldSounds::after_tick(const World& world) {
    State& state = *state_;
    const Systems& systems = world.systems();
    notice_new_start(world);
    state.find_listener();
    state.sounds.clear();
    state.lasting.clear();
    auto* speakers = state.modules->find<Speakers>();
    if (!state.shows_marks()) {
        state.marks = {};
    }
    if (speakers != nullptr || state.shows_marks()) {
        state.earshot.follow(systems, state.listener);
        gather_sounds(world);
        gather_lasting_sounds(world);
        state.marks.follow(state.earshot);
    }
    if (std::ranges::contains(world.events(), Event::Kind::pinged, &Event::kind)) {
        ping();
    }
    state.pings.add(systems, state.listener, state.warns(), state.sounds);
    if (speakers != nullptr) {
        tell(speakers->list());
        speakers->list().sounds.append_range(state.sounds);
    }
}

void WorldSounds::gather_sounds(const World& world) {
    State& state = *state_;
    const Systems& systems = world.systems();
    add_sounds_of(world, state.listener, state.sounds);
    if (systems.acoustics->is_on(SoundSwitch::footsteps)) {
        state.footsteps.add(systems, state.listener, state.sounds);
    }
    const bool shows_marks = state.shows_marks();
    for (Sound& sound : state.sounds) {
        if (!sound.position || *sound.position == state.listener.position) {
            continue;
        }
        const bool is_brief = sound.cue == Cue::step || sound.cue == Cue::impact;
        sound.source = state.earshot.keep(
            systems, Earshot::Key::at(*sound.position, sound.thing), *sound.position, sound.thing,
            sound.volume, is_brief ? hearing_tuning.brief_seconds : hearing_tuning.sound_seconds);
        if (shows_marks && (sound.thing == ThingId::none || sound.thing != state.listener.thing)) {
            state.marks.add(state.earshot, sound.source, word_for(sound.cue, sound.substance),
                            sound.volume);
        }
    }
}

void WorldSounds::gather_lasting_sounds(const World& world) {
    using enum Earshot::Key::Kind;
    State& state = *state_;
    const Systems& systems = world.systems();
    const bool shows_marks = state.shows_marks();
    const auto keep = [&](LastingSound sound, const Earshot::Key& key, Vec3 point, ThingId bearer) {
        sound.source = state.earshot.keep(systems, key, point, bearer, sound.loudness,
                                          hearing_tuning.brief_seconds);
        state.lasting.push_back(sound);
        if (shows_marks) {
            state.marks.add(state.earshot, sound.source, word_for(sound.cue, sound.substance),
                            sound.loudness);
        }
    };
    for (const auto& [id, each] : systems.acoustics->now().hums) {
        const Vec3 point = place_of(systems, each.spot);
        keep({.cue = sound_named(each.name, point).cue,
              .position = point,
              .loudness = each.volume,
              .pitch = each.pitch},
             {hum, {id}}, point, each.spot.thing);
    }
    if (world.now() % hearing_tuning.ticks_between_rubbings == 0) {
        state.rubbing = systems.acoustics->is_on(SoundSwitch::rolling)
                            ? find_rubbing(systems, state.listener)
                            : PooledList<Rubbing>();
    }
    for (const auto& [id, sound] : state.rubbing) {
        keep(sound, Earshot::Key::at(sound.position, id), sound.position, id);
    }

    const auto* view = state.modules->find<WorldView>();
    if (view == nullptr) {
        state.unseen.clear();
        state.unseen.follow(world);
    }
    // All the fires are heard as one, by the way that the nearest comes.
    const auto fires = view != nullptr ? view->lasting_sounds() : state.unseen.sounds();
    for (const Cue kind : {Cue::crackle, Cue::sizzle}) {
        auto those = fires | std::views::filter([&](const auto& one) { return one.cue == kind; });
        const auto nearest = std::ranges::min_element(those, {}, [&](const LastingSound& sound) {
            return glm::distance(sound.position, state.listener.position);
        });
        for (const LastingSound& sound : those) {
            keep(sound, {cue, {std::to_underlying(kind)}}, nearest->position, ThingId::none);
        }
    }
}

void WorldSounds::notice_new_start(const World& world) {
    if (state_->start != start_of(world)) {
        after_jump(world);
    }
}

void WorldSounds::after_jump(const World& world) {
    State& state = *state_;
    state.start = start_of(world);
    state.find_listener();
    if (state.recordings) {
        state.recordings->jump_to(world.systems().acoustics->now().recording);
    }
    state.earshot.clear();
    state.footsteps.clear();
    state.rubbing.clear();
    state.lasting.clear();
    state.pings = {};
    state.marks = {};
}

void WorldSounds::advance(float seconds) {
    State& state = *state_;
    notice_new_start(state.modules->get<Simulation>().world());
    auto* speakers = state.modules->find<Speakers>();
    if (speakers == nullptr) {
        return;
    }
    const Systems& systems = state.systems();
    const Acoustics& acoustics = *systems.acoustics;
    SoundList& list = speakers->list();
    // A setting is heard at once, though no ticks come behind a menu.
    tell(list);
    list.ambience = systems.sky->now().ambience;
    for (const auto& [kind, level] : acoustics.now().ambience) {
        list.ambience.at(std::to_underlying(kind)) = level;
    }
    if (const Simulation& simulation = state.modules->get<Simulation>();
        !simulation.is_paused() && simulation.shown() == nullptr) {
        list.lasting.append_range(state.lasting);
    }
    record(seconds);
}

void WorldSounds::record(float seconds) {
    State& state = *state_;
    if (!state.recordings) {
        return;
    }
    Recordings& recordings = *state.recordings;
    if (has_a_press(state.modules->get<Controls>().unhushed_frame())) {
        recordings.allow();
    }
    const std::optional<std::filesystem::path> last = recordings.file();
    recordings.follow(state.systems().acoustics->now().recording, seconds, state.modules->log());
    state.modules->get<Speakers>().record_into(recordings.file());
    // The speakers tell of one that couldn't be saved.
    if (std::error_code ignored;
        last && !recordings.file() && std::filesystem::exists(*last, ignored)) {
        state.modules->each<OpenGame>(
            [&](OpenGame& game) { game.tell({"The recording is saved.", last->string()}); });
    }
}

SourceId WorldSounds::track(Vec3 point, float volume, float seconds) {
    State& state = *state_;
    const SourceId source = state.earshot.keep(state.systems(), Earshot::Key::at(point), point,
                                               ThingId::none, volume, seconds);
    if (state.shows_marks()) {
        state.marks.add(state.earshot, source, "Sound", 1);
    }
    state.modules->each<Speakers>([&](Speakers& speakers) { tell(speakers.list()); });
    return source;
}

void WorldSounds::tell(SoundList& list) const {
    const State& state = *state_;
    const Systems& systems = state.systems();
    const Acoustics& acoustics = *systems.acoustics;
    const Vec3 ears = state.listener.position;
    state.earshot.tell(list);
    if (!state.chosen().echoes || !acoustics.is_on(SoundSwitch::reverb)) {
        list.rooms = {};
    }
    list.gains = acoustics.gains();
    list.falloff = falloff_for(state.listener);
    list.under_water = systems.waters->surface_at(ears).value_or(ears.y) > ears.y;
    list.ducks = acoustics.is_on(SoundSwitch::ducking);
    list.headphones =
        acoustics.setting(SoundSwitch::headphones).value_or(state.chosen().headphones);
}

void WorldSounds::ping() {
    notice_new_start(state_->modules->get<Simulation>().world());
    state_->find_listener();
    state_->pings.go_round(state_->systems(), state_->listener);
}

bool WorldSounds::is_recording() const {
    return state_->recordings && state_->recordings->file();
}

const Listener& WorldSounds::listener() const {
    return state_->listener;
}

const SoundMarks& WorldSounds::marks() const {
    return state_->marks;
}

const Pings& WorldSounds::pings() const {
    return state_->pings;
}

} // namespace romp
