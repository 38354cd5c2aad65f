#include "world/json_file.hpp"

#include "base/text.hpp"
#include "world/level.hpp"

#include <fmt/format.h>

#include <set>

namespace romp {
namespace {

constexpr auto npos = std::string::npos;

/// Tells nlohmann's parser to build nothing, and keeps its complaint with the place it arose.
struct FaultFinder : nlohmann::detail::json_sax_acceptor<Json> {
    // NOLINTNEXTLINE(*-shadowing-base-method): the parser is a template, and calls this by name.
    bool parse_error(std::size_t after, const std::string& /*token*/, const Json::exception& why) {
        offset = after - 1;
        complaint = why.what();
        return false;
    }

    std::size_t offset = 0;
    std::string complaint;
};

std::string too_many(std::size_t count, std::string_view name, std::size_t most) {
    return fmt::format("There are {} {}; the limit is {}.", count, name, most);
}

/// One of the lists at the top of a file. Parsed, it takes many times the memory of its text, so
/// the long ones of a level are counted first.
struct TopList {
    std::string_view name;
    std::size_t start = 0;
    std::size_t entries = 0;

    std::size_t most() const {
        if (name == "things" || name == "objects") {
            return Level::most_things;
        }
        return name == "joints" ? Joint::most : SIZE_MAX;
    }
};

std::string plain_words(std::string_view complaint) {
    if (complaint.contains("unexpected end of input")) {
        return "The file stops before it is finished.";
    }
    if (complaint.contains("number overflow")) {
        return "This number is too big.";
    }
    if (complaint.contains("invalid string")) {
        return "This text has no closing quote, or holds a \\ that should be doubled.";
    }
    if (complaint.contains("expected end of input")) {
        return "There is more here, after the end.";
    }
    if (complaint.contains("expected ':'")) {
        return "A colon is missing here.";
    }
    if (complaint.contains("expected string literal")) {
        return "A name in straight double quotes was expected here.";
    }
    if (complaint.contains("expected '}'") || complaint.contains("expected ']'")) {
        return "A comma or a closing bracket is missing before this.";
    }
    return "A number, a text in straight double quotes or a bracket was expected here.";
}

} // namespace

const Json* member(const Json& object, const char* key) {
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? nullptr : &*found;
}

JsonFile::JsonFile(Json root, std::map<const Json*, Place> places, std::string source)
    : source_(std::move(source)), root_(std::move(root)), places_(std::move(places)) {}

JsonFile::JsonFile(std::string text, std::string source)
    : text_(std::move(text)), source_(std::move(source)) {
    tidy();
    if (text_.find_first_not_of(" \t\n") == npos) {
        throw Failure({.sentence = "This file is empty.", .source = source_});
    }
    root_ = Json::parse(text_, nullptr, false);
    if (root_.is_discarded()) {
        FaultFinder fault;
        Json::sax_parse(text_, &fault);
        refuse_at(fault.offset, plain_words(fault.complaint), in_quotes(fault.complaint, 240));
    }
}

Place JsonFile::place_of(const Json& value) const {
    if (!text_.empty()) {
        return Place::of(text_, value.start_pos());
    }
    const auto found = places_.find(&value);
    return found != places_.end() ? found->second : Place{1, 1};
}

void JsonFile::refuse(const Json& value, std::string sentence) const {
    throw Failure({std::move(sentence), source_, place_of(value)});
}

void JsonFile::refuse_at(std::size_t offset, std::string sentence, std::string detail) const {
    throw Failure({std::move(sentence), source_, Place::of(text_, offset), std::move(detail)});
}

const std::string& JsonFile::text(const Json& value, std::string_view name) const {
    if (!value.is_string()) {
        refuse(value, fmt::format("\"{}\" must be text in quotes.", name));
    }
    return value.get_ref<const std::string&>();
}

double JsonFile::number(const Json& value, std::string_view name, double low, double high) const {
    if (!value.is_number() || value.get<double>() < low || value.get<double>() > high) {
        refuse(value, fmt::format("\"{}\" must be a number from {:.10g} to {:.10g}{}.", name, low,
                                  high, value.is_string() ? ", without quotes" : ""));
    }
    return value.get<double>();
}

std::uint32_t JsonFile::whole_number(const Json& value, std::string_view name, std::uint32_t low,
                                     std::uint32_t high) const {
    const double read = number(value, name, low, high);
    if (read != std::floor(read)) {
        refuse(value, fmt::format("\"{}\" must be a whole number.", name));
    }
    return static_cast<std::uint32_t>(read);
}

bool JsonFile::truth(const Json& value, std::string_view name) const {
    if (!value.is_boolean()) {
        refuse(value, fmt::format("\"{}\" must be true or false.", name));
    }
    return value.get<bool>();
}

const Json& JsonFile::list(const Json& value, std::string_view name, std::size_t most) const {
    if (!value.is_array()) {
        refuse(value, fmt::format("\"{}\" must be a list, in square brackets.", name));
    }
    if (value.size() > most) {
        refuse(value, too_many(value.size(), name, most));
    }
    return value; // NOLINT(*-return-const-ref-from-parameter): it is always part of this file.
}

const Json& JsonFile::object(const Json& value, std::string_view name) const {
    if (!value.is_object()) {
        refuse(value, fmt::format("Each {} goes in curly brackets.", name));
    }
    return value; // NOLINT(*-return-const-ref-from-parameter): as above.
}

const Json& JsonFile::needed(const Json& object, const char* key, std::string_view what) const {
    if (!object.contains(key)) {
        refuse(object, fmt::format(R"(This {} has no "{}".)", what, key));
    }
    return object[key];
}

std::size_t JsonFile::choice(const Json& value, std::string_view name,
                             std::span<const std::string_view> choices) const {
    const auto found = std::ranges::find(choices, text(value, name));
    if (found == choices.end()) {
        std::string others;
        for (const std::string_view each : choices.first(choices.size() - 1)) {
            others += (others.empty() ? "" : ", ") + in_quotes(each);
        }
        refuse(value, fmt::format(R"("{}" must be {} or "{}".)", name, others, choices.back()));
    }
    return found - choices.begin();
}

float JsonFile::small_number(const Json& value, std::string_view name, float low,
                             float high) const {
    const auto exactly = [](float limit) { return std::round(limit * 1e4) / 1e4; };
    return static_cast<float>(number(value, name, exactly(low), exactly(high)));
}

Vec3 JsonFile::three(const Json& value, std::string_view name, float low, float high) const {
    if (!value.is_array() || value.size() != 3) {
        refuse(value, fmt::format(R"("{}" must be three numbers, such as {}.)", name,
                                  low < -1 ? "[1.5, 0, -2]" : "[1, 0.5, 1]"));
    }
    const auto part = [&](int axis) { return small_number(value[axis], name, low, high); };
    return {part(0), part(1), part(2)};
}

std::size_t JsonFile::end_of_string(std::size_t quote) const {
    std::size_t at = quote + 1;
    while (at < text_.size() && text_[at] != '"' && text_[at] != '\n') {
        at += text_[at] == '\\' ? 2 : 1;
    }
    return std::min(at, text_.size() - 1);
}

// Line ends stay, so that every later place keeps its line.
std::size_t JsonFile::blank_comment(std::size_t slash) {
    const bool block = text_[slash + 1] == '*';
    const std::size_t close = text_.find(block ? "*/" : "\n", slash + 2);
    if (block && close == npos) {
        refuse_at(slash, "This comment is never closed.");
    }
    const std::size_t end = block ? close + 2 : std::min(close, text_.size());
    for (std::size_t at = slash; at < end; ++at) {
        text_[at] = text_[at] == '\n' ? '\n' : ' ';
    }
    return end - 1;
}

void JsonFile::tidy() {
    std::vector<std::set<std::string_view>> keys_by_depth;
    std::size_t values = 0;
    std::size_t previous = npos; // Where the last token began.
    std::string_view last_string;
    TopList top;
    for (std::size_t at = 0; at < text_.size(); ++at) {
        const char letter = text_[at];
        const std::size_t start = at;
        if (letter == ' ' || letter == '\t' || letter == '\n') {
            continue;
        }
        if (letter == '/' && (text_[at + 1] == '/' || text_[at + 1] == '*')) {
            at = blank_comment(at);
            continue;
        }
        if (letter == '\0') {
            refuse_at(at, "This isn't text: the file is damaged, or of another kind.");
        } else if (letter == '"') {
            at = end_of_string(at);
            last_string = std::string_view(text_).substr(start, at - start + 1);
        } else if (letter == ':' && !keys_by_depth.empty() && text_[previous] == '"') {
            if (!keys_by_depth.back().insert(last_string).second) {
                refuse_at(previous, in_quotes(last_string.substr(1, last_string.size() - 2)) +
                                        " is given twice. Remove one.");
            }
        } else if (letter == '{' || letter == '[') {
            keys_by_depth.emplace_back();
            if (keys_by_depth.size() == 2) {
                const bool is_named =
                    letter == '[' && text_[previous] == ':' && last_string.size() > 2;
                top = {is_named ? last_string.substr(1, last_string.size() - 2) : "", at};
            }
            top.entries += keys_by_depth.size() == 3 ? 1 : 0;
        } else if ((letter == '}' || letter == ']') && !keys_by_depth.empty()) {
            keys_by_depth.pop_back();
            if (keys_by_depth.size() == 1 && top.entries > top.most()) {
                refuse_at(top.start, too_many(top.entries, top.name, top.most()));
            }
            text_[previous] = text_[previous] == ',' ? ' ' : text_[previous];
        }
        if (keys_by_depth.size() > deepest_nesting) {
            refuse_at(at, fmt::format("Brackets go more than {} deep here.", deepest_nesting));
        }
        if ((letter == ',' || letter == '[' || letter == '{') && ++values > most_values) {
            refuse_at(at, fmt::format("The file holds more than {} values.", most_values));
        }
        previous = start;
    }
}

} // namespace romp
