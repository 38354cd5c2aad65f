#include "game/round/cutscene.hpp"

#include "base/text.hpp"
#include "game/scripts/fields.hpp"
#include "world/level.hpp"

namespace romp {
namespace {

using KeyKind = CutsceneKey::Kind;

template <class T>
T needed(Fields& fields, std::string_view key, std::optional<T> value) {
    if (!value) {
        fields.must_be(key, "given");
    }
    return *std::move(value);
}

void read_shot(Fields& fields, CutsceneKey& key) {
    key.shot.eye = needed(fields, "eye", fields.vector("eye", -Level::reach, Level::reach));
    key.shot.target =
        needed(fields, "target", fields.vector("target", -Level::reach, Level::reach));
    key.shot.fov = fields.number("fov", Shot::fov_range.x, Shot::fov_range.y).value_or(Shot{}.fov);
    key.easing = fields.choice<Easing>("ease", easing_names).value_or(key.easing);
}

CutsceneKey key_from(const Datum& table, std::size_t number) {
    Fields fields(table, fmt::format("key {} of the cutscene", number));
    CutsceneKey key{needed(fields, "kind", fields.choice<KeyKind>("kind", CutsceneKey::kind_names)),
                    fields.number("at", 0, Cutscene::longest).value_or(0)};
    if (key.kind != KeyKind::event) {
        key.seconds = fields.number("seconds", 0, Cutscene::longest)
                          .value_or(key.kind == KeyKind::shot ? 0 : 1);
    }
    if (key.kind == KeyKind::shot) {
        read_shot(fields, key);
    } else if (key.kind == KeyKind::words) {
        key.text = needed(fields, "text", fields.text("text", CutsceneKey::longest_text));
    } else if (key.kind == KeyKind::slow) {
        key.speed =
            fields.number("speed", Cutscene::speed_range.x, Cutscene::speed_range.y).value_or(0.3f);
    } else {
        key.text = needed(fields, "name", fields.text("name"));
    }
    if (key.kind == KeyKind::prompt) {
        key.action = fields.text("action").value_or("");
    }
    fields.refuse_the_rest();
    return key;
}

std::string quoted_lua(const std::string& text) {
    return Datum{text}.as_lua();
}

std::string vector_lua(Vec3 vector) {
    return fmt::format("Vec({}, {}, {})", vector.x + 0.0f, vector.y + 0.0f, vector.z + 0.0f);
}

std::string key_lua(const CutsceneKey& key) {
    std::string text =
        fmt::format(R"(kind = "{}", at = {})",
                    CutsceneKey::kind_names.at(std::to_underlying(key.kind)), key.at);
    if (key.kind != KeyKind::event && (key.kind != KeyKind::shot || key.seconds > 0)) {
        text += fmt::format(", seconds = {}", key.seconds);
    }
    switch (key.kind) {
    case KeyKind::shot:
        text += ", eye = " + vector_lua(key.shot.eye) + ", target = " + vector_lua(key.shot.target);
        text += key.shot.fov != Shot{}.fov ? fmt::format(", fov = {}", key.shot.fov) : "";
        return key.easing == CutsceneKey{}.easing
                   ? text
                   : fmt::format(R"({}, ease = "{}")", text,
                                 easing_names.at(std::to_underlying(key.easing)));
    case KeyKind::words:
        return text + ", text = " + quoted_lua(key.text);
    case KeyKind::slow:
        return fmt::format("{}, speed = {}", text, key.speed);
    default:
        return text + ", name = " + quoted_lua(key.text) +
               (key.action.empty() ? "" : ", action = " + quoted_lua(key.action));
    }
}

} // namespace

Shot blend(const Shot& from, const Shot& to, float amount) {
    if (amount == 1) {
        return to;
    }
    return {glm::mix(from.eye, to.eye, amount), glm::mix(from.target, to.target, amount),
            std::clamp(glm::mix(from.fov, to.fov, amount), Shot::fov_range.x, Shot::fov_range.y)};
}

Cutscene Cutscene::from(const Datum& table) {
    Fields fields(table, "the cutscene");
    Cutscene cutscene{needed(fields, "name", fields.text("name")), 0};
    if (const Datum::Entries* keys = fields.list("keys", 0, most_keys)) {
        for (const auto& [place, each] : *keys) {
            const CutsceneKey& key =
                cutscene.keys.emplace_back(key_from(each, cutscene.keys.size() + 1));
            cutscene.seconds = std::min(std::max(cutscene.seconds, key.at + key.seconds), longest);
        }
    }
    std::ranges::stable_sort(cutscene.keys, {}, &CutsceneKey::at);
    cutscene.seconds = fields.number("seconds", 0, longest).value_or(cutscene.seconds);
    fields.refuse_the_rest();
    return cutscene;
}

std::string Cutscene::as_lua() const {
    std::string text =
        fmt::format("cutscene.define({{\n  name = {},\n  seconds = {},\n  keys = {{\n",
                    quoted_lua(name), seconds);
    for (const CutsceneKey& key : keys) {
        text += "    { " + key_lua(key) + " },\n";
    }
    return text + "  },\n})\n";
}

Shot Cutscene::shot_at(float time, const Shot& start) const {
    Shot shot = start;
    // A blend starts from the shot before as that is now, so two that overlap make a curve.
    for (const CutsceneKey& key : keys) {
        if (key.kind == KeyKind::shot && key.at <= time) {
            const double share = key.seconds > 0 ? (time - key.at) / key.seconds : 1;
            shot = blend(shot, key.shot, static_cast<float>(ease(key.easing, share)));
        }
    }
    return shot;
}

const CutsceneKey* Cutscene::key_at(CutsceneKey::Kind kind, float time) const {
    const CutsceneKey* found = nullptr;
    for (const CutsceneKey& key : keys) {
        found = key.kind == kind && key.covers(time) ? &key : found;
    }
    return found;
}

} // namespace romp
