#include "screens/look/panel/dial.hpp"

#include "script/graph/edit.hpp"

namespace romp::look {
namespace {

using Form = PinValue::Form;
using Kind = Target::Kind;
using Outcome = ui::TextField::Outcome;

/// In dp.
constexpr struct {
    float margin = 10;
    float heading = 54;
    float row = 56;
    float button = 52;
    float narrow = 270;
    float wide = 480;
    float text_size = 22;
} dial_tuning;

/// What each number of a vector is called.
constexpr std::array<const char*, 3> axes{"x", "y", "z"};

std::optional<PinValue> value_on(const Document& document, const graph::Port& input) {
    const BlockCard* card = document.card(input.node);
    const auto* plug = card != nullptr ? card->plug(input.pin, graph::Side::input) : nullptr;
    if (plug == nullptr) {
        return std::nullopt;
    }
    return PinValue(*document.graph().find(input.node), plug->socket);
}

Form form_of(const Document& document, const Target& subject) {
    if (const std::optional<PinValue> value = value_on(document, {subject.node, subject.name})) {
        return value->form();
    }
    const bool is_code = document.card(subject.node)->kind == graph::Kind::code;
    return subject.kind == Kind::words && is_code ? Form::lua : Form::text;
}

std::string title_of(const BlockCard& card, const Target& subject) {
    if (const BlockCard::Plug* plug = card.plug(subject.name, graph::Side::input)) {
        return plug->socket.label.empty() ? card.title : plug->socket.label;
    }
    return subject.kind == Kind::name      ? "What is it called?"
           : subject.kind == Kind::comment ? "What does it do?"
                                           : card.title;
}

std::string on_one_line(std::string text) {
    std::ranges::replace(text, '\n', ' ');
    return text;
}

} // namespace

void step_value(Document& document, Answers& answers, const graph::Port& input, int part,
                int direction, std::span<const std::string> block_ids) {
    const std::optional<PinValue> value = value_on(document, input);
    if (!value || !value->steps() || part >= value->parts()) {
        return;
    }
    const Result<> set = document.edit([&](graph::Graph& graph) {
        return graph::set_value(graph, input, value->stepped(part, direction, block_ids),
                                document.api());
    });
    answers.to(set, Cue::tick, input.node);
}

void step_count(Document& document, Answers& answers, graph::NodeId id, int direction) {
    const Result<> set = document.edit([&](graph::Graph& graph) {
        return graph::set_count(graph, id, graph.find(id)->count + direction, document.api());
    });
    answers.to(set, direction > 0 ? Cue::pop : Cue::poof, id);
}

Dial::Dial(Document& document, Answers& answers, Target subject, Device device)
    : document_(document), answers_(answers), subject_(std::move(subject)),
      form_(form_of(document, subject_)), title_(title_of(*document.card(subject_.node), subject_)),
      field_(form_ == Form::lua ? ui::Face::mono : ui::Face::bold) {
    // A keyboard on the screen would only be in the way of − and +.
    if (!steps() || device == Device::mouse) {
        begin_typing(0);
    }
}

void Dial::place(const Rect& room, float dp) {
    dp_ = dp;
    const Vec2 wanted{steps() ? dial_tuning.narrow : dial_tuning.wide,
                      dial_tuning.heading + static_cast<float>(rows()) * dial_tuning.row +
                          dial_tuning.margin};
    const Vec2 size{std::min(wanted.x * dp, room.size().x), wanted.y * dp};
    const Vec2 below{subject_.rect.centre().x - size.x / 2, subject_.rect.high.y + 8 * dp};
    const Vec2 corner = glm::max(glm::min(below, room.high - size), room.low);
    rect_ = {corner, corner + size};
    field_.place(field_rect(row_), dial_tuning.text_size * dp);
}

Targets Dial::targets() const {
    Targets targets;
    for (int row = 0; row < rows(); ++row) {
        const std::string name = rows() > 1 ? axes.at(row) : "";
        const Rect field = field_rect(row);
        targets.push_back({.kind = Kind::field, .rect = field, .name = name, .index = row});
        for (const Kind kind : {Kind::down, Kind::up}) {
            const float reach = field.size().x / 2 + (dial_tuning.button / 2 + 4) * dp_;
            const Vec2 centre = field.centre() + Vec2(kind == Kind::up ? reach : -reach, 0);
            if (steps()) {
                targets.push_back({.kind = kind,
                                   .rect = Rect::around(centre, Vec2(dial_tuning.button * dp_)),
                                   .name = name,
                                   .index = row});
            }
        }
    }
    const Vec2 corner{rect_.high.x - dial_tuning.margin * dp_, rect_.low.y + 3 * dp_};
    targets.push_back(
        {Kind::done, {corner - Vec2(dial_tuning.button * dp_, 0), corner + Vec2(0, 48 * dp_)}});
    return targets;
}

bool Dial::type(const Happening& happening, Clipboard& clipboard) {
    const Outcome outcome = field_.handle(happening, clipboard);
    if (outcome == Outcome::cancelled) {
        done_ = true;
    }
    if (outcome != Outcome::applied && outcome != Outcome::left) {
        return outcome != Outcome::ignored;
    }
    const std::string typed = field_.text();
    if (typed != words(row_)) {
        const Result<> applied =
            document_.edit([&](graph::Graph& graph) { return apply(graph, typed); });
        if (!answers_.to(applied, Cue::pop, subject_.node) && outcome == Outcome::applied) {
            answers_.remark->at = rect_.centre() - Vec2(0, rect_.size().y / 2);
            field_.open(typed);
            return true;
        }
    }
    if (happening.is(Action::tab) && row_ + 1 < rows()) {
        begin_typing(row_ + 1);
    } else {
        done_ = outcome == Outcome::applied;
    }
    return outcome == Outcome::applied;
}

void Dial::press(const Target& target, std::span<const std::string> block_ids) {
    if (target.kind == Kind::field) {
        begin_typing(target.index);
    } else if (target.kind == Kind::done) {
        done_ = true;
    } else {
        step_value(document_, answers_, {subject_.node, subject_.name}, target.index,
                   target.kind == Kind::up ? 1 : -1, block_ids);
    }
}

bool Dial::is_over() const {
    const std::optional<PinValue> now = value();
    return done_ || document_.card(subject_.node) == nullptr ||
           (subject_.kind == Kind::value && (!now || now->parts() != rows()));
}

std::string Dial::words(int row) const {
    if (const std::optional<PinValue> now = value()) {
        return now->words(row);
    }
    const graph::Node& node = *document_.graph().find(subject_.node);
    if (subject_.kind == Kind::name) {
        return graph::describe(document_.graph(), node, document_.api()).name.value_or("");
    }
    return on_one_line(subject_.kind == Kind::comment ? graph::comment_of(node) : node.text);
}

bool Dial::is_typing_a_number() const {
    const std::optional<PinValue> typed_in = field_.is_open() ? value() : std::nullopt;
    return typed_in && typed_in->takes_only_numbers();
}

std::optional<PinValue> Dial::value() const {
    return value_on(document_, {subject_.node, subject_.name});
}

Rect Dial::field_rect(int row) const {
    const float inset = (dial_tuning.margin + (steps() ? dial_tuning.button + 4 : 0)) * dp_;
    const float top =
        rect_.low.y + (dial_tuning.heading + static_cast<float>(row) * dial_tuning.row) * dp_;
    return {{rect_.low.x + inset, top}, {rect_.high.x - inset, top + dial_tuning.button * dp_}};
}

void Dial::begin_typing(int row) {
    row_ = row;
    field_.place(field_rect(row), dial_tuning.text_size * dp_);
    field_.open(words(row));
}

Result<> Dial::apply(graph::Graph& graph, const std::string& typed) const {
    const Api& api = document_.api();
    switch (subject_.kind) {
    case Kind::value:
        return value()->typed(row_, typed).and_then([&](const std::string& lua) {
            return graph::set_value(graph, {subject_.node, subject_.name}, lua, api);
        });
    case Kind::name:
        return graph::rename(graph, subject_.node, typed, api);
    case Kind::comment:
        graph::set_comment(graph, subject_.node, typed);
        return {};
    default:
        return graph::set_text(graph, subject_.node, typed);
    }
}

} // namespace romp::look
