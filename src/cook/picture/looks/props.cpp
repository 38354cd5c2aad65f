// `Subjects`: toys, and imported models that aren't creatures.
#include "assets/rigging.hpp"
#include "assets/toys/toy.hpp"
#include "cook/picture/looks/subject.hpp"
#include "world/plain_toy.hpp"

namespace romp::cook::picture {
namespace {

constexpr struct {
    float rate = 15;         ///< Frames a second, at rest and for an imported clip.
    float lively_rate = 30;  ///< For a toy's own clips, which twang.
    float longest_loop = 11; ///< In seconds, as are the next two.
    float longest_lead = 2.6f;
    float longest_clip = 12;
    float sameness = 0.004f;
    /// A toy's simpler stand-in is used as it is, if it has no more triangles than this.
    std::size_t plain_enough = 24;
} prop_tuning;

using Bones = std::vector<Mat4>;

float gap_between(const Bones& a, const Bones& b) {
    float most = 0;
    for (std::size_t bone = 0; bone < a.size(); ++bone) {
        for (int column = 0; column < 4; ++column) {
            most = std::max(most, glm::distance(a[bone][column], b[bone][column]));
        }
    }
    return most;
}

/// A toy moves by formulas, so this seeks the time after which they come round most nearly.
float loop_seconds(const std::function<Bones(float)>& at, float rate, float longest) {
    const std::array starts{at(0), at(0.37f)};
    if (gap_between(starts[0], starts[1]) + gap_between(starts[0], at(1.13f)) <
        prop_tuning.sameness) {
        return 0;
    }
    float best = 0;
    float least = INFINITY;
    for (int step = 30; static_cast<float>(step) < 120 * longest; ++step) {
        const float seconds = static_cast<float>(step) / 120;
        // A frame costs memory for each bone.
        const float cost = gap_between(starts[0], at(seconds)) +
                           gap_between(starts[1], at(seconds + 0.37f)) +
                           1e-4f * seconds * rate * static_cast<float>(starts[0].size());
        best = cost < least ? seconds : best;
        least = std::min(cost, least);
    }
    return best;
}

void add_frames(Motion& motion, const std::function<Bones(float)>& at, float from, int count) {
    for (int frame = 0; frame < count; ++frame) {
        motion.frames.push_back(at(from + static_cast<float>(frame) / motion.rate));
    }
}

/// `at` takes the seconds since it began, and plays on for `lead` before it goes round.
Motion looping(std::string name, const std::function<Bones(float)>& at, float lead, float rate) {
    const float seconds =
        loop_seconds([&](float later) { return at(lead + later); }, rate,
                     lead > 0 ? prop_tuning.longest_lead : prop_tuning.longest_loop);
    const int frames = std::max(static_cast<int>(std::lround(seconds * rate)), 1);
    Motion motion{std::move(name), {}, seconds > 0 ? static_cast<float>(frames) / seconds : rate};
    motion.loop_frame = std::lround(lead * motion.rate);
    add_frames(motion, at, 0, static_cast<int>(*motion.loop_frame) + frames);
    return motion;
}

/// Nothing if the toy has no such clip.
std::optional<Motion> clip_of(const std::string& name,
                              const std::function<Bones(const Playing&)>& pose) {
    const auto at = [&](float seconds) { return pose({name, seconds, seconds}); };
    const auto differs = [&](float seconds) {
        return gap_between(at(seconds), pose({.clock = seconds})) > prop_tuning.sameness;
    };
    if (!differs(0.03f) && !differs(0.21f) && !differs(0.9f)) {
        return std::nullopt;
    }
    if (differs(prop_tuning.longest_lead + 0.4f)) {
        return looping(name, at, prop_tuning.longest_lead, prop_tuning.lively_rate);
    }
    Motion motion{name, {}, prop_tuning.lively_rate, std::nullopt};
    int frames = static_cast<int>(prop_tuning.longest_lead * motion.rate);
    while (frames > 1 && !differs(static_cast<float>(frames - 1) / motion.rate)) {
        --frames;
    }
    add_frames(motion, at, 0, frames + 1);
    return motion;
}

std::size_t triangles_in(std::span<const Model::Part> parts) {
    std::size_t count = 0;
    for (const Model::Part& part : parts) {
        count += part.mesh.indices.size() / 3;
    }
    return count;
}

} // namespace

Subject Subjects::of(const Placement& thing, Vec3 scale, bool moves) {
    const Block& block = level_.block_of(thing);
    // A model may have a fitted rig, and be placed as a prop all the same.
    Subject subject = !block.is_creature() ? (block.imported ? model(block, thing, scale, moves)
                                                             : toy(block, thing, scale, moves))
                      : block.fitted       ? imported_creature(block, thing)
                      : block.anatomy      ? animal(block, thing)
                                           : person(thing);
    std::erase_if(subject.pieces, [](const Sculpture& piece) { return piece.triangles().empty(); });
    return subject;
}

Subject Subjects::toy(const Block& block, const Placement& thing, Vec3 scale, bool moves) const {
    const Toy made =
        block.make == Block::Make::toy
            ? *make_toy(block.model).or_else([&] { return std::optional(plain_toy(block.parts)); })
            : Toy{};
    const Mat4 scaled = Pose{}.matrix(scale);
    const Mat4 unscaled = Pose{}.matrix(1.0f / scale);
    const auto pose = [&](const Playing& playing) {
        Bones bones;
        for (const Toy::Part& part : made.parts) {
            for (int joint = 0; joint < std::max(part.model->joint_count, 1); ++joint) {
                bones.push_back(part.place ? scaled * part.place(playing, joint) * unscaled
                                           : Mat4(1));
            }
        }
        return bones;
    };
    Subject subject{.bent = pose({.clock = 0.3f})};
    const Bones rest = pose({});
    std::uint32_t bone = 0;
    std::optional<std::size_t> still_piece;
    for (const Toy::Part& part : made.parts) {
        const Model& model = *part.model;
        Sculpture::Dressing dressing{.places = Bones(std::max(model.joint_count, 1), scaled),
                                     .first_bone = bone,
                                     .glow = part.glow ? part.glow({}) : Vec3(),
                                     .paint = !part.takes_paint ? std::nullopt
                                              : thing.paint     ? thing.paint
                                                                : block.paint};
        for (Mat4& place : dressing.places) {
            place = moves ? place : rest[bone] * place;
            ++bone;
        }
        const bool is_still = !moves || !part.place;
        if (!is_still || !still_piece) {
            still_piece = is_still ? subject.pieces.size() : still_piece;
            subject.pieces.emplace_back();
        }
        const bool is_plain = !model.simple_parts.empty() &&
                              triangles_in(model.simple_parts) <= prop_tuning.plain_enough;
        (is_still ? subject.pieces[*still_piece] : subject.pieces.back())
            .add(is_plain ? model.simple_parts : model.parts, dressing);
    }
    if (moves) {
        subject.motions.push_back(looping(
            "", [&](float seconds) { return pose({.clock = seconds}); }, 0, prop_tuning.rate));
        for (const std::string& name : mentions_) {
            if (std::optional<Motion> motion = name.empty() ? std::nullopt : clip_of(name, pose)) {
                subject.motions.push_back(*std::move(motion));
            }
        }
    }
    return subject;
}

Subject Subjects::model(const Block& block, const Placement& thing, Vec3 scale, bool moves) const {
    const Mat4 scaled = Pose{}.matrix(scale);
    Subject subject{.pieces = {{}}, .motions = {{"", {{Mat4(1)}}, 1}}, .is_imported = true};
    Sculpture::Dressing dressing{.places = {scaled}, .paint = thing.paint};
    const Rigging* rigging = block.imported->rigging.get();
    if (moves && rigging != nullptr) {
        Bones sculpted = rigging->pose().joints;
        for (Mat4& joint : sculpted) {
            joint = scaled * joint;
        }
        Subjects(level_, {thing.surface.clip}).add_clips(subject, *rigging, scaled, sculpted);
        const bool is_playing = subject.motions.size() > 1;
        add_clips(subject, *rigging, scaled, sculpted);
        if (subject.motions.size() > 1) {
            subject.motions[0] =
                is_playing ? subject.motions[1] : Motion{"", {Bones(sculpted.size(), Mat4(1))}, 1};
            dressing.places = sculpted;
        }
    }
    subject.pieces[0].add((subject.motions.size() > 1 ? rigging->body : block.imported)->parts,
                          dressing);
    return subject;
}

void Subjects::add_clips(Subject& subject, const Rigging& rigging, const Mat4& before,
                         std::span<const Mat4> sculpted) const {
    for (const Clip& clip : rigging.clips) {
        if (clip.name.empty() || !mentions_.contains(clip.name)) {
            continue;
        }
        const int frames = std::max(
            static_cast<int>(std::min(clip.seconds, prop_tuning.longest_clip) * prop_tuning.rate),
            1);
        Motion motion{clip.name,
                      {},
                      clip.seconds > 0 ? static_cast<float>(frames) / clip.seconds : 1,
                      0,
                      Motion::Pace::imported};
        const auto at = [&](float seconds) {
            Bones bones = rigging.pose(&clip, seconds).joints;
            for (const auto& [bone, from] : std::views::zip(bones, sculpted)) {
                bone = std::abs(glm::determinant(from)) > 1e-18f
                           ? before * bone * glm::inverse(from)
                           : Mat4(1);
            }
            return bones;
        };
        add_frames(motion, at, 0, frames);
        subject.motions.push_back(std::move(motion));
    }
}

} // namespace romp::cook::picture
