// The comments of a script being read. Each is taken once, by the block that will carry it.
#pragma once

#include "script/syntax/tree.hpp"

#include <map>

namespace romp::graph {

class Margin {
public:
    explicit Margin(const syntax::Tree& tree);

    /// The first comment in the gap, if it is on the line where the gap begins.
    std::string take_beside(syntax::Span& gap);
    /// Those in a gap between statements, with an empty text for each run of blank lines.
    std::vector<std::string> take_between(syntax::Span gap);
    /// Those still left inside a piece of code.
    std::vector<std::string> take_within(syntax::Span code);
    bool has_any(syntax::Span code) const {
        return left_.lower_bound(code.begin) != left_.lower_bound(code.end);
    }

private:
    const syntax::Tree& tree_;
    std::map<std::size_t, syntax::Token> left_;
};

} // namespace romp::graph
