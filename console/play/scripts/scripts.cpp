#include "play/scripts/scripts.hpp"

#include "play/world.hpp"

namespace romp::console {
namespace {

constexpr std::int32_t timer_steps = 64;
/// Of `hook.Run` and of recipes that spawn. It is as on a PC.
constexpr int deepest_nesting = 24;

constexpr abi::Host scripts_host{
    .ask =
        [](const abi::Request& request) {
            if (!world().scripts.scratch().answer(request)) {
                fault("It has made more tables at once than there is room for.");
            }
        },
    .component =
        [](const abi::Layout& layout, std::uint32_t thing, abi::Access access) {
            return world().scripts.component(layout, {thing}, access);
        },
    .next_holder =
        [](const abi::Layout& layout, std::uint32_t after) {
            return world().scripts.next_holder(layout, {after}).number;
        }};

} // namespace

std::uint32_t key_of(const Value& name) {
    const abi::Cell& cell = name.cell();
    const std::uint32_t key = name.kind() == Value::Kind::text
                                  ? name_of(name.as<Text>())
                                  : static_cast<std::uint32_t>((cell.whole << 16) + cell.x.raw());
    return key != 0 ? key : ~key;
}

Scripts::Scripts() {
    detail::host = &scripts_host;
}

void Scripts::perform(Run& run, const auto& deed) {
    if (depth_ == deepest_nesting) {
        return fault("Hooks or recipes are starting each other too deeply.");
    }
    ++depth_;
    Run* const outer = std::exchange(run_, &run);
    if (outer == nullptr) {
        scratch_.clear();
    }
    deed();
    run_ = outer;
    --depth_;
}

void Scripts::start(const CompiledScript& script, Thing me) {
    Run* const run =
        std::ranges::find_if(runs_, [](const Run& each) { return each.title.empty(); });
    if (run == runs_.end()) {
        return fault("There are more scripts than there is room for.");
    }
    *run = {script.title, me};
    perform(*run, [&] { script.start(me); });
}

void Scripts::forget(Thing thing) {
    parts_.remove_if([&](const Part& part) {
        memory_.release(part.thing == thing ? part.bytes : nullptr);
        return part.thing == thing;
    });
    for (Run& run : runs_) {
        if (run.me == thing) {
            hooks_.remove_if([&](const Hook& each) { return each.call.run == &run; });
            timers_.remove_if([&](const Timer& each) { return each.call.run == &run; });
            world().forget(run);
            memory_.release_all(run.memory);
            run = {};
        }
    }
}

void* Scripts::claim(ScriptMemory::Account& account, std::size_t bytes) {
    void* claimed = memory_.claim(account, bytes);
    if (claimed == nullptr) {
        fault("The scripts have run out of memory.");
    }
    return claimed;
}

void Scripts::visit_captures(void (*visit)(const void* bytes, std::size_t size)) const {
    for (const Hook& each : hooks_) {
        visit(each.call.callback.captures, each.call.callback.size);
    }
    for (const Timer& each : timers_) {
        visit(each.call.callback.captures, each.call.callback.size);
    }
}

Scripts::Call Scripts::keep(const Function& function) {
    const abi::Callback* given = Scratch::callback_in(function);
    if (given == nullptr) {
        fault("That must be a function.");
        return {};
    }
    Call call{run_, *given};
    auto* captures =
        static_cast<std::byte*>(given->size > 0 ? claim(run_->memory, given->size) : nullptr);
    if (given->size > 0 && captures == nullptr) {
        return {};
    }
    std::copy_n(static_cast<const std::byte*>(given->captures), given->size, captures);
    call.callback.captures = captures;
    return call;
}

void Scripts::drop(Call& call) {
    // NOLINTNEXTLINE(*-const-cast): `keep` claimed it.
    memory_.release(const_cast<void*>(call.callback.captures));
    call = {};
    has_dropped_ = true;
}

// A function copies its captures before it does anything else, so it may take itself away.
Value Scripts::invoke(const Call& call, std::span<const abi::Cell> arguments) {
    abi::Cell result;
    if (const Actor* me = call.run->me ? world().actors.find(call.run->me) : nullptr;
        me == nullptr || !me->is_doomed) {
        perform(*call.run, [&] {
            call.callback.invoke(call.callback, arguments.data(),
                                 static_cast<int>(arguments.size()), result);
        });
    }
    return Value(result);
}

Scripts::Hook* Scripts::hook(Name event, std::uint32_t key) {
    return hooks_.find([&](const Hook& each) {
        return each.event == event && each.key == key && each.call.run == run_;
    });
}

void Scripts::add_hook(Name event, std::uint32_t key, const Function& function) {
    Hook* seat = hook(event, key);
    seat = seat != nullptr ? seat : hooks_.add({event, key});
    if (seat == nullptr) {
        return fault("There are more hooks than there is room for.");
    }
    drop(seat->call);
    seat->call = keep(function);
}

void Scripts::remove_hook(Name event, std::uint32_t key) {
    if (Hook* found = hook(event, key)) {
        drop(found->call);
    }
}

Value Scripts::call_hooks(Name event, std::span<const abi::Cell> arguments, Thing subject) {
    for (const Hook& each : std::span(hooks_)) {
        if (each.hears(event, subject)) {
            if (const Value answer = invoke(each.call, arguments); !answer.is_nil()) {
                return answer;
            }
        }
    }
    return {};
}

Scripts::Timer* Scripts::timer(std::uint32_t key) {
    return timers_.find(
        [&](const Timer& each) { return each.key == key && each.call.run == run_; });
}

void Scripts::add_timer(std::uint32_t key, Number seconds, Whole times, const Function& function) {
    if (key != 0) {
        remove_timer(key);
    }
    const auto period = static_cast<std::int32_t>(
        (std::int64_t{seconds.raw()} * ticks_per_second * timer_steps + Number::one / 2) >> 16);
    const std::int32_t due = world().now * timer_steps + std::max(period, 1);
    Timer* seat = timers_.is_full()
                      ? timers_.find([](const Timer& each) { return each.call.run == nullptr; })
                      : timers_.add({});
    if (seat == nullptr) {
        return fault("There are more timers and waits than there is room for.");
    }
    *seat = {due, period, times, key, keep(function)};
}

void Scripts::remove_timer(std::uint32_t key) {
    if (Timer* found = timer(key)) {
        drop(found->call);
    }
}

void Scripts::fire_timers() {
    const std::int32_t now = world().now * timer_steps;
    // Earliest first, and then in the order that they were made.
    std::array<Timer*, decltype(timers_)::most> due;
    std::size_t count = 0;
    for (Timer& each : timers_) {
        if (each.due <= now) {
            std::size_t place = count++;
            for (; place > 0 && due[place - 1]->due > each.due; --place) {
                due[place] = due[place - 1];
            }
            due[place] = &each;
        }
    }
    for (Timer* timer : std::span(due).first(count)) {
        Timer& each = *timer;
        // An earlier one may have taken it away, or put another in its seat.
        if (each.due > now || each.call.run == nullptr) {
            continue;
        }
        Call call = each.call;
        const bool is_last = each.times == 1;
        each.times = std::max(each.times - 1, 0);
        each.due = std::max(each.due + each.period, now);
        each.call = is_last ? Call{} : call;
        invoke(call, {});
        if (is_last) {
            drop(call);
        }
    }
}

void Scripts::raise(const Event& event) {
    // A heap of props mustn't crowd out what matters more.
    const bool is_one_too_many =
        event.name == name_of("Touched") && events_.size() >= events_.most * 3 / 4;
    if (is_one_too_many || hooks_.find([&](const Hook& each) {
            return each.hears(event.name, event.subject);
        }) == nullptr) {
        return;
    }
    if (Event* raised = events_.add(event)) {
        raised->block = world().block_of(event.thing).value_or("");
    } else {
        fault("More has happened at once than there is room for.");
    }
}

void Scripts::deliver(Event event) {
    event.block = event.block.empty() ? world().block_of(event.thing).value_or("") : event.block;
    const Player* walker = world().players.walking_as(event.other);
    walker = walker != nullptr ? walker : world().players.walking_as(event.thing);
    acting_player_ = event.player > 0 ? event.player - 1 : walker != nullptr ? walker->index : 0;
    Run deliverer{.title = "Romp"};
    perform(deliverer, [&] {
        const abi::Cell held = scratch_.hold(event).cell();
        call_hooks(event.name, {&held, 1}, event.subject);
    });
    acting_player_ = 0;
}

void Scripts::tick() {
    // Those that these raise in their turn wait for the next tick.
    const std::span<Event> events(events_);
    for (const Event& event : events) {
        deliver(event);
    }
    events_.remove_if([&](const Event& event) { return &event < events.data() + events.size(); });
    fire_timers();
    const std::array arguments{Value(tick_seconds).cell(), Value(world().now).cell()};
    call_hooks(name_of("Tick"), arguments);
    call_hooks(name_of("Think"), std::span(arguments).first(1));
    if (std::exchange(has_dropped_, false)) {
        hooks_.remove_if([](const Hook& each) { return each.call.run == nullptr; });
        timers_.remove_if([](const Timer& each) { return each.call.run == nullptr; });
    }
}

void fault(Text sentence, int line) {
    const Line words = world().scripts.title();
    world().show.fault((line > 0 ? words + ":" + line : words) + ": " + sentence);
}

void visit_captures(void (*visit)(const void* bytes, std::size_t size)) {
    world().scripts.visit_captures(visit);
}

std::size_t scratch_mark() {
    return world().scripts.scratch().mark();
}

void rewind_scratch(std::size_t mark) {
    world().scripts.scratch().rewind(mark);
}

} // namespace romp::console
