// `Writer`: blocks, and the statements that aren't loops or assignments.
#include "cook/lua/writer.hpp"

namespace romp::cook::lua {
namespace {

using Does = Statement::Kind;

bool is_label(const Statement* statement) {
    return statement->kind == Does::label;
}

} // namespace

bool Writer::block(const syntax::Body& body, const Expression* until) {
    const std::vector<const Statement*>& statements = body.statements;
    const bool has_labels = std::ranges::any_of(statements, is_label);
    if (has_labels) {
        labels_.emplace_back();
        for (const Statement* each : statements) {
            if (is_label(each)) {
                labels_.back()[each->word] = "label_" + temporary();
            }
        }
    }
    // C++ can't jump past a declaration, so those go in braces: all of them before the labels that
    // end the block, and a statement's temporaries anywhere.
    std::size_t ending = statements.size();
    while (until == nullptr && ending > 0 && is_label(statements[ending - 1])) {
        --ending;
    }
    if (ending < statements.size()) {
        put("{");
    }
    ++blocks_;
    bool is_reached = true;
    for (std::size_t index = 0; index < statements.size(); ++index) {
        const Statement& each = *statements[index];
        if (index == ending) {
            put("}");
        }
        const bool is_braced = has_labels && !is_label(&each) && each.kind != Does::local &&
                               each.kind != Does::local_function;
        is_sure_to_run_ =
            blocks_ == 1 && !has_labels && routine_.function == nullptr && !unit_.is_module;
        // A label may be jumped to, and then what was declared before it may be used.
        if (is_reached || has_labels) {
            if (is_braced) {
                put("{");
            }
            is_reached = statement(each) && (is_reached || is_label(&each));
            if (is_braced) {
                put("}");
            }
        }
    }
    if (until != nullptr && (is_reached || has_labels)) {
        const Code done = test(*until);
        has_break_ |= done.type.can_be_true();
        put(fmt::format("if ({}) {{\nbreak;\n}}", done.text));
    }
    --blocks_;
    if (has_labels) {
        labels_.pop_back();
    }
    return is_reached;
}

bool Writer::statement(const Statement& statement) {
    const Program::Step step(program_, unit_, statement.span);
    switch (statement.kind) {
    case Does::local:
    case Does::local_function:
        declare_locals(statement);
        break;
    case Does::global:
    case Does::global_function:
        declare_globals(statement);
        break;
    case Does::assignment:
    case Does::function:
    case Does::method:
        assignment(statement);
        break;
    case Does::call:
        for (const Code& result : call(*statement.values[0])) {
            result.effect == Effect::acts ? put(result.text + ';') : discard(result);
        }
        return library_name(*statement.values[0]->operands[0]) != "error";
    case Does::scope: {
        put("{");
        const bool goes_on = block(statement.bodies[0]);
        put("}");
        return goes_on;
    }
    case Does::branch:
        return branch(statement);
    case Does::while_loop:
    case Does::repeat_loop:
    case Does::count_loop:
    case Does::each_loop:
        return loop(statement);
    case Does::return_values:
        give(values(statement.values, Last::spreads), statement.span);
        return false;
    case Does::break_loop:
        has_break_ = true;
        put("break;");
        return false;
    case Does::jump:
        jump(statement);
        return false;
    case Does::label:
        put(labels_.back().at(statement.word) + ":;");
        break;
    }
    return true;
}

// A way that can't be taken isn't compiled, so it may use what the console lacks.
bool Writer::branch(const Statement& statement) {
    bool goes_on = false;
    bool can_pass_all = true;
    int open = 1;
    for (std::size_t index = 0; index < statement.values.size() && can_pass_all; ++index) {
        Branch condition = apart([&] { return test(*statement.values[index]); });
        const bool is_chained = index > 0 && condition.lines.empty();
        if (index > 0 && !is_chained) {
            put("} else {");
            ++open;
        }
        const Code code = splice(std::move(condition));
        put(fmt::format("{}if ({}) {{", is_chained ? "} else " : "", code.text));
        goes_on |= code.type.can_be_true() && block(statement.bodies[index]);
        can_pass_all = code.type.can_be_false;
    }
    if (can_pass_all && statement.bodies.size() > statement.values.size()) {
        put("} else {");
        can_pass_all = block(statement.bodies.back());
    }
    for (; open > 0; --open) {
        put("}");
    }
    return goes_on || can_pass_all;
}

void Writer::jump(const Statement& statement) {
    for (const auto& labels : labels_ | std::views::reverse) {
        if (const auto found = labels.find(statement.word); found != labels.end()) {
            put(fmt::format("lua::outset.patience.spend({});", where(statement.span)));
            put(fmt::format("goto {};", found->second));
            return;
        }
    }
}

} // namespace romp::cook::lua
