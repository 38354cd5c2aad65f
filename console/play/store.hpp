// The values of `store`, which last until the console is switched off.
#pragma once

#include "play/sight.hpp"

#include <romp/value.hpp>

namespace romp::console {

class Store {
public:
    /// False if there is no room. Nil takes the value away.
    bool save(Text key, const Value& value) {
        const Name name = name_of(key);
        Kept* kept = find(name);
        if (value.is_nil()) {
            kept_.remove_if([name](const Kept& each) { return each.key == name; });
            return true;
        }
        kept = kept != nullptr ? kept : kept_.add({name});
        if (kept != nullptr) {
            *kept = {name, value.cell(), value.as<Line>()};
        }
        return kept != nullptr;
    }

    Value load(Text key) {
        const Kept* kept = find(name_of(key));
        return kept == nullptr                        ? Value()
               : kept->cell.kind == Value::Kind::text ? Value(kept->text)
                                                      : Value(kept->cell);
    }

private:
    struct Kept {
        Name key = 0;
        abi::Cell cell;
        Line text;
    };

    Kept* find(Name key) {
        return kept_.find([key](const Kept& each) { return each.key == key; });
    }

    ShortList<Kept, 32> kept_;
};

} // namespace romp::console
