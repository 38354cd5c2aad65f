// `std::ranges::stable_sort` for use in every frame, since that takes its working room from the
// heap.
#pragma once

#include "base/pool.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <ranges>

namespace romp {

template <class List, class Before = std::ranges::less, class Key = std::identity>
void sort_stably(List& items, Before before = {}, Key key = {}) {
    if (std::ranges::is_sorted(items, before, key)) {
        return;
    }
    PooledList<std::ranges::range_value_t<List>> was(std::from_range,
                                                     items | std::views::as_rvalue);
    PooledList<std::size_t> order(was.size());
    std::ranges::iota(order, 0);
    std::ranges::sort(order, [&](std::size_t one, std::size_t other) {
        const auto& first = std::invoke(key, was[one]);
        const auto& second = std::invoke(key, was[other]);
        return before(first, second) || (one < other && !before(second, first));
    });
    for (std::size_t place = 0; place < order.size(); ++place) {
        items[place] = std::move(was[order[place]]);
    }
}

} // namespace romp
