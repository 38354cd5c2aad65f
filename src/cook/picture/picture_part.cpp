#include "cook/picture/picture_part.hpp"

namespace romp::cook {

CookedPicture cook_picture(const LevelIngredients& /*level*/, const Cast& cast,
                           const Mentions& /*mentions*/, Larder& /*larder*/,
                           const PictureOptions& /*options*/) {
    return {.looks = std::vector<CookedPicture::Cost>(cast.looks.size())};
}

} // namespace romp::cook
