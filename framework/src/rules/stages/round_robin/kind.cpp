#include "core/text.hpp"
#include "rules/stages/round_robin/round_robin.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

constexpr std::array round_robin_options = with_table_options(std::array{
    integer_option("legs", 1, 1, 100, "how often each pair meets; each leg swaps the sides"),
    choice_option("order", "berger", "berger/fide",
                  "fide swaps a leg's last two rounds if another leg follows, as chess does"),
    tiebreaks_option("head-to-head/wins/sonneborn-berger"),
    integer_option("groups", 1, 1, max_entrants / 2, "how many groups play side by side"),
    advance_option,
    flag_option("playoff", false, "those who share the lead play again, until one leads"),
    best_of_option});

}  // namespace

RoundRobinRules::RoundRobinRules(const Options& options, MatchRules& all_rules)
    : TableStageRules(options), swaps_last_rounds(options.text("order") == "fide") {
    play_in_groups(options, all_rules);
    legs = static_cast<std::uint32_t>(options.integer("legs"));
    plays_off = options.flag("playoff");
}

std::uint64_t RoundRobinRules::count_matches(std::uint32_t entrants, Use /*use*/) const {
    const std::uint64_t smallest = entrants / frame.groups;
    if (smallest < 2) {
        throw BadInput(fmt::format("{} need at least {}, and there are {}",
                                   counted(frame.groups, "group"),
                                   counted(2ULL * frame.groups, "entrant"), entrants));
    }
    if (table->advance > smallest) {
        throw BadInput(fmt::format("advance={} is more qualifiers than the {} of {}",
                                   table->advance, counted(smallest, "entrant"),
                                   frame.groups > 1 ? "the smallest group" : "the round robin"));
    }
    return std::uint64_t{legs} * entrants * ((entrants - 1) / frame.groups) / 2;
}

std::unique_ptr<Stage> RoundRobinRules::make_stage(std::uint32_t field) const {
    return std::make_unique<RoundRobin>(*this, field);
}

extern const StageKind round_robin_kind{"round-robin", "Round Robin",
                                        "Everyone meets everyone else in their group",
                                        round_robin_options, make_rules<RoundRobinRules>};

}  // namespace tourney
