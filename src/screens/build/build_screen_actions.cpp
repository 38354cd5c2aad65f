// `BuildScreen`: what each key and button asks for.
#include "screens/build/build_screen.hpp"
#include "screens/build/deeds.hpp"
#include "screens/build/tools/carry_tool.hpp"

namespace romp {

using Purpose = build::FileDialog::Purpose;

void BuildScreen::act(Action action) {
    build::Workbench& bench = desk_->bench;
    // What the press began on may not be there afterwards.
    drop_drag();
    if (action == Action::close) {
        return back_out();
    }
    if (desk_->dialog || desk_->form.has_pop_up()) {
        return;
    }
    if (action == Action::turn_on || action == Action::turn_back) {
        return turn(bench, action == Action::turn_on ? 1 : -1);
    }
    if (tool().is_mid_edit() || desk_->form.has_press() || act_on_selection(action)) {
        return;
    }
    switch (action) {
    case Action::build:
        return modes_->switch_to(Mode::play);
    case Action::undo:
        return bench.obey(command::Undo{});
    case Action::redo:
        return bench.obey(command::Redo{});
    case Action::next_gizmo:
        return next_gizmo(bench);
    case Action::throw_ball:
        return throw_ball(bench, aim_at(pixel_));
    case Action::save:
        return save();
    case Action::save_as:
        return ask_for_file(Purpose::save);
    case Action::open:
        return ask_for_file(Purpose::open);
    case Action::search:
        desk_->panes.browser = true;
        desk_->panes.only = build::Panes::Pane::browser;
        return desk_->form.type_in("models.find");
    case Action::to_panels:
        return desk_->form.focus(layout_.film                             ? "film."
                                 : desk_->panes.land && layout_.inspector ? "land."
                                 : layout_.browser                        ? "model:"
                                                                          : "play");
    default:
        return;
    }
}

bool BuildScreen::act_on_selection(Action action) {
    build::Workbench& bench = desk_->bench;
    switch (action) {
    case Action::select_all:
        select_all(bench);
        break;
    case Action::copy:
    case Action::cut:
        if (const std::string text = copy(bench); !text.empty()) {
            controls_->clipboard().set_text(text);
            action == Action::cut ? remove_selected(bench) : void();
        }
        break;
    case Action::paste:
        paste(bench, controls_->clipboard().text(), aim_at(pixel_));
        break;
    case Action::remove:
        remove_selected(bench);
        break;
    case Action::duplicate:
        duplicate(bench);
        break;
    case Action::carry:
        if (has_selection(bench)) {
            bench.take_up(std::make_unique<build::CarryTool>(bench));
        }
        break;
    case Action::group:
        group(bench);
        break;
    case Action::frame:
        frame(bench);
        break;
    case Action::topple:
        topple(bench);
        break;
    case Action::breakable:
        flip_breakable(bench);
        break;
    default:
        return false;
    }
    return true;
}

// Each press leaves one thing behind, the innermost first.
void BuildScreen::back_out() {
    build::Workbench& bench = desk_->bench;
    if (desk_->dialog) {
        desk_->dialog.reset();
    } else if (desk_->form.has_press()) {
        desk_->form.put_down();
        bench.abandon();
    } else if (controls_->frame().device == Device::pad && desk_->form.covers(pixel_)) {
        controls_->guide_ring(last_in_world_.value_or(layout_.world.centre()));
    } else if (bench.is_trying()) {
        bench.stop_trying();
    } else if (bench.tool() != nullptr) {
        bench.take_up(nullptr);
    } else {
        bench.selection.set({});
    }
}

void BuildScreen::save() {
    if (!files_->can_save_in_place() || !modules_->get<Simulation>().decides()) {
        return ask_for_file(Purpose::save);
    }
    if (const Result<> saved = files_->save_as(files_->file())) {
        desk_->bench.say("Saved " + files_->file().filename().string() + ".");
    } else {
        modules_->log().error(saved.error());
    }
}

void BuildScreen::ask_for_file(Purpose purpose) {
    if (purpose != Purpose::packs && !modules_->get<Simulation>().decides()) {
        return desk_->bench.refuse("Only the host can save or open a level.");
    }
    build::FileDialog::Request request{purpose, files_->folder()};
    if (purpose == Purpose::save) {
        request.name = files_->title();
        request.choose = [this](const std::filesystem::path& path) {
            return files_->save_as(path).transform(
                [&] { desk_->bench.say("Saved " + path.filename().string() + "."); });
        };
    } else if (purpose == Purpose::open) {
        request.choose = [this](const std::filesystem::path& path) {
            files_->open({path});
            return Result<>();
        };
    } else {
        request.folder = desk_->bench.packs.usual_folder();
        request.choose = [this](const std::filesystem::path& path) {
            return desk_->bench.packs.add(path);
        };
    }
    open_dialog(std::move(request));
}

void BuildScreen::open_dialog(build::FileDialog::Request request) {
    desk_->bench.take_up(nullptr);
    desk_->dialog.emplace(desk_->form, std::move(request),
                          controls_->frame().device == Device::mouse);
}

} // namespace romp
