#include "screens/look/document.hpp"

#include "screens/look/graph/tints.hpp"
#include "script/graph/convert.hpp"
#include "script/graph/problems.hpp"

#include <utility>

namespace romp::look {
namespace {

constexpr std::size_t most_versions = 200;

/// An error as a block would say it: of its own pins, and of other blocks by their titles.
std::string in_block_words(std::string sentence, const graph::Node& node, const Api& api) {
    for (const Operation& operation : api.operations) {
        const std::string lua = "` of " + operation.name + ' ';
        if (const std::size_t at = sentence.find(lua); at != std::string::npos) {
            sentence.replace(at, lua.size(),
                             operation.name == node.type ? "` "
                                                         : "` of `" + operation.label + "` ");
        }
    }
    if (sentence.starts_with("`pos`")) {
        sentence.replace(1, 3, "where");
    }
    std::ranges::replace(sentence, '`', '"');
    return sentence;
}

} // namespace

Document::Document(ScriptKey key, const Source& source, const Api& api)
    : key_(std::move(key)), api_(api), seen_(source) {
    push(read(source));
}

bool Document::follow(const Source& source, const Error* error) {
    bool is_news = false;
    if (source != seen_) {
        seen_ = source;
        // What has been typed and not yet sent is newer than anything the world has.
        if (std::exchange(sent_, std::nullopt) != source && source != this->source() &&
            !must_send_) {
            push(read(source));
            is_news = true;
        }
    }
    const std::optional<Error> latest = error != nullptr ? std::optional(*error) : std::nullopt;
    if (latest.transform(&Error::headline) != error_.transform(&Error::headline)) {
        error_ = latest;
        make_cards();
    }
    return is_news;
}

Result<> Document::check_whole() const {
    if (broken()) {
        return fail({.sentence = "The Lua has a mistake in it. Mend that first, or undo."});
    }
    return {};
}

Result<> Document::edit(const std::function<Result<>(graph::Graph&)>& change) {
    graph::Graph changed = graph_;
    return check_whole().and_then([&] { return change(changed); }).transform([&] {
        graph_ = std::move(changed);
        unsettled_ = true;
        make_cards();
    });
}

void Document::move(std::span<const graph::NodeId> ids, Vec2 by) {
    for (const graph::NodeId id : ids) {
        if (const auto found = index_of_.find(id); found != index_of_.end() && !broken()) {
            cards_[found->second].position = graph_.nodes[found->second].position += by;
            unsettled_ = true;
        }
    }
}

void Document::settle() {
    if (!std::exchange(unsettled_, false) || graph_ == version().graph) {
        return;
    }
    graph::Written written = graph::to_lua(graph_, api_);
    // Moving blocks about mustn't reword what someone typed, or part a block from its file.
    if (written.text == graph::to_lua(version().graph, api_).text) {
        const bool saved = source().saved || key_.owner != ScriptKey::Owner::block;
        push({{source().text, graph::layout_of(graph_, api_), saved}, graph_});
    } else {
        graph::set_lines(graph_, written);
        push({{std::move(written.text), std::move(written.layout), true}, graph_});
    }
    must_send_ = true;
}

void Document::abandon() {
    if (std::exchange(unsettled_, false)) {
        graph_ = version().graph;
        make_cards();
    }
}

void Document::write(std::string text) {
    if (text != source().text) {
        Version next = read({std::move(text), source().layout, true});
        if (!next.broken && graph::is_tidy(graph_, api_, measure())) {
            graph::tidy(next.graph, api_, measure());
            next.source.layout = graph::layout_of(next.graph, api_);
        }
        push(std::move(next));
        must_send_ = true;
    }
}

std::optional<command::SetScript> Document::take_command() {
    if (!std::exchange(must_send_, false)) {
        return std::nullopt;
    }
    sent_ = source();
    // A huge script does without its blocks' positions, sooner than be refused.
    if (sent_->layout.size() > Script::longest) {
        sent_->layout.clear();
    }
    if (!sent_->saved && sent_->layout.empty()) {
        return command::SetScript{key_};
    }
    return command::SetScript{key_, Script{sent_->text, sent_->layout, !sent_->saved}};
}

const BlockCard* Document::card(graph::NodeId id) const {
    const auto found = index_of_.find(id);
    return found == index_of_.end() ? nullptr : &cards_[found->second];
}

graph::Measure Document::measure() const {
    return [&api = api_](const graph::Graph& graph, const graph::Node& node) {
        return lay_out_card(graph, node, api).size;
    };
}

Document::Version Document::read(const Source& source) const {
    Result<graph::Graph> graph = graph::from_lua(source.text, source.layout, api_, measure());
    if (!graph) {
        return {source, graph_, std::move(graph).error()};
    }
    return {source, *std::move(graph)};
}

void Document::push(Version next) {
    versions_.resize(std::min(versions_.size(), current_ + 1));
    if (versions_.size() == most_versions) {
        versions_.pop_front();
    }
    versions_.push_back(std::move(next));
    current_ = versions_.size() - 1;
    graph_ = version().graph;
    unsettled_ = false;
    make_cards();
}

void Document::go_to(std::size_t index) {
    current_ = index;
    unsettled_ = true;
    abandon();
    must_send_ = true;
}

void Document::make_cards() {
    ++revision_;
    cards_.clear();
    index_of_.clear();
    for (const graph::Node& node : graph_.nodes) {
        index_of_[node.id] = cards_.size();
        cards_.push_back(lay_out_card(graph_, node, api_));
    }
    for (const graph::NodeId id : graph::loose_nodes(graph_, api_)) {
        cards_[index_of_.at(id)].loose = true;
    }
    tint_plugs(cards_, graph_);
    stray_error_.clear();
    if (error_ && !broken()) {
        const auto found = index_of_.find(graph::node_at_line(graph_, error_->place.line));
        if (found == index_of_.end()) {
            stray_error_ = error_->sentence;
        } else {
            cards_[found->second].trouble =
                in_block_words(error_->sentence, graph_.nodes[found->second], api_);
        }
    }
    // What can be seen before a run is the cause of what goes wrong in it, so it is said instead.
    for (const graph::Problem& problem : graph::problems(graph_, api_)) {
        cards_[index_of_.at(problem.node)].trouble = problem.sentence;
    }
}

} // namespace romp::look
