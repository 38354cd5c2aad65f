// The two kinds of table that aren't plain structs: one whose keys are whole numbers, and one whose
// keys are anything else. Both grow on the heap.
#pragma once

#include "lua/texts.hpp"

namespace romp::lua {

/// Gives `items` room for `wanted`, or for twice as many as it had.
void grow(void*& items, Whole& room, Whole wanted, std::size_t item_size);

template <class T>
class Row {
public:
    Whole size() const { return size_; }
    /// From 0.
    T& operator[](Whole index) const { return static_cast<T*>(items_)[index]; }
    bool holds(Whole index) const {
        return static_cast<std::uint32_t>(index) < static_cast<std::uint32_t>(size_);
    }

    void reserve(Whole wanted) {
        if (wanted > room_) {
            grow(items_, room_, wanted, sizeof(T));
        }
    }
    void add(T item) {
        reserve(size_ + 1);
        (*this)[size_++] = item;
    }
    /// What it pointed to can then be collected.
    void drop_last() { (*this)[--size_] = T{}; }

private:
    void* items_ = nullptr;
    Whole size_ = 0;
    Whole room_ = 0;
};

/// It is searched from one end to the other, so it suits tens of keys.
template <class Key, class Item>
class Map {
public:
    /// One that is taken out leaves a hole, so that `pairs` can go on past it.
    struct Entry {
        Key key{};
        Item item{};
        bool is_there = false;
    };

    Maybe<Item> get(const auto& key) const {
        const Entry* entry = find(key);
        return entry != nullptr ? Maybe<Item>(entry->item) : Maybe<Item>{};
    }
    Item& at(const auto& key, Where where) const { return need(find(key), where)->item; }

    void set(Key key, Item item) {
        Entry* entry = find(key);
        for (Whole index = 0; entry == nullptr && index < entries_.size(); ++index) {
            entry = entries_[index].is_there ? nullptr : &entries_[index];
        }
        if (entry != nullptr) {
            *entry = {key, item, true};
        } else {
            entries_.add({key, item, true});
        }
    }
    void put(Key key, Maybe<Item> item) {
        if (!is_nil(item)) {
            set(key, to<Item>(item));
        } else if (Entry* entry = find(key)) {
            *entry = {};
        }
    }

    [[gnu::pure]] Entry* find(const auto& key) const {
        for (Whole index = 0; index < entries_.size(); ++index) {
            if (Entry& entry = entries_[index]; equal(entry.key, key) && entry.is_there) {
                return &entry;
            }
        }
        return nullptr;
    }

    /// For `pairs`, with a `step` that starts at 0. Null after the last.
    const Entry* next(Whole& step) const {
        while (step < entries_.size()) {
            if (const Entry& entry = entries_[step++]; entry.is_there) {
                return &entry;
            }
        }
        return nullptr;
    }

private:
    Row<Entry> entries_;
};

/// As in Lua, the items from 1 up to the first nil are in an array, and any others are strays.
template <class Item>
class List {
public:
    using Entry = typename Map<Whole, Item>::Entry;

    Whole size() const { return items_.size(); }
    /// From 1 to `size()`.
    Item& operator[](Whole place) const { return items_[place - 1]; }

    /// Knows where the items are and how many, so a loop can keep those in registers. It is right
    /// for as long as nothing else changes the list.
    class View {
    public:
        explicit View(List* list) : list_(list), items_(list->items_) {}

        View* operator->() { return this; }
        View& operator*() { return *this; }
        Whole size() const { return items_.size(); }
        Item& operator[](Whole place) const { return items_[place - 1]; }

        [[gnu::always_inline]] Item* find(Whole place) const {
            if (items_.holds(place - 1)) [[likely]] {
                return &(*this)[place];
            }
            return list_->strays_ != nullptr ? list_->find_stray(place) : nullptr;
        }
        [[gnu::always_inline]] Maybe<Item> get(Whole place) const {
            if (items_.holds(place - 1)) [[likely]] {
                return (*this)[place];
            }
            const Item* stray = list_->find_stray(place);
            return stray != nullptr ? Maybe<Item>(*stray) : Maybe<Item>{};
        }
        [[gnu::always_inline]] Item& at(Whole place, Where where) const {
            if (items_.holds(place - 1)) [[likely]] {
                return (*this)[place];
            }
            return list_->stray_at(place, where);
        }
        [[gnu::always_inline]] void set(Whole place, Item item) {
            if (items_.holds(place - 1)) [[likely]] {
                (*this)[place] = item;
            } else {
                list_->set_beyond(place, item);
                items_ = list_->items_;
            }
        }

    private:
        List* list_;
        Row<Item> items_;
    };

    View view() { return View(this); }
    [[gnu::always_inline]] Item* find(Whole place) { return view().find(place); }
    [[gnu::always_inline]] Maybe<Item> get(Whole place) { return view().get(place); }
    [[gnu::always_inline]] Item& at(Whole place, Where where) { return view().at(place, where); }
    [[gnu::always_inline]] void set(Whole place, Item item) { view().set(place, item); }
    void put(Whole place, Maybe<Item> item) {
        if (is_nil(item)) {
            erase(place);
        } else {
            set(place, to<Item>(item));
        }
    }
    void fill(std::initializer_list<Item> items) {
        items_.reserve(static_cast<Whole>(items.size()));
        for (const Item& item : items) {
            items_.add(item);
        }
    }

    // Those of `table`.
    void append(Maybe<Item> item) { put(size() + 1, item); }
    void insert(Whole place, Maybe<Item> item, Where where) {
        check_place(place, where);
        for (Whole later = size(); later >= place; --later) {
            set(later + 1, (*this)[later]);
        }
        put(place, item);
    }
    Maybe<Item> remove(std::optional<Whole> given, Where where) {
        Whole place = given.value_or(size());
        if (place != size()) {
            check_place(place, where);
        }
        const Maybe<Item> removed = get(place);
        for (; place < size(); ++place) {
            (*this)[place] = (*this)[place + 1];
        }
        erase(place);
        return removed;
    }
    Text concat(Text between, Where where) const {
        Text all;
        for (Whole place = 1; place <= size(); ++place) {
            all = join(
                {all, place > 1 ? between : "", checked<Text>(to<Value>((*this)[place]), where)});
        }
        return all;
    }
    /// By insertion, which keeps ties in order. `comes_first` may even change the list.
    void sort(const auto& comes_first) {
        for (Whole sorted = 1; sorted < size(); ++sorted) {
            for (Whole place = sorted;
                 place > 0 && place < size() && comes_first((*this)[place + 1], (*this)[place]) &&
                 place < size();
                 --place) {
                std::swap((*this)[place], (*this)[place + 1]);
            }
        }
    }

    /// For `pairs`. Setting an item to nil makes strays of those after it, so `size` is what it was
    /// at the start.
    std::optional<Entry> next(Whole& step, Whole size) {
        while (step < size) {
            if (const Maybe<Item> item = get(++step); !is_nil(item)) {
                return Entry{step, to<Item>(item)};
            }
        }
        Whole among = step - size;
        const Entry* entry = strays_ != nullptr ? strays_->next(among) : nullptr;
        while (entry != nullptr && entry->key >= 1 && entry->key <= size) {
            entry = strays_->next(among);
        }
        step = size + among;
        return entry != nullptr ? std::optional(*entry) : std::nullopt;
    }

private:
    void check_place(Whole place, Where where) const {
        if (place < 1 || place > size() + 1) {
            fail("That place is outside the list.", where);
        }
    }

    [[gnu::noinline, gnu::pure]] Item* find_stray(Whole place) const {
        Entry* entry = strays_ != nullptr ? strays_->find(place) : nullptr;
        return entry != nullptr ? &entry->item : nullptr;
    }
    [[gnu::noinline]] Item& stray_at(Whole place, Where where) const {
        Item* stray = find_stray(place);
        if (stray == nullptr) {
            fail("The list has nothing at that place.", where);
        }
        return *stray;
    }
    void set_stray(Whole place, Item item) {
        strays_ = strays_ != nullptr ? strays_ : make<Map<Whole, Item>>();
        strays_->set(place, item);
    }

    [[gnu::noinline]] void set_beyond(Whole place, Item item) {
        if (place != size() + 1) {
            return set_stray(place, item);
        }
        items_.add(item);
        while (const Item* stray = strays_ != nullptr ? find_stray(size() + 1) : nullptr) {
            items_.add(*stray);
            strays_->put(size(), {});
        }
    }

    [[gnu::noinline]] void erase(Whole place) {
        if (!items_.holds(place - 1) && strays_ != nullptr) {
            strays_->put(place, {});
        }
        for (; items_.holds(place - 1); items_.drop_last()) {
            if (size() > place) {
                set_stray(size(), (*this)[size()]);
            }
        }
    }

    Row<Item> items_;
    Map<Whole, Item>* strays_ = nullptr;
};

/// For reading from a list. What isn't a whole number gives a place that has nothing.
template <class T>
constexpr Whole place_of(const T& key) {
    constexpr Whole nowhere = INT32_MIN;
    if constexpr (std::same_as<T, Whole>) {
        return key;
    } else if constexpr (std::same_as<T, Number>) {
        return Number(key.floor()) == key ? key.floor() : nowhere;
    } else if constexpr (is_a<T, std::optional>) {
        return key ? place_of(*key) : nowhere;
    } else {
        const auto value = to<Value>(key);
        return value.kind() == Value::Kind::whole    ? value.cell().whole
               : value.kind() == Value::Kind::number ? place_of(value.cell().x)
                                                     : nowhere;
    }
}

} // namespace romp::lua
