#include "commands/jobs/page_options.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

namespace tourney::commands {

PageText read_page_text(const Arguments& arguments, const Competition& competition) {
    for (const Parameter& parameter : option::page) {
        // A program may ask its report for the page later.
        if (arguments.has(parameter.name) && !arguments.has("report") &&
            arguments.front_end() == FrontEnd::shell) {
            throw BadInput(
                fmt::format("⟨{}⟩ is for the page, so it needs ⟨report⟩", parameter.name));
        }
    }
    PageText text{tidy(arguments.text("headline")),
                  tidy(arguments.text("source")),
                  tidy(arguments.text("dateline")),
                  {}};
    std::vector<std::string> known{"entrant", "match", "tie", "title"};
    std::ranges::transform(competition.outcomes, std::back_inserter(known),
                           &Competition::NamedPlaces::name);
    for (const std::string& pair : arguments.all("word")) {
        const std::size_t sign = pair.rfind('=');
        const std::string yours = sign == std::string::npos ? "" : tidy(pair.substr(sign + 1));
        if (yours.empty() || yours.starts_with('/') || yours.ends_with('/')) {
            throw BadInput("⟨word⟩ takes our word and yours, as in ⟨word entrant=club⟩, not " +
                           quote(pair));
        }
        const std::string ours = pair.substr(0, sign);
        if (std::ranges::count(known, fold(ours), fold) == 0) {
            throw BadInput(
                fmt::format("⟨word⟩ cannot replace {}; {}", quote(ours), suggest(ours, known)));
        }
        text.words[fold(ours)] = yours;
    }
    return text;
}

}  // namespace tourney::commands
