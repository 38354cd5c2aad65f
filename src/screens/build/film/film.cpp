#include "screens/build/film/film.hpp"

#include "game/scripts/data_file.hpp"

namespace romp::build {
namespace {

/// The part of a script that the timeline writes, as `Cutscene::as_lua` lays it out. It is empty if
/// the script has no such part.
std::string_view definition_in(std::string_view text) {
    constexpr std::string_view closing = "\n})";
    const std::size_t first = text.find("cutscene.define({");
    const std::size_t last = text.find(closing, first);
    // With the end of its line.
    return last == std::string_view::npos ? ""
                                          : text.substr(first, last - first + closing.size() + 1);
}

std::string starting_hook(const std::string& name) {
    return fmt::format("\nhook.Add(\"Began\", \"play\", function()\n  cutscene.play({})\nend)\n",
                       Datum{name}.as_lua());
}
constexpr float blend_seconds = 2;

/// Hundredths keep the script readable.
float tidied(float value) {
    return std::round(value * 100) / 100;
}

} // namespace

ScriptKey Film::key_of(const std::string& name) {
    return {.name = std::string(Cutscene::folder) + name};
}

std::vector<std::string> Film::names() const {
    std::vector<std::string> names;
    for (const auto& [key, script] : bench_.level().scripts) {
        if (key.owner == ScriptKey::Owner::level && key.name.starts_with(Cutscene::folder)) {
            names.push_back(key.name.substr(Cutscene::folder.size()));
        }
    }
    return names;
}

void Film::follow_level() {
    if (const std::vector<std::string> all = names(); !std::ranges::contains(all, name_)) {
        name_ = all.empty() ? "" : all.front();
    }
    const Script* script = bench_.level().scripts.find(key_of(name_));
    std::string text = script != nullptr ? script->text : "";
    text += text.empty() || text.ends_with('\n') ? "" : "\n";
    if (std::exchange(text_, text) == text) {
        return;
    }
    cutscene_.reset();
    trouble_.clear();
    try {
        const std::string definition(definition_in(text));
        for (const Datum& table :
             or_throw(DataReader().tables(definition, key_of(name_).title()))) {
            cutscene_ = Cutscene::from(table);
        }
    } catch (const Failure& failure) {
        trouble_ = failure.error().headline();
    }
    if (script != nullptr && trouble_.empty() && (!cutscene_ || cutscene_->name != name_)) {
        cutscene_.reset();
        trouble_ = "This cutscene's script has been changed too much by hand. Edit it there.";
    }
}

void Film::advance(float seconds) {
    follow_level();
    if (playing_ && cutscene_) {
        const CutsceneKey* slow = cutscene_->key_at(CutsceneKey::Kind::slow, time_);
        scrub_to(time_ + seconds * (slow != nullptr ? slow->speed : 1));
        playing_ = time_ < cutscene_->seconds;
    }
}

void Film::open(const std::string& name) {
    name_ = name;
    selected_.reset();
    follow_level();
    scrub_to(0);
}

void Film::write(Cutscene cutscene, bool at_start) {
    const std::optional<CutsceneKey> chosen = selected_ && *selected_ < cutscene.keys.size()
                                                  ? std::optional(cutscene.keys[*selected_])
                                                  : std::nullopt;
    std::ranges::stable_sort(cutscene.keys, {}, &CutsceneKey::at);
    if (chosen) {
        selected_ = std::ranges::find(cutscene.keys, *chosen) - cutscene.keys.begin();
    }
    std::string text = cutscene.as_lua() + (at_start ? starting_hook(cutscene.name) : "");
    if (cutscene_) {
        // What was written around it by hand stays.
        std::string old = text_;
        if (const std::size_t hook = old.find(starting_hook(name_)); hook != std::string::npos) {
            old.erase(hook, starting_hook(name_).size());
        }
        const std::string_view definition = definition_in(old);
        text = old.replace(old.find(definition), definition.size(), text);
    }
    command::Revise revise;
    if (cutscene_ && name_ != cutscene.name) {
        revise.scripts.set(key_of(name_), std::nullopt);
    }
    revise.scripts.set(key_of(cutscene.name), Script{text});
    bench_.revise(std::move(revise));
    name_ = cutscene.name;
    follow_level();
}

void Film::make_new() {
    std::string name = "intro";
    for (int number = 2; std::ranges::contains(names(), name); ++number) {
        name = fmt::format("scene {}", number);
    }
    const bool is_first = names().empty();
    const Shot shot = view();
    cutscene_.reset();
    selected_ = 0;
    time_ = blend_seconds;
    previewing_ = false;
    write({name, 5, {{.shot = shot}}}, is_first);
}

void Film::rename(const std::string& name) {
    constexpr std::size_t longest = 40;
    if (name.empty() || name.size() > longest || std::ranges::contains(names(), name)) {
        return bench_.refuse("A cutscene needs a name of its own, of up to 40 letters.");
    }
    Cutscene renamed = cutscene_.value();
    renamed.name = name;
    write(std::move(renamed), plays_at_start());
}

void Film::remove() {
    command::Revise revise;
    revise.scripts.set(key_of(name_), std::nullopt);
    bench_.revise(std::move(revise));
    follow_level();
}

bool Film::plays_at_start() const {
    return text_.contains(starting_hook(name_));
}

void Film::set_plays_at_start(bool plays) {
    write(cutscene_.value(), plays);
}

void Film::set_length(float seconds) {
    Cutscene changed = cutscene_.value();
    const float last = changed.keys.empty() ? 0 : changed.keys.back().at;
    changed.seconds = tidied(std::clamp(seconds, std::max(last, 0.5f), Cutscene::longest));
    time_ = std::min(time_, changed.seconds);
    write(std::move(changed), plays_at_start());
}

void Film::scrub_to(float time) {
    time_ = std::clamp(time, 0.0f, cutscene_ ? cutscene_->seconds : 0);
    previewing_ = true;
}

void Film::set_playing(bool playing) {
    playing_ = playing;
    scrub_to(playing && cutscene_ && time_ >= cutscene_->seconds ? 0 : time_);
}

Shot Film::view() const {
    const Camera camera = bench_.camera.camera();
    const Shot own{glm::round(camera.eye * 100.0f) / 100.0f,
                   glm::round(camera.target * 100.0f) / 100.0f};
    return previewing_ && cutscene_ ? cutscene_->shot_at(time_, own) : own;
}

std::optional<Shot> Film::preview() const {
    return previewing_ && cutscene_ ? std::optional(view()) : std::nullopt;
}

void Film::hand_back_camera() {
    if (const std::optional<Shot> shot = preview()) {
        bench_.camera.look_from(shot->eye, shot->target);
    }
    previewing_ = playing_ = false;
}

const CutsceneKey* Film::selected() const {
    return cutscene_ && selected_ && *selected_ < cutscene_->keys.size()
               ? &cutscene_->keys[*selected_]
               : nullptr;
}

void Film::select(std::size_t index) {
    selected_ = index;
    playing_ = false;
    if (const CutsceneKey* key = selected()) {
        scrub_to(key->at + (key->kind == CutsceneKey::Kind::shot ? key->seconds : 0));
    }
}

void Film::add(CutsceneKey::Kind kind) {
    using enum CutsceneKey::Kind;
    Cutscene changed = cutscene_.value();
    if (changed.keys.size() == Cutscene::most_keys) {
        return bench_.refuse(fmt::format("A cutscene can have {} keys.", Cutscene::most_keys));
    }
    CutsceneKey key{kind, tidied(time_), kind == event ? 0.0f : kind == words ? 2.0f : 1.0f};
    key.text = kind == words    ? "Once upon a time…"
               : kind == event  ? "bang"
               : kind == prompt ? "dodge"
                                : "";
    key.speed = kind == slow ? 0.3f : 1;
    if (kind == shot) {
        // It arrives at the playhead, having set out when the shot before had arrived.
        float set_out = 0;
        for (const CutsceneKey& other : changed.keys) {
            set_out = other.kind == shot && other.at <= key.at
                          ? std::min(other.at + other.seconds, key.at)
                          : set_out;
        }
        key.seconds = tidied(key.at - set_out);
        key.at = tidied(set_out);
        key.shot = view();
    }
    changed.seconds = std::min(std::max(changed.seconds, key.at + key.seconds), Cutscene::longest);
    selected_ = changed.keys.size();
    changed.keys.push_back(std::move(key));
    write(std::move(changed), plays_at_start());
}

void Film::change(const std::function<void(CutsceneKey&)>& change) {
    if (selected() == nullptr) {
        return;
    }
    Cutscene changed = cutscene_.value();
    CutsceneKey& key = changed.keys.at(selected_.value());
    change(key);
    key.at = tidied(std::clamp(key.at, 0.0f, changed.seconds));
    key.seconds = tidied(std::clamp(key.seconds, 0.0f, Cutscene::longest));
    key.speed = tidied(std::clamp(key.speed, Cutscene::speed_range.x, Cutscene::speed_range.y));
    key.shot.fov = std::round(std::clamp(key.shot.fov, Shot::fov_range.x, Shot::fov_range.y));
    write(std::move(changed), plays_at_start());
}

void Film::remove_selected() {
    if (selected() != nullptr) {
        Cutscene changed = cutscene_.value();
        changed.keys.erase(changed.keys.begin() + static_cast<std::ptrdiff_t>(selected_.value()));
        selected_.reset();
        write(std::move(changed), plays_at_start());
    }
}

} // namespace romp::build
