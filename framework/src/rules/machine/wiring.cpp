#include "rules/machine/wiring.hpp"

#include "rules/stages/bracket/state.hpp"

#include <tourney/bracket_tree.hpp>

#include <set>
#include <unordered_map>

namespace tourney {
namespace {

/// Standard seeding tells which of a round's sides the best seed gets, which the second, and so on.
Wiring::Reseeding reseeding_of(std::span<const Fixture> matches, std::size_t begin,
                               std::size_t count) {
    std::vector<std::uint32_t> ranks(2 * count);
    detail::standard_ranks(ranks);
    Wiring::Reseeding reseeding{begin, std::vector<Entrant>(ranks.size())};
    for (std::size_t index = 0; index < count; ++index) {
        reseeding.wires[ranks[2 * index]] = matches[begin + index].left;
        reseeding.wires[ranks[(2 * index) + 1]] = matches[begin + index].right;
    }
    return reseeding;
}

}  // namespace

std::optional<Wiring> wiring_of(const Stage& stage) {
    const std::vector finishers = stage.finishers();
    if (finishers.empty()) {
        return std::nullopt;
    }
    Wiring wiring;
    std::unordered_map<MatchId, std::size_t> index_of;
    const auto wire = [&](const Side& side) {
        if (side.entrant != nobody) {
            return side.entrant;
        }
        const Fixture& feeder = wiring.matches[index_of.at(side.from)];
        return side.as_loser ? feeder.right : feeder.left;
    };
    std::vector<std::array<std::size_t, 2>> reseeded;  // each round's first match, and how many
    std::uint32_t reseeded_round = 0;
    std::uint32_t round = 0;
    for (const ListedMatch& match : stage.matches()) {
        if (match.state == ListedMatch::State::decided) {
            continue;
        }
        if (match.reseeded) {
            if (std::exchange(reseeded_round, match.round) != match.round) {
                reseeded.push_back({wiring.matches.size(), 0});
            }
            ++reseeded.back()[1];
        }
        wiring.rounds += std::exchange(round, match.round) != match.round ? 1U : 0U;
        index_of[match.id] = wiring.matches.size();
        wiring.matches.push_back(
            {wire(match.sides[0]), wire(match.sides[1]), match.rule, match.id, match.start});
        wiring.last_if_needed = match.if_needed;
    }
    for (const auto [begin, count] : reseeded) {
        wiring.reseedings.push_back(reseeding_of(wiring.matches, begin, count));
    }
    std::ranges::transform(finishers, std::back_inserter(wiring.order), wire);
    return wiring;
}

std::optional<Wiring> true_wiring_of(const Competition& competition, std::size_t index,
                                     const Stage& stage) {
    std::optional wiring = wiring_of(stage);
    if (!wiring || wiring->reseedings.empty()) {
        return wiring;
    }
    const auto takes_losers = [&](const Competition::Node& later) {
        return std::ranges::any_of(later.entry.sources, [&](const Source& source) {
            return source.stage == index && source.place >= 2;
        });
    };
    const bool losers_play_on = stage.bracket()->plan().every_place ||
                                std::ranges::any_of(competition.stages, takes_losers);
    return losers_play_on ? std::nullopt : wiring;
}

std::vector<StandingsLine> best_within_reach(const Stage& stage) {
    const Wiring wiring = wiring_of(stage).value_or(Wiring());
    std::vector<std::uint32_t> best(stage.seeds().size());
    std::uint32_t place = 0;
    for (const std::uint32_t end : stage.outline().band_ends) {
        for (const std::uint32_t begin = place; place < end; ++place) {
            best[wiring.order[place]] = begin + 1;
        }
    }
    // Going backwards, both sides of a match may reach what either wire leads to.
    std::for_each(wiring.matches.rbegin(), wiring.matches.rend(), [&](const Fixture& match) {
        best[match.left] = best[match.right] = std::min(best[match.left], best[match.right]);
    });
    std::vector<StandingsLine> lines;
    for (const Entrant member : stage.members()) {
        lines.push_back({member, best[member]});
    }
    std::ranges::sort(lines, {}, [&](const StandingsLine& line) {
        return std::pair(line.rank, stage.seeds()[line.entrant]);
    });
    return lines;
}

std::vector<MatchId> fed_by(std::span<const ListedMatch> matches, MatchId match) {
    std::set<MatchId> reached{match};
    std::vector<MatchId> fed;
    for (const ListedMatch& later : matches) {
        if (reached.contains(later.sides[0].from) || reached.contains(later.sides[1].from)) {
            reached.insert(later.id);
            fed.push_back(later.id);
        }
    }
    return fed;
}

Fixture ready_fixture(const Stage& stage, const ListedMatch& match) {
    Fixture fixture = match.fixture();
    fixture.right_is_better = stage.seeds()[fixture.right] < stage.seeds()[fixture.left];
    return fixture;
}

Upcoming earliest_ready(const Stage& stage) {
    Upcoming upcoming;
    std::uint32_t round = 0;
    for (const ListedMatch& match : stage.matches()) {
        if (match.state == ListedMatch::State::ready && (round == 0 || match.round == round)) {
            round = match.round;
            upcoming.matches.push_back(ready_fixture(stage, match));
        }
    }
    return upcoming;
}

}  // namespace tourney
