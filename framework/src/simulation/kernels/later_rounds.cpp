#include "simulation/kernels/later_rounds.hpp"

#include <map>

namespace tourney {
namespace {

void add_round(TablePlan& plan, Scorebook& book, TablePlan::Round round) {
    plan.matches += static_cast<std::uint32_t>(round.players / 2);
    plan.has_byes = plan.has_byes || round.players % 2 == 1;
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

/// Where each record's group is even and plays among itself, half of it wins, and so the size
/// of every later group is known.
bool plan_by_record(TablePlan& plan, Scorebook& book, const StageJob& job, const Swiss& swiss,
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
            return false;
        }
        play(standing(fixture.left), 1);
    }
    const std::span withdrawn = job.design->start().withdrawn();
    if (swiss.rules().system != &valve_pairing || (job.is_fixed && !withdrawn.empty())) {
        return false;
    }
    for (;;) {
        std::erase_if(sizes, [&](const auto& group) {
            return group.second == 0 || group.first.first >= limits.losses ||
                   group.first.second >= limits.wins;
        });
        if (sizes.empty()) {
            return true;
        }
        TablePlan::Round round;
        for (const auto& [won_lost, size] : std::map(sizes)) {
            if (size % 2 == 1 || won_lost.first + won_lost.second != book.rounds()) {
                return false;
            }
            round.players += size;
            round.stretches.push_back(
                {size, won_lost.first + 1 == limits.losses || won_lost.second + 1 == limits.wins});
            play(won_lost, size / 2);
        }
        add_round(plan, book, std::move(round));
    }
}

}  // namespace

bool plan_later_rounds(TablePlan& plan, Scorebook& book, const StageJob& job, const Swiss& swiss,
                       std::span<const Fixture> first) {
    return swiss.rules().paired.by_record() ? plan_by_record(plan, book, job, swiss, first)
                                            : plan_by_rounds(plan, book, job, swiss);
}

}  // namespace tourney
