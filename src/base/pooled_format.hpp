// `fmt::format` and `cut_text` for words that are made again in every frame.
#pragma once

#include "base/pool.hpp"

#include <fmt/format.h>

namespace romp {

template <class... Values>
PooledText pooled_format(fmt::format_string<Values...> form, Values&&... values) {
    PooledText text;
    fmt::format_to(std::back_inserter(text), form, std::forward<Values>(values)...);
    return text;
}

PooledText pooled_cut_text(std::string_view text, std::size_t longest);

} // namespace romp
