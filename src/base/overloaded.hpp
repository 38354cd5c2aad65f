// Joins lambdas into one visitor for a variant.
#pragma once

namespace romp {

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

} // namespace romp
