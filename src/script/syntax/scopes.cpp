#include "script/syntax/scopes.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <ranges>

namespace romp::syntax {

void Scopes::open(Kind kind) {
    scopes_.push_back({.kind = kind, .variables_before = variables_.size()});
}

void Scopes::close() {
    Scope closed = std::move(scopes_.back());
    scopes_.pop_back();
    for (; variables_.size() > closed.variables_before; variables_.pop_back()) {
        by_name_[variables_.back()->name].pop_back();
        global_declarations_ -= variables_.back()->global ? 1 : 0;
    }
    if (closed.jumps.empty() || (piece_ && scopes_.empty())) {
        return;
    }
    if (closed.kind == Kind::function) {
        const auto& [name, jump] = *closed.jumps.begin();
        reader_.refuse(jump.offset, fmt::format("There is no label {} to go to.", in_quotes(name)));
    }
    for (auto& [name, jump] : closed.jumps) {
        jump.variables = closed.variables_before;
    }
    scopes_.back().jumps.merge(closed.jumps);
}

void Scopes::declare(Variable& variable) {
    variables_.push_back(&variable);
    by_name_[variable.name].push_back(&variable);
    global_declarations_ += variable.global ? 1 : 0;
}

Variable* Scopes::innermost(std::string_view name) const {
    const auto found = by_name_.find(name);
    return found == by_name_.end() || found->second.empty() ? nullptr : found->second.back();
}

Variable* Scopes::resolve(std::string_view name, std::size_t offset) const {
    Variable* variable = innermost(name);
    if (variable ? !variable->global : name == "_ENV") {
        return variable;
    }
    if (!variable && global_declarations_ > 0 && !innermost("*")) {
        reader_.refuse(offset,
                       fmt::format("{} isn't declared. After \"global\", every name must be.",
                                   in_quotes(name)));
    }
    if (const Variable* home = innermost("_ENV"); home && home->global) {
        reader_.refuse(offset, "Globals can't be reached once \"_ENV\" is itself declared global.");
    }
    return variable;
}

void Scopes::assign(const Expression& name) {
    const Variable* rule = name.variable || name.word == "_ENV" ? name.variable : innermost("*");
    if (rule && rule->read_only) {
        reader_.refuse(name.span.begin, fmt::format("{} is a constant, and can't be changed.",
                                                    in_quotes(name.word)));
    }
    if (name.variable) {
        name.variable->assigned = true;
    }
}

bool Scopes::sees_label(std::string_view name) const {
    for (const Scope& scope : scopes_ | std::views::reverse) {
        if (scope.labels.contains(name) || scope.kind == Kind::function) {
            return scope.labels.contains(name);
        }
    }
    return false;
}

void Scopes::label(std::string_view name, std::size_t offset, bool ends_scope) {
    if (sees_label(name)) {
        reader_.refuse(offset, fmt::format("There is already a label {}.", in_quotes(name)));
    }
    Scope& scope = scopes_.back();
    scope.labels[name] = offset;
    const auto waiting = scope.jumps.extract(name);
    if (waiting && !ends_scope && waiting.mapped().variables < variables_.size()) {
        reader_.refuse(waiting.mapped().offset,
                       fmt::format("This jumps past where {} is made.",
                                   in_quotes(variables_[waiting.mapped().variables]->name)));
    }
}

void Scopes::jump(std::string_view name, std::size_t offset) {
    if (!sees_label(name)) {
        scopes_.back().jumps.try_emplace(name, offset, variables_.size());
    }
}

void Scopes::break_loop(std::size_t offset) const {
    for (const Scope& scope : scopes_ | std::views::reverse) {
        if (scope.kind == Kind::loop || (piece_ && &scope == &scopes_.front())) {
            return;
        }
        if (scope.kind == Kind::function) {
            break;
        }
    }
    reader_.refuse(offset, "\"break\" can only be used inside a loop.");
}

} // namespace romp::syntax
