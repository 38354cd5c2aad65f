// The timeline: a cutscene's keys on their tracks, a playhead to scrub, and the fields of the key
// that is selected.
#pragma once

#include "screens/build/film/film.hpp"
#include "ui/form/form.hpp"

namespace romp::build {

class FilmPanel {
public:
    FilmPanel(Film& film, ui::Form& form) : film_(film), form_(form) {}

    void add(const Rect& panel);
    /// What the player would read at the playhead, along the bottom of `world`.
    void add_captions(const Rect& world);

private:
    void add_header(Rect rect);
    void add_tracks(Rect rect);
    void add_fields(Rect rect);
    void open_list();
    void open_easings();
    /// Cuts a labelled place off the left of `rect`. Widths are in dp.
    Rect labelled(Rect& rect, std::string_view label, float width);
    void add_number(Rect place, std::string_view id, float value, float step,
                    const std::function<void(float)>& set);
    void add_text(Rect place, std::string_view id, const std::string& text, std::size_t longest,
                  std::string CutsceneKey::* member);
    void add_button(Rect place, std::string_view id, std::string text, ui::Icon icon,
                    std::string hint, std::function<void()> click, bool lit = false);

    Film& film_;
    ui::Form& form_;
    float unit_ = 1; ///< Pixels to a dp of width, which is less in a narrow panel.
    /// Of the key that is being dragged, which keeps its id as it passes others.
    std::optional<std::size_t> dragged_id_;
};

} // namespace romp::build
