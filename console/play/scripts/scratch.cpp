#include "play/scripts/scratch.hpp"

#include <algorithm>
#include <new>

namespace romp::console {

using CellKind = abi::Cell::Kind;

struct Scratch::Entry {
    abi::Cell key;
    abi::Cell value;
    Entry* next = nullptr;
};

/// A table, an event or a function.
struct Scratch::Held {
    Entry* first = nullptr;
    Whole length = 0;
    const Event* event = nullptr;
    abi::Callback callback;

    static Held* in(const abi::Cell& cell) {
        // NOLINTNEXTLINE(*-const-cast): a cell has room only for a pointer to what is constant.
        return cell.kind == CellKind::held ? static_cast<Held*>(const_cast<void*>(cell.data))
                                           : nullptr;
    }
    abi::Cell cell() const { return {.kind = CellKind::held, .data = this}; }

    Entry* find(const abi::Cell& key) const {
        Entry* entry = first;
        while (entry != nullptr &&
               (entry->key.kind != key.kind || entry->key.whole != key.whole ||
                entry->key.x != key.x || Value(entry->key).as<Text>() != Value(key).as<Text>())) {
            entry = entry->next;
        }
        return entry;
    }
};

Value Event::field(Text key) const {
    switch (name_of(key)) {
    case name_of("thing"):
        return thing;
    case name_of("who"):
        return subject;
    case name_of("other"):
    case name_of("of"):
        return other;
    case name_of("point"):
    case name_of("at"):
        return point;
    case name_of("normal"):
        return normal;
    case name_of("speed"):
        return speed;
    case name_of("player"):
        return player;
    case name_of("tween"):
        return tween;
    case name_of("block"):
        return block;
    default:
        return text;
    }
}

void* Scratch::take(std::size_t bytes) {
    const std::size_t size = (bytes + 7) / 8 * 8;
    if (size > bytes_.size() - used_) {
        return nullptr;
    }
    used_ += size;
    return bytes_.data() + (used_ - size);
}

Value Scratch::hold(const Event& event) {
    void* room = take(sizeof(Held));
    return room != nullptr ? Value((new (room) Held{.event = &event})->cell()) : Value();
}

const abi::Callback* Scratch::callback_in(const Value& value) {
    const Held* held = Held::in(value.cell());
    return held != nullptr && held->callback.invoke != nullptr ? &held->callback : nullptr;
}

bool Scratch::hold(const abi::Cell& cell, abi::Cell& result) {
    const auto copy_of = [this](const void* data, std::size_t size) {
        auto* room = static_cast<std::byte*>(take(size));
        std::copy_n(static_cast<const std::byte*>(data), room != nullptr ? size : 0, room);
        return room;
    };
    abi::Cell kept = cell;
    if (cell.kind == CellKind::text) {
        kept.data = copy_of(cell.data, cell.whole);
        if (kept.data == nullptr) {
            return false;
        }
    } else if (cell.kind == CellKind::callback) {
        abi::Callback callback = *static_cast<const abi::Callback*>(cell.data);
        callback.captures = copy_of(callback.captures, callback.size);
        void* room = take(sizeof(Held));
        if (callback.captures == nullptr || room == nullptr) {
            return false;
        }
        kept = (new (room) Held{.callback = callback})->cell();
    }
    result = kept;
    return true;
}

bool Scratch::set(Held& table, const abi::Cell& key, const abi::Cell& value) {
    const bool is_listed =
        key.kind == CellKind::whole && key.whole >= 1 && key.whole <= table.length + 1;
    Entry* entry = table.find(key);
    if (value.kind == CellKind::nil) {
        // With no key, nothing finds it again.
        if (entry != nullptr) {
            *entry = {.next = entry->next};
        }
        table.length = is_listed ? key.whole - 1 : table.length;
        return true;
    }
    if (entry == nullptr) {
        void* room = take(sizeof(Entry));
        if (room == nullptr) {
            return false;
        }
        entry = table.first = new (room) Entry{.next = table.first};
        if (!hold(key, entry->key)) {
            return false;
        }
        while (is_listed && table.find(Value(table.length + 1).cell()) != nullptr) {
            ++table.length;
        }
    }
    return hold(value, entry->value);
}

bool Scratch::answer(const abi::Request& request) {
    using enum abi::Request::Kind;
    abi::Cell& result = request.results[0];
    if (request.kind == hold) {
        return this->hold(request.arguments[0], result);
    }
    Held* made = nullptr;
    if (request.kind == new_table || request.kind == keys) {
        void* room = take(sizeof(Held));
        if (room == nullptr) {
            return false;
        }
        made = new (room) Held;
        result = made->cell();
    }
    Held* held = request.count > 0 ? Held::in(request.arguments[0]) : nullptr;
    if (held == nullptr) {
        return true;
    }
    bool has_room = true;
    if (request.kind == get && held->event != nullptr) {
        result = held->event->field(Value(request.arguments[1]).as<Text>()).cell();
    } else if (request.kind == get) {
        const Entry* entry = held->find(request.arguments[1]);
        result = entry != nullptr ? entry->value : abi::Cell{};
    } else if (request.kind == set) {
        has_room = this->set(*held, request.arguments[1], request.arguments[2]);
    } else if (request.kind == length) {
        result = Value(held->length).cell();
    } else if (request.kind == call && held->callback.invoke != nullptr) {
        held->callback.invoke(held->callback, request.arguments + 1, request.count - 1, result);
    } else if (made != nullptr) {
        for (const Entry* entry = held->first; entry != nullptr; entry = entry->next) {
            has_room &= this->set(*made, Value(made->length + 1).cell(), entry->key);
        }
    }
    return has_room;
}

} // namespace romp::console
