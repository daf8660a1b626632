#include "rules/machine/stage_kind.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <bit>

namespace tourney {

extern const StageKind knockout_kind, double_elimination_kind, round_robin_kind, swiss_kind,
    fixtures_kind, heats_kind;

std::span<const StageKind* const> stage_kinds() {
    static constexpr std::array kinds{&knockout_kind, &double_elimination_kind, &round_robin_kind,
                                      &swiss_kind,    &fixtures_kind,           &heats_kind};
    return kinds;
}

std::uint32_t PairedRounds::count(std::uint32_t entrants) const {
    if (by_record()) {
        return wins + losses - 1;
    }
    return set > 0 ? set : static_cast<std::uint32_t>(std::bit_width(entrants - 1));
}

std::vector<std::string> stage_kind_names() {
    std::vector<std::string> names;
    for (const StageKind* kind : stage_kinds()) {
        names.emplace_back(kind->name);
    }
    return names;
}

std::unique_ptr<StageRules> read_stage(const Spec& spec, MatchRules& match_rules) {
    const StageKind* kind = stage_kinds()[choice_index("format", spec.name, stage_kind_names())];
    const OptionValues values(kind->options, spec);
    std::unique_ptr rules = kind->read(spec, values.view(), match_rules);
    rules->kind = kind;
    rules->seeds_decide = rules->uses_seeds;
    rules->sets_points = spec.sets("points");
    return rules;
}

std::uint8_t parse_games(std::string_view option, std::string_view text) {
    const std::uint64_t games = parse_count(option, text, 1, 99);
    if (games % 2 == 0) {
        throw BadInput(
            fmt::format("{} must be odd, so that a series has a winner, not {}", option, games));
    }
    return static_cast<std::uint8_t>(games);
}

std::size_t choice_index(std::string_view what, std::string_view word,
                         const std::vector<std::string>& choices) {
    const auto found = std::ranges::find(choices, fold(word));
    if (found == choices.end()) {
        throw BadInput(
            fmt::format("there is no {} called {}; {}", what, quote(word), suggest(word, choices)));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

}  // namespace tourney
