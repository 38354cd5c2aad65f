#include "screens/build/panels/file_dialog.hpp"

#include "assets/image.hpp"
#include "base/os.hpp"
#include "base/text.hpp"
#include "screens/build/panels/layout.hpp"

namespace romp::build {
namespace {

namespace fs = std::filesystem;
using ui::Icon;
using Kind = ui::Control::Kind;
using Purpose = FileDialog::Purpose;

constexpr Vec2 size_dp{680, 500};
constexpr float button_gap_dp = 6;
constexpr std::size_t most_looked_at = 20'000;
constexpr std::string_view level_ending = ".romp.json";

bool writes(Purpose purpose) {
    return purpose == Purpose::save || purpose == Purpose::new_picture;
}

bool is_wanted(const fs::path& file, Purpose purpose) {
    if (purpose == Purpose::picture || purpose == Purpose::new_picture) {
        return is_picture_name(file);
    }
    const std::string ending = lower_case(file.extension().string());
    if (purpose == Purpose::game) {
        return ending == ".romp";
    }
    return purpose == Purpose::packs
               ? ending == ".zip"
               : ending == ".json" ||
                     (purpose == Purpose::open && (ending == ".yaml" || ending == ".yml"));
}

} // namespace

FileDialog::FileDialog(ui::Form& form, Request request, bool types_at_once)
    : form_(form), request_(std::move(request)), name_(request_.name) {
    form_.close_pop_up();
    go_to(request_.folder);
    if (types_at_once) {
        form_.type_in("file.name");
    } else if (writes(request_.purpose)) {
        form_.focus("file.ok");
    }
}

void FileDialog::go_to(const Path& folder) {
    std::error_code error;
    const Path whole = fs::weakly_canonical(fs::absolute(folder, error), error);
    fs::directory_iterator each(whole, error);
    trouble_ = error ? folder.string() + ": " + error.message() + "." : "";
    if (error && !folder_.empty()) {
        return;
    }
    folder_ = whole;
    entries_.clear();
    for (std::size_t seen = 0; !error && each != fs::end(each) && seen < most_looked_at;
         each.increment(error), ++seen) {
        std::error_code unreadable;
        const Entry entry{each->path().filename().string(), each->is_directory(unreadable)};
        if (!entry.name.starts_with('.') &&
            (entry.is_folder || is_wanted(entry.name, request_.purpose))) {
            entries_.push_back(entry);
        }
    }
    std::ranges::sort(entries_, {}, [](const Entry& entry) {
        return std::tuple(!entry.is_folder, lower_case(entry.name), entry.name);
    });
    form_.reveal("files", 0, 0);
    form_.focus(entries_.empty() ? "file.ok" : "file:");
}

void FileDialog::add(Vec2 view) {
    constexpr std::array titles{"Open a level",
                                "Save the level as",
                                "Choose a folder of packs",
                                "Choose a game to import",
                                "Choose a picture",
                                "Save the picture as"};
    const float gap = button_gap_dp * form_.dp();
    form_.add({Kind::veil, {{}, view}});
    const Vec2 size = glm::round(glm::min(size_dp * form_.dp(), view - 2 * gap) / 2.0f) * 2.0f;
    Rect rect = add_panel(form_, Rect::around(glm::round(view / 2.0f), size)).grown(-gap);
    form_.add({Kind::title,
               rect.cut_top(form_.row(), gap),
               {},
               titles.at(std::to_underlying(request_.purpose))});
    add_places(rect.cut_top(form_.row(), gap));
    add_buttons(rect.cut_bottom(std::max(form_.row(), 36 * form_.dp()), gap));
    if (!trouble_.empty()) {
        form_.add({.kind = Kind::note,
                   .rect = rect.cut_bottom(38 * form_.dp(), gap),
                   .text = trouble_,
                   .ink = theme::trouble});
    }
    add_entries(rect);
}

void FileDialog::add_places(Rect rect) {
    const auto add_place = [&](const char* id, Icon icon, const char* hint, const Path& folder) {
        form_.add({.kind = Kind::button,
                   .rect = rect.cut_left(1.5f * form_.row(), button_gap_dp * form_.dp()),
                   .id = id,
                   .icon = icon,
                   .hint = hint,
                   .click = [this, folder] { go_to(folder); }});
    };
    add_place("file.up", Icon::up, "The folder that holds this one", folder_.parent_path());
    add_place("file.home", Icon::home, "Your home folder", os::home_folder().value_or(folder_));
    form_.add({.kind = Kind::field,
               .rect = rect,
               .id = "file.folder",
               .text = folder_.string(),
               .icon = Icon::folder,
               .type = [this](const std::string& typed) { go_to(folder_ / typed); }});
}

void FileDialog::add_entries(const Rect& area) {
    const float top = form_.begin_scroll("files", area).low.y;
    const auto [first, last] = form_.rows_in_view(top, form_.row(), entries_.size());
    for (std::size_t index = first; index < last; ++index) {
        const Entry& entry = entries_[index];
        const float y = top + static_cast<float>(index) * form_.row();
        form_.add({.kind = Kind::row,
                   .rect = {{area.low.x, y}, {area.high.x, y + form_.row()}},
                   .id = "file:" + entry.name,
                   .text = entry.name,
                   .icon = entry.is_folder ? Icon::folder : Icon::page,
                   .lit = !name_.empty() && named() == folder_ / entry.name,
                   .ink = entry.is_folder ? theme::chosen.edge : theme::quiet_text,
                   .click = [this, entry] {
                       if (entry.is_folder) {
                           go_to(folder_ / entry.name);
                       } else {
                           enter(entry.name);
                       }
                   }});
    }
    if (entries_.empty()) {
        form_.add({.rect = Rect(area).cut_top(form_.row()), .text = "Nothing here.", .dim = true});
    }
    form_.end_scroll(top + static_cast<float>(entries_.size()) * form_.row());
}

void FileDialog::add_buttons(Rect rect) {
    const float dp = form_.dp();
    std::error_code ignored;
    const bool replaces = !name_.empty() && fs::exists(named(), ignored);
    const char* save = replaces ? "Replace" : "Save";
    const std::array labels{"Open", save, "Use this folder", "Import", "Open", save};
    const bool is_ready = !name_.empty() || request_.purpose == Purpose::packs;
    form_.add({.kind = Kind::button,
               .rect = rect.cut_right(130 * dp, button_gap_dp * dp),
               .id = "file.ok",
               .text = labels.at(std::to_underlying(request_.purpose)),
               .lit = true,
               .dim = !is_ready,
               .click = [this, is_ready] { is_ready ? choose(named()) : void(); }});
    form_.add({.kind = Kind::button,
               .rect = rect.cut_right(90 * dp, button_gap_dp * dp),
               .id = "file.cancel",
               .text = "Cancel",
               .click = [this] { over_ = true; }});
    form_.add({.kind = Kind::field,
               .rect = rect,
               .id = "file.name",
               .text = name_,
               .type = [this](const std::string& typed) { name_ = typed; },
               .types_live = true,
               .enter = [this] { enter(name_); },
               .blank = "A name or a path"});
}

FileDialog::Path FileDialog::named() const {
    const bool is_in_home = name_.starts_with("~/") && os::home_folder();
    Path path = name_.empty() ? folder_
                : is_in_home  ? *os::home_folder() / name_.substr(2)
                              : folder_ / name_;
    if (request_.purpose == Purpose::save && !lower_case(name_).ends_with(".json")) {
        path += level_ending;
    } else if (request_.purpose == Purpose::new_picture && !lower_case(name_).ends_with(".png")) {
        path += ".png";
    }
    return path;
}

void FileDialog::enter(const std::string& name) {
    name_ = name;
    std::error_code ignored;
    if (request_.purpose != Purpose::packs && fs::is_directory(folder_ / name, ignored)) {
        go_to(folder_ / name);
        name_ = request_.name;
    } else if (writes(request_.purpose) && fs::exists(named(), ignored)) {
        trouble_ = "A file has that name already. Replace writes over it.";
        form_.focus("file.ok");
    } else if (!name.empty()) {
        choose(named());
    }
}

void FileDialog::choose(const Path& path) {
    const Result<> chosen = request_.choose(path.lexically_normal());
    trouble_ = chosen ? "" : chosen.error().headline();
    over_ = chosen.has_value();
}

} // namespace romp::build
