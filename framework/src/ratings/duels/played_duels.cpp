/// An item of the task is one pair against one opponent, and the opponents take turns. The items of
/// a duel that the test has ended are skipped.
#include "ratings/duels/played_duels.hpp"

#include "core/text.hpp"
#include "loader/run_field.hpp"
#include "parallel/per_thread.hpp"
#include "ratings/playing.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

/// The pairs by their points, and then the wins, the ties and the losses.
constexpr std::size_t counters_a_duel = 8;

void write_duels(std::span<const Duel> duels, CounterWriter row) {
    for (const Duel& duel : duels) {
        for (const std::uint64_t count : duel.pairs) {
            row.add(count);
        }
        for (const std::uint64_t count : {duel.record.wins, duel.record.ties, duel.record.losses}) {
            row.add(count);
        }
    }
}

std::vector<Duel> with_counts(std::vector<Duel> duels, std::span<const std::uint64_t> counters) {
    CounterReader row(counters);
    for (Duel& duel : duels) {
        for (std::uint64_t& count : duel.pairs) {
            count = row.take();
        }
        duel.record = {row.take(), row.take(), row.take()};
    }
    return duels;
}

/// One thread's games.
class PairPlayer {
public:
    PairPlayer(const FieldPointer& field, Entrant first, std::uint64_t seed)
        : games_(field), first_(first), seed_(seed), duels_(field->size() - 1) {}

    /// Both games of a pair have the same streams, and so start from the same state.
    void play(std::uint64_t item) {
        const std::uint64_t pair = item / duels_.size();
        const auto duel = static_cast<Entrant>(item % duels_.size());
        const Entrant other = duel + (duel >= first_ ? 1 : 0);
        const Winner as_first = games_.play({first_, other}, seed_, pair).winner;
        duels_[duel].add_pair(as_first, turned(games_.play({other, first_}, seed_, pair)).winner);
    }

    [[nodiscard]] std::span<const Duel> duels() const { return duels_; }

private:
    LoneMatches games_;
    Entrant first_;
    std::uint64_t seed_;
    std::vector<Duel> duels_;
};

/// A duel is tested only at set counts of pairs, and stays at the count that has ended it. So its
/// counts alone tell that it is over, after a resumption too.
bool has_ended(const Duel& duel, const Sprt& sprt) {
    const std::uint64_t pairs = duel.pair_count();
    return pairs > 0 && next_test_after(pairs - 1) == pairs && sprt.verdict(sprt.llr(duel));
}

/// Guesses an open duel's length from the pace of its ratio so far. It only moves the progress bar.
std::uint64_t likely_pairs(const Duel& duel, const Sprt& sprt) {
    constexpr double most_growth = 20;
    const double ratio = sprt.llr(duel);
    const double share = ratio / (ratio < 0 ? sprt.lower() : sprt.upper());
    return static_cast<std::uint64_t>(static_cast<double>(duel.pair_count()) /
                                      std::max(share, 1 / most_growth));
}

/// Makes the task stop by the plan's test. `is_over` is by duel.
void add_test(Task& task, const DuelPlan& plan, const std::vector<Duel>& blank,
              std::vector<bool>& is_over) {
    const std::uint64_t duels = blank.size();
    task.next_check = [&plan, duels](std::uint64_t done) {
        return std::min(next_test_after(done / duels), plan.pairs) * duels;
    };
    task.workload.total = task.next_check(0);
    task.review = [&](auto row, std::uint64_t /*done*/) {
        for (std::size_t index = 0; const Duel& duel : with_counts(blank, row)) {
            is_over[index] = is_over[index] || has_ended(duel, plan.sprt.value());
            ++index;
        }
    };
    task.needed = [&, duels](auto row, std::uint64_t done) {
        const std::vector all = with_counts(blank, row);
        const auto open = std::ranges::find(is_over, false);
        if (open == is_over.end()) {
            return done;
        }
        const Duel& duel = all[static_cast<std::size_t>(open - is_over.begin())];
        if (plan.on_test) {
            plan.on_test(duel);
        }
        return std::max(task.next_check(done),
                        std::min(likely_pairs(duel, plan.sprt.value()), plan.pairs) * duels);
    };
}

}  // namespace

std::vector<Duel> play_duels(const FieldPointer& field, const DuelPlan& plan,
                             const RankingSettings& settings, RunContext* context) {
    if (field->size() < 2 || field->size() > max_duel_entrants) {
        throw BadInput(fmt::format("a duel takes from 2 to {}, and the field has {}",
                                   counted(max_duel_entrants, "entrant"),
                                   with_commas(field->size())));
    }
    std::vector<Duel> blank;
    for (Entrant other = 0; other < field->size(); ++other) {
        if (other != plan.first) {
            blank.push_back({ranked_name(*field, plan.first), ranked_name(*field, other)});
        }
    }
    PerThread<PairPlayer> players(settings.threads, [&] {
        return std::make_unique<PairPlayer>(field, plan.first, settings.seed);
    });
    std::vector<bool> is_over(blank.size());
    Task task;
    task.workload = {plan.pairs * blank.size(), 1, settings.threads, settings.progress};
    task.work = [&](unsigned worker, std::uint64_t first, std::uint64_t count) {
        for (std::uint64_t item = first; item < first + count; ++item) {
            if (!is_over[item % blank.size()]) {
                players[worker].play(item);
            }
        }
    };
    task.counter_count = blank.size() * counters_a_duel;
    task.count = [&](CounterWriter row) {
        players.for_each([&](const PairPlayer& player) { write_duels(player.duels(), row); });
    };
    task.adds_up = [&](auto row, std::uint64_t done) {
        return std::ranges::all_of(with_counts(blank, row), [&](const Duel& duel) {
            return duel.pair_count() <= done && duel.record.played() == 2 * duel.pair_count();
        });
    };
    task.describe = [&](auto row, std::uint64_t /*done*/) {
        return counted(games_in(with_counts(blank, row)), "game");
    };
    task.may_break = true;
    if (plan.sprt) {
        add_test(task, plan, blank, is_over);
    }
    return with_counts(blank, whole_counts(task, carry_out(task, context)));
}

}  // namespace tourney
