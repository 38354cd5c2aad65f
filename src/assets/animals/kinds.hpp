// Each kind of animal. Any of them can be carved on any anatomy.
#pragma once

#include "assets/animals/carving.hpp"

namespace romp::animals {

void dog(Carving& it);
void horse(Carving& it);

void sheep(Carving& it);
void cow(Carving& it);
void pig(Carving& it);
void chicken(Carving& it);

void spider(Carving& it);
void beetle(Carving& it);
void add_feelers(Carving& it, Vec3 stalk, Vec3 bobble);

/// For a creature with no model of its own.
void made_up(Carving& it);

} // namespace romp::animals
