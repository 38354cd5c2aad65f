// The cutscene that is open in Build, and where its playhead is. It is one of the level's scripts,
// so each change is an edit like any other: saved with the level, and undone with Undo.
#pragma once

#include "game/round/cutscene.hpp"
#include "screens/build/workbench.hpp"

namespace romp::build {

class Film {
public:
    explicit Film(Workbench& bench) : bench_(bench) {}

    /// Reads the script again if it has changed, and moves the playhead on.
    void advance(float seconds);
    void follow_level();

    std::vector<std::string> names() const;
    /// Null when the level has none, or its script can't be read.
    const Cutscene* cutscene() const { return cutscene_ ? &*cutscene_ : nullptr; }
    const std::string& trouble() const { return trouble_; }
    void open(const std::string& name);
    /// With a first shot, from where the camera is.
    void make_new();
    void rename(const std::string& name);
    void remove();
    bool plays_at_start() const;
    void set_plays_at_start(bool plays);
    void set_length(float seconds);

    float time() const { return time_; }
    /// The camera shows that moment, until the player moves it.
    void scrub_to(float time);
    bool is_playing() const { return playing_; }
    void set_playing(bool playing);
    /// What the playhead sees, while it has the camera.
    std::optional<Shot> preview() const;
    /// Build's own camera takes over from there.
    void hand_back_camera();

    /// Null when none is.
    const CutsceneKey* selected() const;
    void select(std::size_t index);
    /// At the playhead.
    void add(CutsceneKey::Kind kind);
    void change(const std::function<void(CutsceneKey&)>& change);
    void remove_selected();
    Shot view() const;
    void refuse(std::string sentence) { bench_.refuse(std::move(sentence)); }

private:
    static ScriptKey key_of(const std::string& name);
    /// Keeps its keys in order, with the same one selected.
    void write(Cutscene cutscene, bool at_start);

    Workbench& bench_;
    std::string name_;
    std::string text_;
    std::optional<Cutscene> cutscene_;
    std::string trouble_;
    std::optional<std::size_t> selected_;
    float time_ = 0;
    bool playing_ = false;
    bool previewing_ = false;
};

} // namespace romp::build
