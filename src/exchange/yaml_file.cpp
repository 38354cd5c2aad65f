#include "exchange/yaml_file.hpp"

#include "base/text.hpp"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <charconv>
#include <sstream>

namespace romp {
namespace {

Place place_of(const YAML::Mark& mark) {
    return {mark.line + 1, mark.column + 1};
}

/// As in KKE, what would lose digits as a number, such as 007 and 1.10, stays text.
Json typed(const std::string& plain) {
    if (plain == "true" || plain == "True" || plain == "TRUE") {
        return true;
    }
    if (plain == "false" || plain == "False" || plain == "FALSE") {
        return false;
    }
    for (const auto& [prefix, base] : {std::pair("0x", 16), std::pair("0o", 8)}) {
        const char* const end = plain.data() + plain.size();
        if (std::uint32_t whole = 0;
            plain.starts_with(prefix) &&
            std::from_chars(plain.data() + 2, end, whole, base) == std::from_chars_result{end}) {
            return whole;
        }
    }
    const std::string_view signless =
        std::string_view(plain).substr(plain.starts_with('-') || plain.starts_with('+') ? 1 : 0);
    const bool is_padded = (signless.size() > 1 && signless[0] == '0' && signless[1] != '.') ||
                           (plain.contains('.') && plain.ends_with('0') && !plain.ends_with(".0") &&
                            plain.find_first_of("eE") == std::string::npos);
    double number = 0;
    const auto [end, fault] = std::from_chars(signless.begin(), signless.end(), number);
    if (is_padded || fault != std::errc() || end != signless.end() || !std::isfinite(number) ||
        std::signbit(number)) {
        return plain;
    }
    number = plain.starts_with('-') ? -number : number;
    const bool is_whole =
        signless.find_first_of(".eE") == std::string::npos && std::abs(number) < 1e15;
    return is_whole ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

/// An alias shares its anchor's node, so a document is measured before it is written out.
class Builder final : public YAML::EventHandler {
public:
    explicit Builder(const std::string& source) : source_(source) {}

    JsonFile finish() const {
        Json root;
        std::map<const Json*, Place> places;
        if (root_ != nullptr) {
            write_out(*root_, root, places);
            places.erase(&root);
        }
        return {std::move(root), std::move(places), source_};
    }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        close(make(mark, anchor, nullptr));
    }
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& text) override {
        const bool is_text = tag == "!" || tag.ends_with(":str");
        Node& node = make(mark, anchor, is_text ? Json(text) : typed(text));
        node.spelling = text;
        node.bytes = text.size();
        bytes_ += text.size();
        close(node);
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const Node& node = *anchors_.at(anchor);
        if (std::ranges::contains(open_, &node)) {
            refuse(place_of(mark), "This alias is inside what it stands for.");
        }
        values_ += node.values;
        bytes_ += node.bytes;
        check_limits(place_of(mark), node.depth);
        close(node);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open_.push_back(&make(mark, anchor, Json::array()));
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open_.push_back(&make(mark, anchor, Json::object()));
    }
    void OnSequenceEnd() override { OnMapEnd(); }
    void OnMapEnd() override {
        const Node& node = *open_.back();
        open_.pop_back();
        close(node);
    }

private:
    struct Node {
        Json value; ///< Empty, for a list or a map.
        Place place;
        std::string spelling;
        std::vector<const Node*> inside; ///< A map's keys and values take turns.
        std::size_t values = 1;
        std::size_t bytes = 0;
        std::size_t depth = 1;
    };

    [[noreturn]] void refuse(Place place, std::string sentence) const {
        throw Failure({std::move(sentence), source_, place});
    }

    void check_limits(Place place, std::size_t depth) const {
        if (values_ > yaml_limits.values || bytes_ > yaml_limits.text_bytes) {
            refuse(place,
                   fmt::format("The file holds more than {} values or {} MB, counting aliases.",
                               yaml_limits.values, yaml_limits.text_bytes / megabyte));
        }
        if (open_.size() + depth > yaml_limits.depth) {
            refuse(place,
                   fmt::format("The file goes more than {} levels deep here.", yaml_limits.depth));
        }
    }

    bool wants_a_key() const {
        return !open_.empty() && open_.back()->value.is_object() &&
               open_.back()->inside.size() % 2 == 0;
    }

    Node& make(const YAML::Mark& mark, YAML::anchor_t anchor, Json value) {
        values_ += wants_a_key() ? 0 : 1;
        check_limits(place_of(mark), 1);
        Node& node = nodes_.emplace_back(std::move(value), place_of(mark));
        anchors_[anchor] = &node;
        return node;
    }

    void close(const Node& node) {
        if (open_.empty()) {
            root_ = &node;
            return;
        }
        if (wants_a_key() && node.value.is_structured()) {
            refuse(node.place, "A key must be plain text.");
        }
        Node& holder = *open_.back();
        holder.values += wants_a_key() ? 0 : node.values;
        holder.bytes += node.bytes;
        holder.depth = std::max(holder.depth, node.depth + 1);
        holder.inside.push_back(&node);
    }

    // A list gets its full length first, so that its items stay at the addresses that are noted.
    void write_out(const Node& node, Json& out, std::map<const Json*, Place>& places) const {
        out = node.value;
        places.emplace(&out, node.place);
        if (out.is_array()) {
            out.get_ref<Json::array_t&>().resize(node.inside.size());
            for (std::size_t index = 0; index < node.inside.size(); ++index) {
                write_out(*node.inside[index], out[index], places);
            }
            return;
        }
        for (std::size_t index = 0; index + 1 < node.inside.size(); index += 2) {
            const Node& key = *node.inside[index];
            if (out.contains(key.spelling)) {
                refuse(key.place, in_quotes(key.spelling) + " is given twice. Remove one.");
            }
            write_out(*node.inside[index + 1], out[key.spelling], places);
        }
    }

    const std::string& source_;
    std::deque<Node> nodes_;
    std::vector<Node*> open_;
    std::map<YAML::anchor_t, const Node*> anchors_;
    const Node* root_ = nullptr;
    std::size_t values_ = 0;
    std::size_t bytes_ = 0;
};

/// The parser looks ahead to the end of a bracket before it tells of anything inside.
void check_brackets(const std::string& text, const std::string& source) {
    // Brackets in quotes are counted too, so there is room to spare.
    const std::size_t deepest = 4 * yaml_limits.depth;
    std::size_t depth = 0;
    std::size_t commas = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        depth += text[at] == '[' || text[at] == '{' ? 1 : 0;
        depth -= (text[at] == ']' || text[at] == '}') && depth > 0 ? 1 : 0;
        commas += text[at] == ',' && depth > 0 ? 1 : 0;
        if (depth > deepest || commas > yaml_limits.values) {
            throw Failure({fmt::format("The file goes past {} levels or {} values here.",
                                       yaml_limits.depth, yaml_limits.values),
                           source, Place::of(text, at)});
        }
    }
}

std::string plain_words(const std::string& complaint) {
    if (complaint.contains("tab")) {
        return "YAML is indented with spaces, and this is a tab.";
    }
    if (complaint.contains("flow")) {
        return "A comma or a closing bracket is missing before this.";
    }
    if (complaint.contains("anchor")) {
        return "This alias or anchor has no match, or no name.";
    }
    if (complaint.contains("end of") || complaint.contains("illegal map") ||
        complaint.contains("illegal block")) {
        return "This line isn't indented like those round it, or a text with a colon needs quotes.";
    }
    return "This is neither JSON nor YAML.";
}

} // namespace

std::size_t depth_of(const Json& value) {
    if (!value.is_structured()) {
        return 0;
    }
    std::size_t deepest = 0;
    for (const Json& inner : value) {
        deepest = std::max(deepest, depth_of(inner));
    }
    return deepest + 1;
}

JsonFile read_yaml(const std::string& text, const std::string& source) {
    if (text.size() > yaml_limits.bytes) {
        throw Failure({fmt::format("This file is too big: the limit for YAML is {} MB.",
                                   yaml_limits.bytes / megabyte),
                       source});
    }
    check_brackets(text, source);
    Builder builder(source);
    try {
        std::istringstream stream(text);
        YAML::Parser(stream).HandleNextDocument(builder);
    } catch (const YAML::Exception& fault) {
        throw Failure(
            {plain_words(fault.msg), source, place_of(fault.mark), in_quotes(fault.msg, 240)});
    }
    return builder.finish();
}

} // namespace romp
