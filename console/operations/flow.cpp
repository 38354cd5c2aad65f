// Hooks, timers, printing and saved values.
#include "operations/arguments.hpp"

namespace romp::inline v1 {

void wait(Maybe<Number> seconds, const Function& then) {
    world().scripts.add_timer(0, seconds.value_or(0), 1, then);
}

// Compiled Lua has its modules built in, so only C++ comes here.
Value require(Text name) {
    Line title;
    for (const char& letter : Text(name.data(), name.size() - (name.ends_with(".lua") ? 4 : 0))) {
        title = title + (letter == '.' ? "/" : Text(&letter, 1));
    }
    title = title + ".lua";
    for (const console::CompiledScript& script : console::compiled_scripts()) {
        if (title == script.title) {
            if (world().scripts.note_required(console::name_of(title))) {
                script.start({});
            }
            return {};
        }
    }
    fault(Line("There is no script called \"") + name + "\".");
    return {};
}

void print(std::initializer_list<Value> values) {
    Line line;
    for (const Value& value : values) {
        line = line + (&value == values.begin() ? "" : "\t") + words_of(value);
    }
    world().show.print(line);
}

void hook::add(Text event, const Value& name, const Function& fn) {
    world().scripts.add_hook(console::name_of(event), console::key_of(name), fn);
}

void hook::remove(Text event, const Value& name) {
    world().scripts.remove_hook(console::name_of(event), console::key_of(name));
}

Value hook::run(Text event, std::initializer_list<Value> values) {
    console::ShortList<abi::Cell, 8> cells;
    for (const Value& value : values) {
        cells.add(value.cell());
    }
    return world().scripts.call_hooks(console::name_of(event), cells);
}

void timer::simple(Number delay, const Function& fn) {
    world().scripts.add_timer(0, delay, 1, fn);
}

void timer::create(const Value& name, Number delay, Maybe<Whole> reps, const Function& fn) {
    world().scripts.add_timer(console::key_of(name), delay, reps.value_or(1), fn);
}

void timer::remove(const Value& name) {
    world().scripts.remove_timer(console::key_of(name));
}

bool timer::exists(const Value& name) {
    return world().scripts.has_timer(console::key_of(name));
}

void store::save(Text key, const Value& value) {
    if (value.kind() == Value::Kind::held) {
        fault("The console can't save a table.");
    } else if (!console::luggage().store.save(key, value)) {
        fault("The console has room for 32 saved values.");
    }
}

Number store::add(Text key, Maybe<Number> amount) {
    const Number total = console::total_of(load(key, {}).as<Number>(), amount.value_or(1));
    save(key, total);
    return total;
}

void store::remove(Text key) {
    save(key, {});
}

Value store::load(Text key, const Value& otherwise) {
    const Value kept = console::luggage().store.load(key);
    return kept.is_nil() ? otherwise : detail::ask(detail::Asking::hold, {kept});
}

} // namespace romp::inline v1
