#include "ratings/playing.hpp"

#include "core/streams.hpp"
#include "core/text.hpp"
#include "loader/run_field.hpp"
#include "parallel/per_thread.hpp"

#include <fmt/core.h>
#include <tourney/order.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <numeric>

namespace tourney {
namespace {

constexpr std::size_t batch_size = 256;
constexpr std::array kinds{&PairTotal::wins, &PairTotal::ties, &PairTotal::losses};

/// Plays at most one batch of a pair's games. `first_number` counts the games of all pairs, and
/// chooses the streams. `first_turn` counts this pair's games.
void play_games(LoneMatches& player, PairTotal& meeting, std::uint64_t seed,
                std::uint64_t first_number, std::uint64_t first_turn, std::size_t count) {
    std::array<PluginMatch, batch_size> matches;
    std::array<tourney_outcome, batch_size> outcomes;
    for (std::size_t game = 0; game < count; ++game) {
        // With an odd number of games, one side is first once more. Adding the entrants' numbers
        // shares that evenly.
        const bool swapped = (first_turn + game + meeting.one + meeting.other) % 2 == 0;
        matches[game] = swapped ? PluginMatch{meeting.other, meeting.one}
                                : PluginMatch{meeting.one, meeting.other};
    }
    player.play({matches.data(), count}, seed, first_number, {outcomes.data(), count});
    PairTotal played{meeting.one, meeting.other};
    for (std::size_t game = 0; game < count; ++game) {
        ++played.count_for(matches[game].first, to_outcome(outcomes[game]).winner);
    }
    for (const auto kind : kinds) {
        std::atomic_ref(meeting.*kind) += played.*kind;
    }
}

void write_meetings(const PairTotals& totals, CounterWriter row) {
    for (const PairTotal& meeting : totals.meetings) {
        for (const auto kind : kinds) {
            row.add(meeting.*kind);
        }
    }
}

/// The first entrant meets all the others in turn before any other pair plays. So those who have
/// not played are the last ones.
void read_meetings(PairTotals& totals, CounterReader row) {
    for (PairTotal& meeting : totals.meetings) {
        for (const auto kind : kinds) {
            meeting.*kind = static_cast<std::uint32_t>(row.take());
        }
    }
    std::erase_if(totals.meetings, [](const PairTotal& meeting) { return meeting.played() == 0; });
    totals.names.resize(std::min(totals.names.size(), totals.meetings.size() + 1));
}

}  // namespace

std::string ranked_name(const PluginField& field, Entrant entrant) {
    return field.is_named(entrant) ? field.roster()->names()[entrant]
                                   : fmt::format("#{} {}", entrant + 1, field.describe(entrant));
}

PlayedOrder order_by_replays(const FieldPointer& field, std::uint64_t top,
                             const RankingSettings& settings) {
    PlayedOrder played{.names = {}, .entrants = field->size(), .seed = settings.seed};
    LoneMatches player(field);
    Random lots = keyed_stream({settings.seed}, 0, Purpose::lots);
    const auto beats = [&](Entrant one, Entrant other) {
        const bool is_first = lots.coin();
        const PluginMatch match = is_first ? PluginMatch{one, other} : PluginMatch{other, one};
        const Outcome outcome = player.play(match, settings.seed, played.match_count++);
        played.used_chance = played.used_chance || player.used_chance(match);
        return outcome.winner == (is_first ? Winner::first : Winner::second);
    };
    std::vector<Entrant> entrants(field->size());
    std::iota(entrants.begin(), entrants.end(), Entrant{0});
    const std::uint64_t wanted = std::min<std::uint64_t>(top, field->size());
    TournamentSort sorted(entrants, beats);
    for (auto next = sorted.begin(); played.names.size() < wanted; ++next) {
        played.names.push_back(ranked_name(*field, *next));
        if (settings.progress) {
            settings.progress(played.names.size(), wanted);
        }
    }
    return played;
}

PairTotals play_all_pairs(const FieldPointer& field, std::uint32_t games,
                          const RankingSettings& settings, RunContext* context) {
    if (field->size() > max_paired_entrants) {
        throw BadInput(fmt::format("⟨games⟩ takes at most {}, and the field has {}",
                                   counted(max_paired_entrants, "entrant"),
                                   with_commas(field->size())));
    }
    PairTotals totals;
    for (Entrant one = 0; one < field->size(); ++one) {
        totals.names.push_back(ranked_name(*field, one));
        for (Entrant other = one + 1; other < field->size(); ++other) {
            totals.meetings.push_back({one, other});
        }
    }
    // An item is a batch of one pair's games. A small job has small batches, so that every thread
    // gets some. Consecutive items belong to different pairs, since pairs may differ widely in cost
    // and a rank gets a long stretch of items.
    const std::uint64_t pairs = totals.meetings.size();
    const auto batch = std::clamp<std::uint64_t>(pairs * games >> 16U, 1, batch_size);
    PerThread<LoneMatches> players(settings.threads,
                                   [&] { return std::make_unique<LoneMatches>(field); });
    Task task;
    task.workload = {pairs * ((games + batch - 1) / batch), 1, settings.threads, settings.progress};
    task.work = [&](unsigned worker, std::uint64_t first, std::uint64_t count) {
        for (std::uint64_t item = first; item < first + count; ++item) {
            const std::uint64_t pair = item % pairs;
            const std::uint64_t turn = item / pairs * batch;
            play_games(players[worker], totals.meetings[pair], settings.seed, (pair * games) + turn,
                       turn, std::min(batch, games - turn));
        }
    };
    task.counter_count = pairs * kinds.size();
    task.count = [&](CounterWriter row) { write_meetings(totals, row); };
    task.may_break = true;
    task.describe = [](auto row, std::uint64_t /*done*/) {
        return counted(std::reduce(row.begin(), row.end()), "game");
    };
    const Counters counts = whole_counts(task, carry_out(task, context));
    read_meetings(totals, CounterReader(counts));
    return totals;
}

}  // namespace tourney
