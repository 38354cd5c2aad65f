#include "script/syntax/outline.hpp"

#include "base/snapshot.hpp"
#include "script/syntax/parser.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>

namespace romp::syntax {
namespace {

using Fingerprints = std::map<std::string_view, std::uint64_t>;

std::uint64_t mixed(std::uint64_t hash, std::string_view bytes) {
    return hash_of(std::as_bytes(std::span(bytes)), hash);
}

std::uint64_t fingerprint_of(const Tree& tree, Span span, const Fingerprints& earlier) {
    std::uint64_t hash = 1;
    std::string_view previous;
    for (auto token = std::ranges::lower_bound(tree.tokens, span.begin, {}, &Token::offset);
         token != tree.tokens.end() && token->offset < span.end; ++token) {
        const std::string_view word = token->in(tree.text);
        if (word == "," && std::next(token)->in(tree.text) == "}") {
            continue; // Formatters add and remove these.
        }
        hash = token->kind == TokenKind::string ? mixed(hash + 1, string_value(word))
                                                : mixed(hash, word);
        const auto mentioned = earlier.find(word);
        if (mentioned != earlier.end() && previous != "." && previous != ":") {
            hash = mixed(hash + mentioned->second, word);
        }
        previous = word;
    }
    return hash;
}

/// One of the names that a top-level statement gives a value to.
struct Target {
    std::string_view name;
    std::size_t position = 0;
    bool is_local = false;
    bool constant = false;
};

std::vector<Target> targets_of(const Statement& statement, std::set<std::string_view>& globals) {
    std::vector<Target> targets;
    if (statement.kind == Statement::Kind::assignment) {
        for (std::size_t i = 0; i < statement.targets.size(); ++i) {
            const Expression& target = *statement.targets[i];
            if (target.kind == Expression::Kind::name && target.word != "_ENV" &&
                (!target.variable || target.variable->global) &&
                globals.insert(target.word).second) {
                targets.push_back({target.word, i});
            }
        }
    } else if (statement.kind == Statement::Kind::local ||
               (statement.kind == Statement::Kind::global && !statement.values.empty())) {
        for (std::size_t i = 0; i < statement.variables.size(); ++i) {
            const Variable& variable = *statement.variables[i];
            if (!variable.global || globals.insert(variable.name).second) {
                targets.push_back({variable.name, i, !variable.global, variable.read_only});
            }
        }
    }
    return targets;
}

void list_variables(const Tree& tree, Outline& made) {
    Fingerprints fingerprints;
    std::set<std::string_view> globals;
    for (const Statement* statement : tree.top.statements) {
        std::vector<std::uint64_t> hashes;
        const std::vector<Target> targets = targets_of(*statement, globals);
        hashes.reserve(statement->values.size());
        for (const Expression* value : statement->values) {
            hashes.push_back(targets.empty() ? 0 : fingerprint_of(tree, value->span, fingerprints));
        }
        for (const Target& target : targets) {
            const bool own = target.position < hashes.size();
            std::uint64_t hash = own ? hashes[target.position] : 0;
            if (!own && !hashes.empty() && statement->values.back()->spreads()) {
                hash = hashes.back() + 1 + (target.position - hashes.size());
            }
            fingerprints[target.name] = hash;
            if (!target.constant && !(own && statement->values[target.position]->function)) {
                made.variables.push_back(
                    {std::string(target.name), target.is_local, statement->span.end, hash});
            }
        }
    }
}

bool calls(const Expression& call, std::string_view name) {
    if (call.kind != Expression::Kind::call) {
        return false;
    }
    const Expression& callee = *call.operands.front();
    const Variable* root = root_of(callee).variable;
    return callee.height <= 2 && (!root || root->global) && dotted_name(callee) == name;
}

} // namespace

Result<Outline> outline(std::string_view text) {
    const Result<Tree> tree = parse(text);
    if (!tree) {
        return fail(tree.error());
    }
    Outline made;
    list_variables(*tree, made);
    for (const Statement* statement : tree->top.statements) {
        if (!made.definition && statement->kind == Statement::Kind::call &&
            calls(*statement->values.front(), "block.define")) {
            made.definition = {statement->span.begin, statement->span.end};
        }
    }
    made.does_more = tree->top.statements.size() > (made.definition ? 1 : 0);
    std::set<std::string> seen;
    for (const Expression& call : tree->expressions) {
        if (calls(call, "require") && call.operands.size() > 1 &&
            call.operands[1]->kind == Expression::Kind::string) {
            if (std::string name = string_value(call.operands[1]->word); seen.insert(name).second) {
                made.required.push_back(std::move(name));
            }
        }
    }
    return made;
}

} // namespace romp::syntax
