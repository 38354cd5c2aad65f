// `Writer`: the four kinds of loop.
#include "cook/lua/writer.hpp"

namespace romp::cook::lua {

bool Writer::loop(const Statement& statement) {
    const auto outer_views = views_;
    loops_.push_back(&program_.loop(statement));
    open_views(*loops_.back());
    bool goes_on = true;
    if (statement.kind == Statement::Kind::while_loop) {
        goes_on = while_loop(statement);
    } else if (statement.kind == Statement::Kind::repeat_loop) {
        goes_on = repeat_loop(statement);
    } else if (statement.kind == Statement::Kind::count_loop) {
        count_loop(statement);
    } else {
        each_loop(statement);
    }
    loops_.pop_back();
    views_ = outer_views;
    return goes_on;
}

bool Writer::loop_body(const std::function<void()>& write) {
    const bool outer = std::exchange(has_break_, false);
    write();
    put("}");
    return std::exchange(has_break_, outer);
}

/// The statement that counts a round.
std::string Writer::patience(Span span) {
    std::string counter = "lua::outset.patience";
    if (!types_.signature(routine_.type).waits) {
        counter = temporary();
        put(fmt::format("lua::Patience {};", counter));
    }
    return fmt::format("{}.spend({});", counter, where(span));
}

bool Writer::while_loop(const Statement& statement) {
    const std::string count = patience(statement.span);
    Branch condition = apart([&] { return test(*statement.values[0]); });
    const Type type = condition.code.type;
    if (condition.lines.empty()) {
        put(fmt::format("while ({}) {{", condition.code.text));
    } else {
        put("for (;;) {");
        put(fmt::format("if (!{}) {{\nbreak;\n}}", splice(std::move(condition)).tight()));
    }
    put(count);
    const bool breaks = loop_body([&] {
        if (type.can_be_true()) {
            block(statement.bodies[0]);
        }
    });
    return breaks || type.can_be_false;
}

bool Writer::repeat_loop(const Statement& statement) {
    const std::string count = patience(statement.span);
    put("for (;;) {");
    put(count);
    return loop_body([&] { block(statement.bodies[0], statement.values[0]); });
}

// A step such as 0.1 is rounded, which mustn't cost the loop its last round or give it another.
Code Writer::limit_for_rounded(const Code& first, const Code& last, const Code& step) {
    constexpr int most_rounds = 10'000;
    if (first.number && last.number && step.number && *step.number != 0) {
        double counter = *first.number;
        for (int round = 0; round < most_rounds; ++round, counter += *step.number) {
            if (*step.number > 0 ? counter > *last.number : counter < *last.number) {
                return constant(counter - *step.number / 2, false, last.span);
            }
        }
    }
    return named(Code::call("lua::stretched", {last, step}, {Base::number}));
}

void Writer::count_loop(const Statement& statement) {
    Codes bounds = values(statement.values, Last::is_one);
    bounds.resize(3, Code::of_whole(1));
    // A value that may be anything is nearly always a whole number here.
    const auto is_whole = [](const Code& code) { return code.type.base != Base::number; };
    const Base base = is_whole(bounds[0]) && is_whole(bounds[2]) ? Base::whole : Base::number;
    const Code first = named(as(bounds[0], base));
    Code last = bounds[1];
    if (base == Base::whole && (last.type.base == Base::number || last.type.base == Base::any)) {
        last = as(last, Base::number);
    } else {
        last = as(last, base);
    }
    const bool is_endless = last.number == biggest_number && base == Base::whole;
    last = is_endless ? Code::of_whole(biggest_whole / 2) : named(last);
    const Code step = named(as(bounds[2], base));
    if (step.number == 0) {
        refuse(step.span, "A loop's step can't be 0.");
    } else if (!step.number) {
        put(fmt::format("if ({} == 0) {{\nlua::fail(\"A loop's step can't be 0.\", {});\n}}",
                        step.text, where(statement.span)));
    }

    if (base == Base::number && last.number != biggest_number) {
        last = limit_for_rounded(first, last, step);
    }

    const Code counter{.text = temporary(), .type = {base}, .span = statement.span};
    const std::string rising = comparison(counter, "<=", last).text;
    const std::string falling = comparison(counter, ">=", last).text;
    put(fmt::format("for ({0} {1} = {2}; {3}; {1} += {4}) {{", types_.spelling({base}),
                    counter.text, first.text,
                    !step.number       ? fmt::format("{} > 0 ? {} : {}", step.text, rising, falling)
                    : *step.number > 0 ? rising
                                       : falling,
                    step.text));
    loop_body([&] {
        declare(*statement.variables[0], counter);
        block(statement.bodies[0]);
    });
}

void Writer::each_loop(const Statement& statement) {
    const Expression& source = *statement.values[0];
    const bool is_a_call =
        statement.values.size() == 1 && source.kind == Node::call && source.operands.size() == 2;
    const std::string iterator = is_a_call ? library_name(*source.operands[0]) : "";
    Codes found;
    if (iterator != "ipairs" && iterator != "pairs") {
        found = {refuse(source.span, "On the PlayStation, \"for … in\" takes only ipairs(list) or "
                                     "pairs(table). Use one of those, or a while loop.")};
    } else if (const Code given = value(*source.operands[1]); iterator == "pairs") {
        found = begin_pairs(named(as_table(given)));
    } else if (const Code list = named(as_list(given)); !list.type.is_never()) {
        const Code place{.text = temporary(), .type = {Base::whole}};
        const std::string view = view_of(list);
        std::string item = fmt::format("(*{})[{}]", view, place.text);
        if (view != list.tight()) {
            put(fmt::format("for (Whole {0} = 1; {0} <= {1}->size(); ++{0}) {{", place.text, view));
        } else {
            // With no view, the body may take an item away, and those after it are still there.
            const std::string found_item = temporary();
            put(fmt::format("for (Whole {0} = 1; auto* {2} = {1}->find({0}); ++{0}) {{", place.text,
                            view, found_item));
            item = fmt::format("(*{})", found_item);
        }
        found = {place, {.text = item, .type = types_.shape(list.type).item, .is_held = true}};
    }
    if (found.size() < 2) {
        put("while (false) {");
        found = {Code()};
    }
    loop_body([&] {
        adjust(found, statement.variables.size());
        for (std::size_t index = 0; index < found.size(); ++index) {
            found[index].span = source.span;
            declare(*statement.variables[index], found[index]);
        }
        block(statement.bodies[0]);
    });
}

/// Opens the loop and gives the key and the item, unless there can never be any.
Codes Writer::begin_pairs(const Code& table) {
    if (table.type.is_never()) {
        return {};
    }
    Shape& shape = types_.shape(table.type);
    types_.learn(shape.is_walked);
    if (std::ranges::any_of(
            shape.fields, [](const auto& each) { return !each.second.without_nil().is_never(); })) {
        Code name = Code::of_text("");
        name.span = table.span;
        key_for(table, name, Use::read);
    }
    if (shape.kind() == Shape::Kind::record) {
        return {};
    }
    const bool is_list = shape.kind() == Shape::Kind::list;
    const std::string step = temporary();
    const std::string entry = temporary();
    std::string more;
    if (is_list) {
        more = ", " + named(table.then(table.text + "->size()", {Base::whole}, Effect::reads)).text;
    }
    put(fmt::format("Whole {} = 0;", step));
    put(fmt::format("while (const auto {} = {}->next({}{})) {{", entry, table.text, step, more));
    return {{.text = entry + "->key", .type = is_list ? Type{Base::whole} : shape.key},
            {.text = entry + "->item", .type = shape.item, .is_held = true}};
}

} // namespace romp::cook::lua
