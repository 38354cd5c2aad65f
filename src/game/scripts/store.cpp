#include "game/scripts/store.hpp"

#include "game/scripts/data_file.hpp"

namespace romp {
namespace {

std::size_t size_of(const std::string& key, const Datum& value) {
    return value.is_nil() ? 0 : Datum{key}.size() + value.size();
}

int depth_of(const Datum& value) {
    int depth = 0;
    if (const Datum::Entries* entries = value.entries()) {
        for (const auto& [key, each] : *entries) {
            depth = std::max(depth, 1 + depth_of(each));
        }
    }
    return depth;
}

} // namespace

Result<Store> Store::from_text(std::string_view text, const std::string& title) {
    const Result<Datum> table = DataReader().returned(text, title);
    if (!table) {
        Error error = table.error();
        error.source = title;
        return fail(std::move(error));
    }
    const Error unfit{"Saved values are a table with text for keys, of at most 1 MB.", title};
    if (table->entries() == nullptr) {
        return fail(unfit);
    }
    Store store;
    for (const auto& [key, value] : *table->entries()) {
        if (key.text() == nullptr || !store.set(*key.text(), value)) {
            return fail(unfit);
        }
    }
    return store;
}

std::string Store::as_text() const {
    std::string text = "return {\n";
    for (const auto& [key, value] : values_) {
        text += "  [" + Datum{key}.as_lua() + "] = " + value.as_lua() + ",\n";
    }
    return text + "}\n";
}

bool Store::set(const std::string& key, Datum value) {
    const Datum* old = values_.find(key);
    const std::size_t size =
        size_ - (old != nullptr ? size_of(key, *old) : 0) + size_of(key, value);
    // The file is one table deeper, and must be readable again.
    if (size + Datum().size() > largest || depth_of(value) >= Datum::deepest) {
        return false;
    }
    size_ = size;
    if (value.is_nil()) {
        values_.erase(key);
    } else {
        values_.set(key, std::move(value));
    }
    return true;
}

} // namespace romp
