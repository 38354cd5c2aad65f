#include "screens/notices.hpp"

#include "app/modules/level_files.hpp"
#include "app/modules/open_game.hpp"
#include "game/scripts/scripts.hpp"
#include "screens/hearing/world_sounds.hpp"
#include "screens/look/play_area.hpp"

namespace romp {
namespace {

constexpr float shown_seconds = 12;
constexpr float shown_seconds_for_script = 7;

} // namespace

void Notices::start(Modules& modules) {
    modules_ = &modules;
    log_ = &modules.log();
    display_ = &modules.get<Display>();
    picture_ = &modules.get<Picture>();
}

void Notices::after_tick(const World& world) {
    if (const std::span<const Error> errors = world.scripts().new_errors(); !errors.empty()) {
        scripts_last_ = errors.back().headline();
        is_in_a_file_ = std::ranges::any_of(
            std::views::keys(world.library().files()), [&](const ScriptKey& key) {
                return key.owner != ScriptKey::Owner::block && key.title() == errors.back().source;
            });
    }
}

void Notices::advance(float seconds) {
    seconds_left_ -= seconds;
    auto* files = modules_->find<LevelFiles>();
    if (std::string news = files != nullptr ? files->take_news() : ""; !news.empty()) {
        sentence_ = std::move(news);
        where_ = "F2 goes between Play and Build.";
        is_news_ = true;
        is_a_scripts_ = false;
        seconds_left_ = shown_seconds_for_script;
    }
    auto* game = modules_->find<OpenGame>();
    if (std::optional<OpenGame::News> news = game != nullptr ? game->take_news() : std::nullopt) {
        sentence_ = std::move(news->sentence);
        where_ = std::move(news->detail);
        is_news_ = true;
        is_a_scripts_ = false;
        seconds_left_ = shown_seconds_for_script;
    }
    if (std::exchange(errors_seen_, log_->error_count()) < errors_seen_) {
        const Error error = log_->errors().back();
        sentence_ = error.sentence;
        is_news_ = false;
        is_a_scripts_ = error.headline() == scripts_last_;
        const bool has_editor = modules_->find<Looker>() != nullptr;
        const bool is_lua = is_a_scripts_ && !error.source.ends_with("pp") && error.source != "C++";
        const char* advice = !has_editor     ? "The game goes on."
                             : !is_lua       ? "F1 shows more."
                             : is_in_a_file_ ? "The game goes on. Mend that file and save it."
                                             : "The game goes on. Look inside to mend it.";
        where_ = Error{advice, std::filesystem::path(error.source).filename().string(), error.place}
                     .headline();
        seconds_left_ = is_a_scripts_ ? shown_seconds_for_script : shown_seconds;
    }
    // Look inside shows a script's mistake on the block that made it.
    if (const auto* looker = modules_->find<Looker>();
        is_a_scripts_ && looker != nullptr && looker->opened() != nullptr) {
        seconds_left_ = 0;
    }
}

void Notices::draw_progress() const {
    const auto* files = modules_->find<LevelFiles>();
    if (files == nullptr || !files->is_opening()) {
        return;
    }
    const ToyShelf::Progress loads = modules_->get<Packs>().shelf().progress();
    const float share = loads.done < loads.total ? float(loads.done) / float(loads.total) : 0;
    Canvas& canvas = picture_->canvas();
    const float dp = display_->scale();
    const Rect card = Rect::around(display_->size() / 2.0f, Vec2(340, 92) * dp);
    canvas.shadow(card, 18 * dp, 9 * dp, 0.3f);
    canvas.box(card, 18 * dp, theme::paper);
    Rect inside = card.grown(-18 * dp);
    Rect track = inside.cut_bottom(14 * dp, 8 * dp);
    canvas.centred_text("Opening the level…", inside.centre(), 21 * dp, theme::text);
    canvas.box(track, 7 * dp, theme::action.patch);
    canvas.box(track.cut_left(glm::mix(14 * dp, track.size().x, share)), 7 * dp,
               theme::chosen.face);
}

void Notices::draw_recording() const {
    const auto* sounds = modules_->find<WorldSounds>();
    if (sounds == nullptr || !sounds->is_recording()) {
        return;
    }
    Canvas& canvas = picture_->canvas();
    const float dp = display_->scale();
    const Rect chip = Rect::around({display_->size().x / 2, 16 * dp}, Vec2(176, 26) * dp);
    canvas.box(chip, 13 * dp, theme::trouble);
    canvas.disc(chip.low + 14 * dp * Vec2(1.2f, 0.93f), 6 * dp, theme::white);
    canvas.centred_text("Recording sound", chip.centre() + Vec2(9 * dp, 0), 17 * dp, theme::white);
}

void Notices::compose() {
    draw_progress();
    draw_recording();
    if (seconds_left_ <= 0) {
        return;
    }
    Canvas& canvas = picture_->canvas();
    const Rect area = play_area(*modules_, *display_);
    const float dp = play_scale(area, *display_);
    const float opacity = progress(0, 0.5f, seconds_left_);
    // Below the hint and the actions.
    const Vec2 corner = Vec2(18, 118) * dp;
    const float width = std::min(area.size().x - 36 * dp, 580 * dp);
    const float wrap = width - 84 * dp;
    const float sentence_height = canvas.measure(sentence_, 19 * dp, wrap).y;
    const Rect card{
        corner,
        corner + Vec2(width, sentence_height + canvas.measure(where_, 15 * dp, wrap).y + 38 * dp)};

    canvas.shadow(card, 18 * dp, 9 * dp, 0.3f * opacity);
    canvas.box(card, 18 * dp, theme::paper.faded(opacity));
    const Vec2 badge = corner + Vec2(34 * dp);
    const bool is_gentle = is_a_scripts_ || is_news_;
    canvas.disc(badge, 19 * dp, (is_gentle ? theme::chosen.face : theme::trouble).faded(opacity));
    canvas.centred_text(is_a_scripts_ ? "?" : "!", badge, 28 * dp,
                        (is_gentle ? theme::text : theme::white).faded(opacity));
    const Vec2 start = corner + Vec2(66, 16) * dp;
    canvas.text(sentence_, start, 19 * dp, theme::text.faded(opacity), wrap);
    canvas.text(where_, start + Vec2(0, sentence_height + 6 * dp), 15 * dp,
                theme::text.faded(0.65f * opacity), wrap);
}

} // namespace romp
