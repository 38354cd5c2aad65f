// `Inspector`: whether a rigged model is alive, which of its bones jiggle, and a creature's pose.
#include "assets/jiggle/chain_names.hpp"
#include "assets/jiggle/imported_chains.hpp"
#include "motion/posing.hpp"
#include "screens/build/panels/inspector.hpp"
#include "screens/build/panels/property_row.hpp"
#include "screens/build/placements.hpp"
#include "ui/form/draw_form.hpp"
#include "ui/form/pop_ups.hpp"

namespace romp::build {
namespace {

/// "Left forearm".
std::string label_of_bone(std::string name) {
    std::ranges::replace(name, '_', ' ');
    name.front() = static_cast<char>(name.front() - 'a' + 'A');
    return name;
}

/// Choosing a bone makes it jiggle on every selected thing of the leader's model, or stop.
std::vector<ui::MenuItem> jiggle_choices(Workbench& bench, const Rigging& rigging,
                                         const std::string& asset, const std::string& chosen) {
    std::vector<ui::MenuItem> items;
    for (const std::string& name : chain_starts(rigging)) {
        const bool is_chosen = is_in_list(chosen, name);
        const auto choose = [&bench, asset, name, is_chosen] {
            bench.change_selected([&](Placement& each) {
                if (each.asset == asset) {
                    Jiggle jiggle = each.jiggle.value_or(Jiggle{});
                    jiggle.bones = list_with(jiggle.bones, name, !is_chosen);
                    each.jiggle = std::move(jiggle);
                }
            });
        };
        items.push_back({.label = name, .choose = choose, .lit = is_chosen});
    }
    return items;
}

} // namespace

void Inspector::add_rig(Rect& sheet, const Placement& leader) {
    const Block& block = block_of(bench_.world(), leader);
    const auto add_note = [&](const std::string& text) {
        form_.add({.kind = ui::Control::Kind::note,
                   .rect = sheet.cut_top(ui::note_height(text, sheet.size().x, form_.dp())),
                   .text = text,
                   .ink = theme::trouble});
    };
    if (!block.rig_problem.empty()) {
        add_note(block.rig_problem + " So it can't be brought to life.");
    }
    if (block.imported && block.imported->rigging) {
        const std::string chosen = leader.jiggle.value_or(Jiggle{}).bones;
        const auto open_list = [this, model = block.imported, asset = leader.asset, chosen] {
            ui::open_menu(form_, jiggle_choices(bench_, *model->rigging, asset, chosen));
        };
        add_button_row(sheet, "Loose bones",
                       {.kind = ui::Control::Kind::choice,
                        .id = "loose_bones",
                        .text = chosen.empty() ? std::string("By name") : chosen,
                        .hint = "Chooses bones that jiggle, besides ears, tails and the like",
                        .click = open_list});
    }
    if (leader.asset.empty() || (!block.fitted && !block.is_creature())) {
        return;
    }
    const ToyShelf::Loading loading =
        bench_.packs.shelf().want(leader.asset, bench_.level().settings.packs);
    if (!block.fitted && loading.state != ToyShelf::Loading::State::loading) {
        add_note("This stands in for " + leader.asset + ". " +
                 (loading.block ? loading.block->rig_problem : loading.reason));
    }
    if (!block.fitted || !loading.creature) {
        return;
    }
    const auto flip = [this, asset = leader.asset,
                       to = block.is_creature() ? std::string(model_id) : loading.creature->id] {
        bench_.change_selected([&](Placement& each) {
            if (each.asset == asset) {
                each.block = to;
                each.size.reset();
            }
        });
    };
    add_button_row(sheet, "Alive",
                   {.kind = ui::Control::Kind::check,
                    .id = "alive",
                    .hint = "A creature at life size, or a still model at its own",
                    .lit = block.is_creature(),
                    .click = flip});
}

void Inspector::add_bones(Rect& sheet, const Placement& leader) {
    const Creature* creature = bench_.world().creatures().find(bench_.selection.leader());
    if (creature == nullptr || !add_heading(sheet, "bones", "Bones", nullptr)) {
        bench_.bone.reset();
        return;
    }
    const std::vector<std::string> names = bone_names(*creature->rig);
    if (bench_.bone.value_or(names.size()) >= names.size()) {
        bench_.bone = creature->rig->head;
    }
    const std::string& name = names[bench_.bone.value()];
    const auto open_list = [this, names] {
        std::vector<ui::MenuItem> items;
        items.reserve(names.size());
        for (std::size_t bone = 0; bone < names.size(); ++bone) {
            items.push_back({.label = label_of_bone(names[bone]),
                             .choose = [this, bone] { bench_.bone = bone; },
                             .lit = bench_.bone == bone});
        }
        ui::open_menu(form_, std::move(items));
    };
    add_button_row(sheet, "Bone",
                   {.kind = ui::Control::Kind::choice,
                    .id = "bones.bone",
                    .text = label_of_bone(name),
                    .click = open_list});

    PropertyRow turn{.id = "bones.turn",
                     .field = BoneTurn::turn_field,
                     .kind = PropertyKind::vector,
                     .values = {leader.turn_of(name)}};
    turn.change = [this, name](const PropertyRow::Change& change) {
        bench_.change_selected([&](Placement& each) {
            if (block_of(bench_.world(), each).is_creature()) {
                each.turn_bone(name, std::get<Vec3>(change(each.turn_of(name))));
            }
        });
    };
    turn.refuse = [this](std::string sentence) { bench_.refuse(std::move(sentence)); };
    add_property_row(form_, sheet.cut_top(form_.row()), turn);
    add_button_row(
        sheet, "",
        {.kind = ui::Control::Kind::button,
         .id = "bones.reset",
         .text = "Stand at ease",
         .icon = ui::Icon::undo,
         .hint = "Turns every bone back",
         .dim = leader.bones.empty(),
         .click = [this] { bench_.change_selected([](Placement& each) { each.bones.clear(); }); }});
}

} // namespace romp::build
