// libzip reads a zip's whole list of files into memory as it opens it, however long that is. This
// counts them first.
#pragma once

#include <cstddef>
#include <istream>

namespace romp {

/// False for a damaged zip too, which libzip will say is damaged.
bool lists_more_files_than(std::size_t most, std::istream& zip);

} // namespace romp
