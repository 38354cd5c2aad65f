#include "script/graph/snippet.hpp"

#include "script/syntax/parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace romp::graph {
namespace {

using syntax::Expression;
using Syntax = Expression::Kind;

constexpr std::string_view opening = "return ";

bool is_number(const Expression* expression) {
    const bool negative = expression->kind == Syntax::unary && expression->word == "-";
    return (negative ? expression->operands.front() : expression)->kind == Syntax::number;
}

void add_free_names(const syntax::Tree& tree, std::vector<std::string>& names) {
    for (const Expression& each : tree.expressions) {
        if (each.kind == Syntax::name && !each.variable) {
            names.emplace_back(each.word);
        }
    }
}

/// Of a name given twice, only the last counts.
std::vector<const syntax::Field*> literal_fields(const Snippet& table) {
    std::vector<const syntax::Field*> found;
    std::map<std::string_view, const syntax::Field*> last;
    if (const Expression* whole = table.expression()) {
        for (const syntax::Field& field : whole->fields) {
            last[field.name] = &field;
        }
        for (const syntax::Field& field : whole->fields) {
            if (!field.name.empty() && last[field.name] == &field && is_literal(*field.value) &&
                found.size() < most_inputs) {
                found.push_back(&field);
            }
        }
    }
    return found;
}

} // namespace

Snippet::Snippet(std::string_view lua)
    : text_(std::string(opening).append(lua)), tree_(syntax::parse_piece(text_)) {}

const Expression* Snippet::expression() const {
    if (!tree_) {
        return nullptr;
    }
    const auto& values = tree_->top.statements.front()->values;
    return values.size() == 1 ? values.front() : nullptr;
}

std::string Snippet::complaint() const {
    return tree_ || tree_.error().sentence.starts_with("After \"return\"")
               ? "This must be one value."
               : tree_.error().sentence;
}

int Snippet::binding() const {
    const Expression* whole = expression();
    if (!whole) {
        return 0;
    }
    switch (whole->kind) {
    case Syntax::binary:
        return std::min(syntax::binding_of(whole->word).left,
                        syntax::binding_of(whole->word).right);
    case Syntax::unary:
        return syntax::unary_binding;
    case Syntax::name:
    case Syntax::field:
    case Syntax::index:
    case Syntax::call:
    case Syntax::method:
    case Syntax::brackets:
        return prefix_binding;
    default:
        return literal_binding;
    }
}

bool is_literal(const Expression& expression) {
    if (expression.kind == Syntax::call) {
        const Expression& callee = *expression.operands.front();
        return callee.kind == Syntax::name && callee.word == "Vec" && !callee.variable &&
               expression.operands.size() == 4 &&
               std::ranges::all_of(expression.operands | std::views::drop(1), is_number);
    }
    return expression.kind == Syntax::constant || expression.kind == Syntax::string ||
           is_number(&expression);
}

std::string literal_text(const Expression& expression) {
    const auto part = [&](int i) { return literal_text(*expression.operands[i]); };
    if (expression.kind == Syntax::call) {
        return fmt::format("Vec({}, {}, {})", part(1), part(2), part(3));
    }
    return expression.kind == Syntax::unary ? '-' + part(0) : std::string(expression.word);
}

std::vector<std::pair<std::string, std::string>> toy_fields(std::string_view table) {
    const Snippet snippet(table);
    std::vector<std::pair<std::string, std::string>> fields;
    for (const syntax::Field* field : literal_fields(snippet)) {
        fields.emplace_back(field->name, literal_text(*field->value));
    }
    return fields;
}

std::string toy_table(const Node& toy) {
    const Snippet snippet(toy.text);
    const std::vector<const syntax::Field*> fields = literal_fields(snippet);
    std::string table = toy.text;
    for (const syntax::Field* field : fields | std::views::reverse) {
        const auto value = toy.values.find(std::string(field->name));
        if (value != toy.values.end() && value->second != literal_text(*field->value)) {
            const syntax::Span span = field->value->span;
            table.replace(span.begin - opening.size(), span.end - span.begin, value->second);
        }
    }
    return table;
}

Mentions mentions_in(const Node& node) {
    Mentions mentions;
    const auto look_in = [&](std::string_view lua) {
        if (const Snippet snippet(lua); snippet.expression()) {
            add_free_names(snippet.tree(), mentions.used);
        }
    };
    for (const auto& [pin, value] : node.values) {
        look_in(value);
    }
    if (node.type == "toy" || (node.type == "code" && !node.in_flow)) {
        look_in(node.text);
    } else if (node.type == "code") {
        if (const Result<syntax::Tree> tree = syntax::parse_piece(node.text)) {
            add_free_names(*tree, mentions.used);
            for (const syntax::Statement* statement : tree->top.statements) {
                for (const syntax::Variable* variable : statement->variables) {
                    if (statement->bodies.empty()) {
                        mentions.made.emplace_back(variable->name);
                    }
                }
            }
        }
    }
    return mentions;
}

std::string reindented(std::string_view lua, std::size_t out, std::size_t in) {
    std::string moved;
    std::size_t done = 0;
    for (const syntax::Token& token : syntax::tokens(lua)) {
        const std::string_view gap = lua.substr(done, token.offset - done);
        if (const std::size_t line_end = gap.rfind('\n'); line_end == std::string_view::npos) {
            moved += gap;
        } else {
            moved.append(std::ranges::count(gap, '\n'), '\n').append(in, ' ');
            moved += gap.substr(std::min(gap.size(), line_end + 1 + out));
        }
        moved += token.in(lua);
        done = token.end();
    }
    return moved;
}

std::string with_plain_line_ends(std::string_view lua) {
    std::string plain;
    for (std::size_t at = 0; at < lua.size(); ++at) {
        plain += lua[at] == '\r' ? '\n' : lua[at];
        at += lua.substr(at, 2) == "\r\n" || lua.substr(at, 2) == "\n\r" ? 1 : 0;
    }
    return plain;
}

} // namespace romp::graph
