#include "screens/shell/games/share_page.hpp"

#include "app/modules/level_files.hpp"
#include "app/modules/open_game.hpp"
#include "app/modules/picture.hpp"
#include "base/os.hpp"
#include "base/snapshot.hpp"
#include "base/text.hpp"
#include "screens/play/play_screen.hpp"
#include "screens/shell/draw/painter.hpp"
#include "ship/archive.hpp"
#include "ship/folders.hpp"
#include "ship/linux/export.hpp"

namespace romp::menu {
namespace {

constexpr glm::ivec2 banner_pixels{640, 360};
constexpr std::size_t longest_title = 60;

} // namespace

SharePage::SharePage(Host& host, std::optional<Game> game) : Page(host), game_(std::move(game)) {
    Modules& modules = host.modules();
    auto& open = modules.get<OpenGame>();
    auto& files = modules.get<LevelFiles>();
    if (!game_ && open.game() != nullptr) {
        game_ = *open.game();
        // What a friend gets is what is on the screen.
        if (open.role() == OpenGame::Role::editing && !open.save()) {
            trouble_ = "This level isn't saved in the game, so its changes aren't shared.";
        }
    }
    is_level_ = !game_;
    is_naming_ = is_level_ && files.file().empty();
    name_it(game_        ? game_->manifest.title
            : is_naming_ ? GameShelf::of_user().title_for(modules.get<Simulation>().world().level())
                         : files.title());
    first_title_ = title_;
    focus_ = "done";
}

void SharePage::name_it(std::string title) {
    title_ = std::move(title);
    folder_ = tidy_path(os::home_folder().value_or(".") / "Romp games" / file_name_for(title_));
    replaces_ = is_there(folder_) || GameShelf::of_user().has_wrapped(title_);
}

std::vector<std::filesystem::path> SharePage::packs() const {
    return host_.modules().get<Packs>().shelf().looked_in() |
           std::views::filter([](const ToyShelf::Source& each) { return each.models > 0; }) |
           std::views::transform(&ToyShelf::Source::path) | std::ranges::to<std::vector>();
}

void SharePage::after_composing() {
    if (is_level_ && !banner_) {
        take_banner();
    }
    if (!is_naming_ && !std::exchange(has_started_, true)) {
        game_ ? pack(*game_) : wrap_level();
        host_.waits() ? errands_.finish() : void();
    }
}

void SharePage::take_banner() {
    const Modules& modules = host_.modules();
    auto* picture = modules.find<Picture>();
    if (picture == nullptr) {
        return;
    }
    DrawList scene = picture->list();
    // At the end of a round the level is behind the walker, so it is shown as its maker saw it.
    if (const auto* play = modules.find<PlayScreen>();
        play != nullptr && modules.get<Simulation>().world().systems().rules.is_over()) {
        scene.camera = play->flying_camera();
    }
    scene.camera.shift = {};
    scene.grid_step.reset();
    scene.brightness = 1;
    banner_ = std::make_shared<Image>(
        picture->renderer().capture(scene, nullptr, banner_pixels.x, banner_pixels.y));
}

void SharePage::wrap_level() {
    LevelToShare shared{.level = host_.modules().get<Simulation>().world().level(),
                        .title = title_,
                        .packs = packs()};
    if (banner_) {
        shared.banner = *banner_;
    }
    errands_.send([this, level = std::move(shared)](const std::stop_token&) -> Errands::Delivery {
        const GameShelf shelf = GameShelf::of_user();
        const Result<Game> game = shelf.wrap(level);
        game ? shelf.remember(game->folder) : void();
        return
            [this, game] { wrapped_ = game.transform([this](const Game& made) { pack(made); }); };
    });
}

void SharePage::pack(const Game& game) {
    const std::string name = folder_.filename().string();
    errands_.send(
        [this, game, file = folder_ / (name + ".romp"), from = packs()](const std::stop_token&) {
            return [this, made = write_archive(game, file, from)] { archived_ = made; };
        });
    errands_.send([this, game, folder = folder_ / (name + "-linux"),
                   from = packs()](const std::stop_token& stop) {
        return [this, made = export_linux(game, folder, from, stop)] {
            exported_ = made.transform([](const auto&) {});
            host_.sound(made ? Cue::fanfare : Cue::bonk);
        };
    });
}

bool SharePage::react(const InputFrame& /*input*/, float /*seconds*/) {
    errands_.deliver();
    return false;
}

void SharePage::list() {
    const bool is_busy = !has_started_ || errands_.pending() > 0;
    const bool has_any = (archived_ && *archived_) || (exported_ && *exported_);
    Rect paper =
        sheet_
            .add_board(sheet_.is_upright() ? Vec2(680, 800) : Vec2(1000, 480), going_back(),
                       is_naming_ ? "Share your game"
                       : is_busy  ? "Wrapping it up…"
                       : has_any  ? "Ready to share!"
                                  : "It can't be shared",
                       "gift")
            .paper;
    if (is_naming_) {
        return list_naming(paper);
    }
    sheet_.add_row(paper.cut_bottom(sheet_.target(), 1.5f * sheet_.gap()),
                   {{.id = "folder",
                     .text = "Open the folder",
                     .icon = ui::Icon::folder,
                     .colours = tints::sand,
                     .dim = !has_any,
                     .click =
                         [this] {
                             const bool has_desktop =
                                 host_.modules().get<Display>().window() != nullptr;
                             trouble_ = has_desktop && show_folder(folder_)
                                            ? ""
                                            : "No file manager could be started.";
                         }},
                    {.id = "done",
                     .text = is_busy ? "Stop" : "Done",
                     .icon = is_busy ? ui::Icon::cross : ui::Icon::tick,
                     .colours = is_busy ? tints::peach : tints::go,
                     .click = going_back()}});
    list_cover(paper);
    sheet_.add_list("steps", paper, [&](Rect& rest) {
        if (is_level_) {
            list_step(rest, "A game, in My games", wrapped_);
        }
        if (!wrapped_ || *wrapped_) {
            list_step(rest, "A file for friends who have Romp", archived_);
            list_step(rest, "A program for any Linux computer", exported_);
        }
        rest.cut_top(sheet_.gap());
        has_any ? sheet_.add_note(rest, "They are in " + folder_.string()) : void();
        trouble_.empty() ? void() : sheet_.add_note(rest, trouble_, theme::trouble);
    });
}

void SharePage::list_cover(Rect& paper) {
    const float dp = sheet_.dp();
    Rect cover = sheet_.is_upright() ? paper.cut_top(0.5f * paper.size().y, 2 * sheet_.gap())
                                     : paper.cut_left(0.42f * paper.size().x, 2 * sheet_.gap());
    const float width = std::min(cover.size().x, (cover.size().y - 46 * dp) * 16 / 9);
    Widget card{.kind = Widget::Kind::card,
                .rect = Rect::around(cover.centre(), {width, width * 9 / 16 + 46 * dp}),
                .text = title_,
                .art = "gift",
                .colours = tints::rose};
    if (banner_) {
        card.banner = {
            fmt::format("share {:x}", hash_of(std::as_bytes(std::span(banner_->rgba).last(8192)))),
            [image = banner_] { return *image; }};
    } else if (game_ && !game_->manifest.banner.empty() && stays_inside(game_->manifest.banner)) {
        const std::filesystem::path file = game_->folder / game_->manifest.banner;
        card.banner = {file.string(), [file] { return load_image(file); }};
    }
    sheet_.add(std::move(card));
}

void SharePage::list_naming(Rect paper) {
    sheet_.add_row(paper.cut_bottom(sheet_.target(), 1.5f * sheet_.gap()),
                   {{.id = "done",
                     .text = "Wrap it up!",
                     .icon = ui::Icon::tick,
                     .colours = tints::go,
                     .click = [this] { is_naming_ = false; }}});
    list_cover(paper);
    paper.cut_top(0.15f * paper.size().y);
    sheet_.add_note(paper, "What is your game called?");
    sheet_.add({.kind = Widget::Kind::field,
                .rect = paper.cut_top(1.2f * sheet_.target(), sheet_.gap()),
                .id = "name",
                .text = title_,
                .type =
                    [this](const std::string& typed) {
                        const std::string title = plain_line(typed, longest_title);
                        name_it(title.empty() ? first_title_ : title);
                    },
                // So that the warning below is seen before the button is pressed.
                .types_live = true});
    if (replaces_) {
        sheet_.add_note(paper, "It will take the place of the one that you shared by this name.");
    }
}

void SharePage::list_step(Rect& rest, std::string words, const Outcome& outcome) {
    const bool has_failed = outcome && !*outcome;
    const Rect row = rest.cut_top(sheet_.target(), sheet_.gap() / 2);
    sheet_.add({.kind = Widget::Kind::plate,
                .rect = row,
                .text = std::move(words),
                .icon = !outcome     ? ui::Icon::none
                        : has_failed ? ui::Icon::cross
                                     : ui::Icon::tick,
                .colours = !outcome     ? theme::action
                           : has_failed ? tints::peach
                                        : tints::leaf});
    if (!outcome) {
        sheet_.add({.rect = Rect(row).cut_right(row.size().y),
                    .draw = [](Painter& painter, const Rect& rect) { painter.spinner(rect); }});
    } else if (has_failed) {
        sheet_.add_note(rest, outcome->error().headline(), theme::trouble);
    }
}

} // namespace romp::menu
