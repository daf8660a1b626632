#include "simulation/kernels/swiss/later_rounds.hpp"

#include <map>

namespace tourney {
namespace {

void add_round(TablePlan& plan, Scorebook& book, TablePlan::Round round) {
    plan.matches += round.varies ? 0 : static_cast<std::uint32_t>(round.players / 2);
    plan.has_byes = plan.has_byes || round.players % 2 == 1 || round.varies;
    plan.later_rounds.push_back(std::move(round));
    ++plan.rounds;
    book.end_round();
}

/// Plans a Swiss with a set number of rounds. It adds to the book the rounds that a member is
/// sure to miss.
bool plan_by_rounds(TablePlan& plan, Scorebook& book, const StageJob& job, const Swiss& swiss) {
    const std::vector position = job.positions();
    std::vector<Entrant> playing = swiss.unpaired();
    std::span requested = swiss.requested();
    while (book.rounds() < swiss.rounds_planned()) {
        TablePlan::Round round{playing.size(),
                               {{playing.size() / 2 * 2, false}},
                               std::vector<std::uint8_t>(plan.size, 1)};
        for (const Entrant entrant : playing) {
            round.sits_out[position[entrant]] = 0;
        }
        for (const Entrant member : swiss.members()) {
            const auto wish = std::ranges::find(requested, member, &Scorebook::Unplayed::entrant);
            if (wish != requested.end()) {
                book.add(*wish);
            } else if (round.sits_out[position[member]] != 0) {
                book.add({member, book.rounds(), Scorebook::Reason::absence, 0});
            }
        }
        if (playing.size() < 2) {
            return false;
        }
        add_round(plan, book, std::move(round));
        playing.assign(swiss.active().begin(), swiss.active().end());
        requested = {};
    }
    return true;
}

/// Valve's system keeps each record's group to itself. Where those are even, half of each wins, and
/// so the size of every later group is known. Otherwise this returns nothing.
std::optional<std::vector<TablePlan::Round>> rounds_by_groups(const Scorebook& book,
                                                              const Swiss& swiss,
                                                              std::span<const Fixture> first) {
    using Standing = std::pair<std::uint32_t, std::uint32_t>;  // losses, wins
    const PairedRounds& limits = swiss.rules().paired;
    const auto standing = [&](Entrant entrant) {
        return Standing(book.losses(entrant), book.wins(entrant));
    };
    std::map<Standing, std::size_t> sizes;
    const auto play = [&](Standing both, std::size_t matches) {
        sizes[both] -= 2 * matches;
        sizes[{both.first + 1, both.second}] += matches;
        sizes[{both.first, both.second + 1}] += matches;
    };
    for (const Entrant entrant : swiss.active()) {
        ++sizes[standing(entrant)];
    }
    for (const Fixture& fixture : first) {
        if (standing(fixture.left) != standing(fixture.right)) {
            return std::nullopt;
        }
        play(standing(fixture.left), 1);
    }
    for (std::vector<TablePlan::Round> rounds;;) {
        std::erase_if(sizes, [&](const auto& group) {
            return group.second == 0 || group.first.first >= limits.losses ||
                   group.first.second >= limits.wins;
        });
        if (sizes.empty()) {
            return rounds;
        }
        TablePlan::Round round;
        for (const auto& [won_lost, size] : std::map(sizes)) {
            if (size % 2 == 1 ||
                won_lost.first + won_lost.second != book.rounds() + rounds.size()) {
                return std::nullopt;
            }
            round.players += size;
            round.stretches.push_back(
                {size, won_lost.first + 1 == limits.losses || won_lost.second + 1 == limits.wins});
            play(won_lost, size / 2);
        }
        rounds.push_back(std::move(round));
    }
}

/// As many rounds as anyone can still play, in which each lane has its own number of players.
std::vector<TablePlan::Round> varying_rounds(const Scorebook& book, const Swiss& swiss,
                                             std::span<const Fixture> first) {
    const PairedRounds& limits = swiss.rules().paired;
    std::map<Entrant, std::int32_t> left;
    for (const Entrant entrant : swiss.active()) {
        left[entrant] = static_cast<std::int32_t>(limits.wins + limits.losses - 1) -
                        book.wins(entrant) - book.losses(entrant);
    }
    for (const Fixture& fixture : first) {
        --left[fixture.left];
        --left[fixture.right];
    }
    std::int32_t most = 0;
    for (const auto& [entrant, rounds] : left) {
        most = std::max(most, rounds);
    }
    const std::size_t size = swiss.members().size();
    return {static_cast<std::size_t>(most),
            TablePlan::Round{size, {{size / 2 * 2, false}}, {}, true}};
}

bool plan_by_record(TablePlan& plan, Scorebook& book, const StageJob& job, const Swiss& swiss,
                    std::span<const Fixture> first) {
    const SwissRules& rules = swiss.rules();
    if ((job.is_fixed && !job.design->start().withdrawn().empty()) || !swiss.requested().empty()) {
        return false;
    }
    std::optional rounds =
        rules.system == &valve_pairing ? rounds_by_groups(book, swiss, first) : std::nullopt;
    const bool has_deciders = rules.rule_for(true, true) != rules.rule_for(false, true);
    // Overtime follows a round's last match, and a call has one kind of match.
    if (!rounds &&
        (plan.has_overtime || (has_deciders && (job.calls_container() || plan.samples_scores)))) {
        return false;
    }
    for (TablePlan::Round& round : rounds.value_or(varying_rounds(book, swiss, first))) {
        add_round(plan, book, std::move(round));
    }
    return true;
}

}  // namespace

bool plan_later_rounds(TablePlan& plan, Scorebook& book, const StageJob& job, const Swiss& swiss,
                       std::span<const Fixture> first) {
    return swiss.rules().paired.by_record() ? plan_by_record(plan, book, job, swiss, first)
                                            : plan_by_rounds(plan, book, job, swiss);
}

}  // namespace tourney
