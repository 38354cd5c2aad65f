#include "screens/matter/worn_props.hpp"

#include "assets/sculpt.hpp"
#include "assets/toys/heaps.hpp"
#include "base/colour.hpp"
#include "game/matter/debris.hpp"
#include "matter/deforming.hpp"
#include "matter/pitting.hpp"

namespace romp {
namespace {

constexpr struct {
    Vec3 embers{1.9f, 0.36f, 0.005f};
    /// By this share of its slump, a prop has gone under its own heap.
    float sunk_at = 0.97f;
} wear_look;

/// How each substance looks on a prop that was made of another.
struct Coat {
    std::uint32_t colour;
    float roughness;
    float metal = 0;
    float opacity = 1;
};

constexpr std::array<Coat, substance_names.size()> coats{{{0xd9964e, 0.55f},
                                                          {0xa9aeb8, 0.95f},
                                                          {0xc4ccd8, 0.32f, 0.85f},
                                                          {0x9fe0ff, 0.08f, 0, 0.62f},
                                                          {0xe8483c, 0.75f},
                                                          {0x8a5c38, 1},
                                                          {0x36b6e8, 0.25f},
                                                          {0xf2f0ff, 0.12f},
                                                          {0xbfe6ff, 0.15f, 0, 0.75f},
                                                          {0xf0cc58, 1},
                                                          {0xc484e0, 1}}};

ModelRef joined(const Fracture& fracture, Cells cells) {
    std::vector<Model::Part> parts;
    for_each_cell(cells, [&](std::size_t cell) {
        for (const ModelRef& model : {fracture.cells[cell].outside, fracture.cells[cell].inside}) {
            if (model) {
                parts.append_range(model->parts);
            }
        }
    });
    return sculpt::finish(std::move(parts));
}

ModelRef parts_of(const Model& model, bool that_take_paint) {
    std::vector<Model::Part> parts;
    std::ranges::copy_if(model.parts, std::back_inserter(parts), [&](const Model::Part& part) {
        return part.material.takes_paint == that_take_paint;
    });
    return sculpt::finish(std::move(parts), {}, model.joint_count);
}

float flicker(float seconds, const Mat4& placed) {
    const float phase = 7 * (placed[3].x + placed[3].z);
    return 0.85f + 0.1f * sine(9 * seconds + phase) + 0.05f * sine(23 * seconds);
}

} // namespace

WornProps::WornProps() : puddle_(puddle_model()), ash_(ash_model()) {}

std::shared_ptr<const WornProps::Form> WornProps::form_of(const Block& block,
                                                          const Thing::Look& look) {
    if (!look.wear || (!look.wear->is_ruined() && look.wear->dents.empty()) ||
        block.is_creature()) {
        return nullptr;
    }
    Wear shape{look.wear->cut, look.wear->cells, look.wear->dents, look.wear->slump};
    if (shape.slump) {
        shape.slump->share = 0;
    }
    const Original original = Original::of(block, look);
    SnapshotWriter description;
    description.write(shape);

    constexpr std::size_t tolerated = 500;
    if (forms_.size() > 2 * forms_in_use_ + tolerated) {
        std::erase_if(forms_, [](const auto& each) { return each.second.use_count() == 1; });
        forms_in_use_ = forms_.size();
    }
    std::shared_ptr<const Form>& form = forms_[hash_of(description.bytes(), original.key())];
    if (!form) {
        form = std::make_shared<const Form>(make_form(original, shape));
    }
    return form;
}

WornProps::Form WornProps::make_form(const Original& original, const Wear& wear) const {
    const Fractures::Whole whole = fractures_->whole(original);
    Form form{.model = whole.model,
              .source = original.model,
              .bounds = whole.model->bounds,
              .colour = whole.colour};
    if (wear.cut) {
        form.fracture = fractures_->cut(original, *wear.cut);
        const Cells cells = wear.cells & form.fracture->all();
        form.bounds = form.fracture->bounds_of(cells);
        form.model = wear.slump || !wear.dents.empty() ? joined(*form.fracture, cells) : nullptr;
    }
    if (!wear.dents.empty()) {
        form.model = dented(*form.model, wear.dents);
        form.bounds = form.model->bounds;
    }
    if (wear.slump && !wear.slump->pits.empty()) {
        form.model = pitted(*form.model, *wear.slump);
    }
    if (wear.slump) {
        form.model = able_to_sag(*form.model, *wear.slump);
    }
    if (form.model) {
        form.trim = parts_of(*form.model, false);
        form.model = parts_of(*form.model, true);
    }
    return form;
}

void WornProps::draw(DrawList& list, const Form& form, const Thing::Look& look,
                     Instance like) const {
    const Wear& wear = *look.wear;
    if (wear.fading_since) {
        const float left = eased(seconds_in(Debris::fade_ticks - 1), 0,
                                 list.seconds - seconds_in(*wear.fading_since));
        like.transform *= Pose{form.bounds.centre() * (1 - left)}.matrix(Vec3(left));
    }
    if (wear.slump) {
        if (wear.slump->share >= wear_look.sunk_at) {
            return;
        }
        const Sinking sinking(*wear.slump);
        like.transform *= sinking.squash;
        like.first_joint = static_cast<std::uint32_t>(list.joints.size());
        like.first_weight = static_cast<std::uint32_t>(list.weights.size());
        list.joints.push_back(like.transform);
        list.weights.push_back(sinking.sag);
    }
    const auto add = [&](const ModelRef& model, bool takes_paint) {
        if (model && !model->parts.empty()) {
            list.instances.push_back(like);
            list.instances.back().model = model.get();
            list.instances.back().paint *= takes_paint ? 1.0f : 0.0f;
        }
    };
    if (form.model) {
        add(form.model, true);
        add(form.trim, false);
        return;
    }
    for_each_cell(wear.cells & form.fracture->all(), [&](std::size_t cell) {
        add(form.fracture->cells[cell].outside, true);
        add(form.fracture->cells[cell].inside, look.remade && !wear.cut->inside);
    });
}

void WornProps::draw_heap(DrawList& list, const Form& form, const Thing::Look& look,
                          Substance substance, const Mat4& placed) const {
    const Wear& wear = *look.wear;
    if (!wear.slump || wear.slump->share == 0) {
        return;
    }
    Vec3 size = Sinking(*wear.slump).heap_size;
    if (wear.fading_since) {
        size *= eased(seconds_in(Debris::fade_ticks - 1), 0,
                      list.seconds - seconds_in(*wear.fading_since));
    }
    Instance heap{.transform = placed * wear.slump->frame.matrix(size)};
    if (wear.slump->to_ash) {
        heap.model = ash_.get();
        heap.glow = wear_look.embers * (wear.glow * flicker(list.seconds, placed));
        heap.finish.charred = 0.8f * wear.glow;
    } else {
        heap.model = puddle_.get();
        heap.tint = coat_of(look).value_or(form.colour);
        heap.finish.molten = wear.glow;
        if (substance == Substance::metal) {
            heap.finish.metal = 0.35f;
        }
        if (substance == Substance::ice) {
            heap.tint = rgb(0x6cc4f5);
        }
        if (substance == Substance::ice || substance == Substance::glass) {
            heap.finish.opacity = 0.8f;
        }
    }
    list.instances.push_back(std::move(heap));
}

std::optional<Vec3> coat_of(const Thing::Look& look) {
    if (look.paint || !look.remade) {
        return look.paint;
    }
    return rgb(coats.at(std::to_underlying(*look.remade)).colour);
}

void show_wear(DrawList& list, std::size_t first, const Block& block, const Thing::Look& look) {
    if (!look.remade && !look.wear) {
        return;
    }
    for (Instance& instance : std::span(list.instances).subspan(first)) {
        Finish& finish = instance.finish;
        if (look.remade) {
            const Coat& coat = coats.at(std::to_underlying(*look.remade));
            finish.roughness = finish.roughness.value_or(coat.roughness);
            finish.metal = finish.metal.value_or(coat.metal);
            finish.opacity = coat.opacity;
        }
        if (!look.wear) {
            continue;
        }
        const Wear& wear = *look.wear;
        if (block.is_creature()) {
            instance.tint *= block.kind == Block::Kind::animal ? 1 - wear.charred : 1;
        } else if (wear.charred > 0) {
            finish.charred = std::max(wear.charred, 0.01f);
            instance.glow += wear_look.embers * (std::max(wear.glow, 0.7f * wear.flames) *
                                                 flicker(list.seconds, instance.transform));
        } else {
            finish.molten = wear.glow;
        }
    }
}

} // namespace romp
