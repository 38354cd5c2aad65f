// A block is one Lua file: a `block.define` that says what it is, and then its recipe.
#pragma once

#include "base/error.hpp"
#include "world/blocks.hpp"

namespace romp {

class DataReader;

/// Those of content/blocks, which are compiled into the program.
Blocks built_in_blocks();

Result<Block> read_block_file(DataReader& reader, std::string id, std::string text,
                              const Blocks& known);

/// A block's file without its definition: what a thing's own script starts as.
struct Recipe {
    std::string text;
    int first_line_cut = 0;
    int lines_cut = 0;

    static Recipe of(std::string_view file);
    /// Where a line of the file is in `text`.
    int line_for(int in_file) const {
        return in_file < first_line_cut ? in_file : std::max(in_file - lines_cut, first_line_cut);
    }
};

/// What "Keep as a toy" saves, for a new block that starts from `base`.
struct Keepsake {
    std::string label;
    std::optional<Vec3> paint;
    float size = 1;
    std::string recipe;
};

std::string block_file_for(const Block& base, const Keepsake& keepsake);

} // namespace romp
