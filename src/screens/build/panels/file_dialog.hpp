// Chooses a level to open, a place to save one, a folder of packs, a shared game or a picture. It
// is Romp's own and not the desktop's, so that it works on a pad.
#pragma once

#include "base/error.hpp"
#include "ui/form/form.hpp"

#include <filesystem>

namespace romp::build {

class FileDialog {
public:
    using Path = std::filesystem::path;
    enum class Purpose : std::uint8_t { open, save, packs, game, picture, new_picture };

    struct Request {
        Purpose purpose = Purpose::open;
        Path folder;
        std::string name; ///< To save under.
        /// If it fails, the dialog stays and says why.
        std::function<Result<>(const Path&)> choose;
    };

    FileDialog(ui::Form& form, Request request, bool types_at_once);

    void add(Vec2 view);
    bool is_over() const { return over_; }

private:
    struct Entry {
        std::string name;
        bool is_folder = false;
    };

    void go_to(const Path& folder);
    void add_places(Rect rect);
    void add_entries(const Rect& area);
    void add_buttons(Rect rect);
    /// What `name_` means, with an ending if it is to be saved and lacks one.
    Path named() const;
    void enter(const std::string& name);
    void choose(const Path& path);

    ui::Form& form_;
    Request request_;
    Path folder_;
    std::vector<Entry> entries_;
    std::string name_;
    std::string trouble_;
    bool over_ = false;
};

} // namespace romp::build
