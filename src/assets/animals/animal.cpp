#include "assets/animals/animal.hpp"

#include "assets/animals/kinds.hpp"
#include "assets/toys/physique.hpp"

#include <ranges>

namespace romp {
namespace {

struct AnimalKind {
    std::string_view name;
    void (*carve)(animals::Carving&);
};

constexpr auto animal_kinds = std::to_array<AnimalKind>({{"dog", animals::dog},
                                                         {"sheep", animals::sheep},
                                                         {"cow", animals::cow},
                                                         {"pig", animals::pig},
                                                         {"horse", animals::horse},
                                                         {"chicken", animals::chicken},
                                                         {"spider", animals::spider},
                                                         {"beetle", animals::beetle}});

} // namespace

Animal Animal::make(std::string_view model, const Anatomy& anatomy) {
    using animals::Carving;
    const auto* kind = std::ranges::find(animal_kinds, model, &AnimalKind::name);
    const auto carve = kind != animal_kinds.end() ? kind->carve : animals::made_up;
    Carving full(anatomy, Carving::Detail::full);
    Carving simple(anatomy, Carving::Detail::simple);
    carve(full);
    carve(simple);

    const auto joints = static_cast<int>(anatomy.bones.size() + full.flaps.size());
    const auto layer = [&](sculpt::Piece Carving::* piece, const Material& material) {
        return sculpt::finish({(full.*piece).part(material)}, {(simple.*piece).part(material)},
                              joints);
    };
    return {.coat = layer(&Carving::coat, full.finish),
            .markings = layer(&Carving::markings, full.finish),
            .trimmings = layer(&Carving::trimmings, paints::varnish()),
            .flaps = full.flaps,
            .jiggle = std::make_shared<const JiggleRig>(full.jiggle_rig()),
            .colourings = full.colourings,
            .face = PersonFace::make(full.face),
            .head = anatomy.head(),
            .face_at_rest = full.head_space() * Pose{}.matrix(Vec3(1 / person_head_radius))};
}

std::vector<std::string_view> animal_names() {
    return {std::from_range, animal_kinds | std::views::transform(&AnimalKind::name)};
}

} // namespace romp
