#include "game/api/answers.hpp"

namespace romp {

Datum datum_of(Vec3 vector) {
    Datum datum{.is_vector = true};
    datum.set("x", {double{vector.x}});
    datum.set("y", {double{vector.y}});
    datum.set("z", {double{vector.z}});
    return datum;
}

void append(Datum::Entries& list, Datum item) {
    Datum::Entry& entry = list.emplace_back();
    entry.key.value = std::ssize(list);
    entry.value = std::move(item);
}

} // namespace romp
