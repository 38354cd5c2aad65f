#include "script/graph/margin.hpp"

namespace romp::graph {

Margin::Margin(const syntax::Tree& tree) : tree_(tree) {
    for (const syntax::Token& comment : tree.comments) {
        left_.emplace_hint(left_.end(), comment.offset, comment);
    }
}

std::string Margin::take_beside(syntax::Span& gap) {
    const auto first = left_.lower_bound(gap.begin);
    if (first == left_.end() || first->first >= gap.end ||
        tree_.line_of(first->first) != tree_.line_of(gap.begin)) {
        return {};
    }
    const syntax::Token comment = left_.extract(first).mapped();
    gap.begin = comment.end();
    return std::string(comment.in(tree_.text));
}

std::vector<std::string> Margin::take_between(syntax::Span gap) {
    std::vector<std::string> lines;
    const auto keep_blank_before = [&](std::size_t offset) {
        if (tree_.line_of(offset) > tree_.line_of(gap.begin) + 1) {
            lines.emplace_back();
        }
    };
    for (auto at = left_.lower_bound(gap.begin); at != left_.end() && at->first < gap.end;
         at = left_.erase(at)) {
        keep_blank_before(at->first);
        lines.emplace_back(at->second.in(tree_.text));
        gap.begin = at->second.end();
    }
    keep_blank_before(gap.end);
    return lines;
}

std::vector<std::string> Margin::take_within(syntax::Span code) {
    std::vector<std::string> lines = take_between(code);
    std::erase(lines, "");
    return lines;
}

} // namespace romp::graph
