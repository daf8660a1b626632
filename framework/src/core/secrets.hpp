#pragma once

#include <string>
#include <string_view>

namespace tourney {

/// Puts *** in place of the password of a URL, or of the value after `password=`. A password may
/// hold any character, so where its end is unclear this hides too much rather than too little.
std::string without_password(std::string_view text);

}  // namespace tourney
