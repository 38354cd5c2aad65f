#include "script/syntax/tree.hpp"

#include <algorithm>
#include <array>

namespace romp::syntax {

int Tree::line_of(std::size_t offset) const {
    return static_cast<int>(std::ranges::upper_bound(line_starts, offset) - line_starts.begin());
}

Binding binding_of(std::string_view word) {
    using Row = std::pair<std::string_view, Binding>;
    static constexpr auto rows = std::to_array<Row>(
        {{"or", {1, 1}},  {"and", {2, 2}}, {"<", {3, 3}},   {">", {3, 3}},    {"<=", {3, 3}},
         {">=", {3, 3}},  {"~=", {3, 3}},  {"==", {3, 3}},  {"|", {4, 4}},    {"~", {5, 5}},
         {"&", {6, 6}},   {"<<", {7, 7}},  {">>", {7, 7}},  {"..", {9, 8}},   {"+", {10, 10}},
         {"-", {10, 10}}, {"*", {11, 11}}, {"/", {11, 11}}, {"//", {11, 11}}, {"%", {11, 11}},
         {"^", {14, 13}}});
    const auto found = std::ranges::find(rows, word, &Row::first);
    return found == rows.end() ? Binding{} : found->second;
}

const Expression& root_of(const Expression& expression) {
    const Expression* root = &expression;
    while (root->kind == Expression::Kind::field) {
        root = root->operands.front();
    }
    return *root;
}

std::string dotted_name(const Expression& expression) {
    if (root_of(expression).kind != Expression::Kind::name) {
        return {};
    }
    std::string name(expression.word);
    for (const Expression* at = &expression; at->kind == Expression::Kind::field;) {
        at = at->operands.front();
        name.insert(0, std::string(at->word) + '.');
    }
    return name;
}

} // namespace romp::syntax
