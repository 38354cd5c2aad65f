#include "app/modules.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace romp {
namespace {

std::string_view name_of(const Modules::Entry& entry) {
    return entry.declared.name;
}

Error explain(const std::exception_ptr& fault, std::string_view module) {
    Error error{.sentence = "This part of Romp stopped working and was switched off.",
                .source = std::string(module)};
    try {
        std::rethrow_exception(fault);
    } catch (const Failure& failure) {
        return failure.error();
    } catch (const std::exception& exception) {
        error.detail = exception.what();
    } catch (...) {
        error.detail = "an exception of an unknown type";
    }
    return error;
}

} // namespace

Modules::~Modules() {
    while (!entries_.empty()) {
        entries_.pop_back();
    }
}

Result<> Modules::sort() {
    for (const Entry& entry : entries_) {
        for (const std::string_view need : entry.declared.needs) {
            if (!std::ranges::contains(entries_, need, name_of) && !has_borrowed(need)) {
                return fail({.sentence = fmt::format(
                                 R"(It needs the module "{}", which is missing.)", need),
                             .source = std::string(name_of(entry))});
            }
        }
    }
    for (auto next = entries_.begin(); next != entries_.end(); ++next) {
        const auto ready = std::find_if(next, entries_.end(), [&](const Entry& entry) {
            return std::ranges::all_of(entry.declared.needs, [&](std::string_view need) {
                return std::ranges::contains(entries_.begin(), next, need, name_of) ||
                       has_borrowed(need);
            });
        });
        if (ready == entries_.end()) {
            std::string stuck;
            for (const Entry& entry : std::span(next, entries_.end())) {
                stuck += fmt::format("{}{}", stuck.empty() ? "" : ", ", name_of(entry));
            }
            return fail(
                {.sentence = "These modules wait for each other in a circle: " + stuck + ".",
                 .source = "modules"});
        }
        std::rotate(next, ready, ready + 1);
    }
    return {};
}

bool Modules::has_borrowed(std::string_view name) const {
    return std::ranges::any_of(
        borrowed_, [&](const Module* module) { return module->declare().name == name; });
}

Result<> Modules::start() {
    if (auto sorted = sort(); !sorted) {
        return sorted;
    }
    for (Entry& entry : entries_) {
        entry.running = !unmet_need(entry);
        if (entry.running) {
            guard(entry, [&] { entry.module->start(*this); });
        }
        if (!entry.running && entry.declared.essential) {
            break;
        }
    }
    return {};
}

void Modules::stop() {
    for (Entry& entry : entries_ | std::views::reverse) {
        if (entry.running) {
            guard(entry, [&] { entry.module->stop(); });
            entry.running = false;
        }
    }
}

void Modules::hand_on_to(Modules& next) {
    for (Entry& entry : entries_) {
        if (entry.lasts) {
            next.entries_.push_back(std::move(entry));
        }
    }
    std::erase_if(entries_, [](const Entry& entry) { return entry.module == nullptr; });
}

bool Modules::can_go_on() const {
    return std::ranges::all_of(
        entries_, [](const Entry& entry) { return entry.running || !entry.declared.essential; });
}

void Modules::end_frame() {
    mark_end_of_frame();
    for (Entry& entry : entries_) {
        entry.last_frame = std::exchange(entry.this_frame, {});
    }
}

Modules::Entry* Modules::charge_to(Entry* entry) {
    const Clock::time_point now = Clock::now();
    if (charged_ != nullptr) {
        charged_->this_frame += now - charged_since_;
    }
    charged_since_ = now;
    return std::exchange(charged_, entry);
}

void Modules::switch_off(Entry& entry, const std::exception_ptr& fault) {
    entry.running = false;
    log_.error(explain(fault, name_of(entry)));
    // Each module comes after those it needs, so one pass finds all that depend on this one.
    std::string others;
    for (Entry& other : entries_) {
        if (other.running && unmet_need(other)) {
            other.running = false;
            others += fmt::format("{}{}", others.empty() ? "" : ", ", name_of(other));
        }
    }
    if (!others.empty()) {
        log_.note(fmt::format("The modules that need {} are off too: {}.", name_of(entry), others));
    }
}

std::optional<std::string_view> Modules::unmet_need(const Entry& entry) const {
    for (const std::string_view need : entry.declared.needs) {
        if (!has_borrowed(need) && !std::ranges::find(entries_, need, name_of)->running) {
            return need;
        }
    }
    return std::nullopt;
}

} // namespace romp
