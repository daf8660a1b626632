/// How a message names an option without knowing who will read it.
///
/// Below the front ends, a message writes ⟨runs⟩, or with a value ⟨by upsets⟩ or ⟨players FILE⟩.
/// Each front end words those as its users type them. The marks are plain text, so they survive
/// being joined to other text or sent across a boundary, and a message reads well if nobody does.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace tourney {

/// ⟨name⟩, for a name that is not known until the program runs.
std::string option_mark(std::string_view name);

/// Gives one option as users type it. The value is empty where the mark has none.
using OptionWording = std::function<std::string(std::string_view name, std::string_view value)>;

/// The message with each mark replaced. A name is lower-case letters and hyphens.
std::string word_options(std::string_view message, const OptionWording& wording);

}  // namespace tourney
