/// How a message names an option without knowing who will read it.
///
/// Below the front ends, a message writes ⟨runs⟩, or with a value ⟨by upsets⟩. Each front end
/// replaces those marks with what its users type, such as `--by upsets` or `by="upsets"`. The marks
/// are plain text, so they survive being joined to other text or sent across a boundary, and a
/// message is still readable if they stay.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace tourney {

/// Returns ⟨name⟩, for a name that is not known until the program runs.
std::string option_mark(std::string_view name);

/// Gives one option as users type it. The value is empty where the mark has none.
using OptionWording = std::function<std::string(std::string_view name, std::string_view value)>;

/// Returns the message with each mark replaced. A name has only lower-case letters and hyphens.
std::string word_options(std::string_view message, const OptionWording& wording);

}  // namespace tourney
