// The values that scripts keep from one run of a level to the next.
#pragma once

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/table.hpp"
#include "script/vm/datum.hpp"

namespace romp {

class Store {
public:
    static constexpr std::size_t largest = Datum::largest;
    /// A byte may take four to write.
    static constexpr std::size_t longest_text = 5 * largest;

    /// Reads what `as_text` wrote. `title` names it in errors.
    static Result<Store> from_text(std::string_view text, const std::string& title);
    /// Lua that returns a table, one key a line.
    std::string as_text() const;

    const Table<std::string, Datum>& all() const { return values_; }
    /// Nil removes the key. False, with nothing changed, when there is no room.
    bool set(const std::string& key, Datum value);

    void fields(this auto& self, auto&& field) {
        field("values", self.values_);
        field("size", self.size_);
    }

private:
    Table<std::string, Datum> values_;
    std::size_t size_ = 0;
};

} // namespace romp
