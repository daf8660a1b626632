#pragma once

#include "competitions/read/toml_fields.hpp"

namespace tourney {

/// Sets one key of a competition, as a spec gives it. The key is one of the file's own, such as
/// `withdrawal`. Or it begins with a stage's name or number, as in `season.rounds` and
/// `cup.final.best-of`. Throws a Mistake if there is no such stage.
void change_setting(toml::table& document, const std::string& key, const std::string& value);

}  // namespace tourney
