#pragma once

#include "rules/stages/swiss/dutch/field.hpp"

namespace tourney::dutch {

/// Pairs the brackets from the top down. The last floater, if there is one, has the bye. Nothing,
/// if the field has no legal pairing.
std::optional<Pairing> pair_round(Field& field);

}  // namespace tourney::dutch
