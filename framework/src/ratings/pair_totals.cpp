#include "ratings/pair_totals.hpp"

#include "core/limits.hpp"

#include <algorithm>
#include <functional>
#include <set>

namespace tourney {
namespace {

std::vector<HeatOrder> orders_of(std::span<const Result> heats) {
    std::vector<HeatOrder> orders;
    std::uint64_t pairs = 0;
    for (const Result& result : heats) {
        if (HeatOrder order(*result.heat); order.shows_strength()) {
            pairs += order.pairs();
            orders.push_back(std::move(order));
        }
    }
    check_pairs_in_heats(pairs);
    return orders;
}

}  // namespace

std::uint32_t& PairTotal::count_for(Entrant first, Winner winner) {
    if (winner == Winner::tie) {
        return ties;
    }
    return (winner == Winner::first) == (first == one) ? wins : losses;
}

PairTotals add_up(std::vector<std::string> names, std::span<const Result> results,
                  std::vector<HeatOrder> heats) {
    const auto pair_of = [](const PairTotal& meeting) {
        return (std::uint64_t{meeting.one} << 32U) | meeting.other;
    };
    std::vector<PairTotal> singles;
    singles.reserve(results.size());
    const auto add = [&](Entrant first, Entrant second, Winner winner) {
        const auto [one, other] = std::minmax(first, second);
        ++singles.emplace_back(PairTotal{one, other}).count_for(first, winner);
    };
    for (const HeatOrder& heat : heats) {
        heat.for_each_pair([&](Entrant ahead, Entrant behind, bool is_level) {
            add(ahead, behind, is_level ? Winner::tie : Winner::first);
        });
    }
    for (const Result& result : results) {
        add(result.first, result.second, result.outcome.winner);
        if (!heats.empty()) {
            heats.emplace_back(as_heat(result));
        }
    }
    std::ranges::sort(singles, {}, pair_of);
    std::vector<PairTotal> meetings;
    for (const PairTotal& single : singles) {
        if (meetings.empty() || pair_of(meetings.back()) != pair_of(single)) {
            meetings.push_back({single.one, single.other});
        }
        meetings.back().wins += single.wins;
        meetings.back().ties += single.ties;
        meetings.back().losses += single.losses;
    }
    return {std::move(names), std::move(meetings), std::move(heats)};
}

PlayedResults read_played_results(std::span<const std::string> files, const TableOptions& options,
                                  const std::optional<std::string>& players) {
    std::vector<std::string> columns = result_columns();
    columns.insert(columns.end(), players ? 1 : 0, name_column);
    check_renamed(options, columns);
    const std::vector<Table> tables = read_results_tables(files, options);
    std::vector<std::string> all_names;
    if (players) {
        all_names = Roster(Table::read(*players, {name_column}, options, max_entrants)).names();
    }
    Results results = players ? read_results(tables, all_names) : read_results(tables);
    if (!players) {
        all_names = std::move(results.names);
    }
    results.unplayed += std::erase_if(results.played, std::mem_fn(&Result::no_result));
    const auto is_forfeit = [](const Result& result) {
        return result.kind != Result::Kind::played;
    };
    std::vector<Result> forfeits;
    std::ranges::copy_if(results.played, std::back_inserter(forfeits), is_forfeit);
    std::erase_if(results.played, is_forfeit);
    results.unplayed += std::erase_if(results.heats, std::not_fn(&Result::is_decided));
    std::vector heats = orders_of(results.heats);
    if (results.played.empty() && heats.empty()) {
        throw BadInput(
            results.source +
            (files.size() > 1 ? " have no played match" : " has no played match under its header") +
            (forfeits.empty() ? "" : "; a forfeit does not count"));
    }
    // Whoever had only byes has no result, and so no place.
    std::vector<Entrant> numbers(all_names.size(), nobody);
    std::vector<std::string> names;
    const auto renumber = [&](Entrant& side) {
        if (numbers[side] == nobody) {
            numbers[side] = static_cast<Entrant>(names.size());
            names.push_back(all_names[side]);
        }
        side = numbers[side];
    };
    for (Result& result : results.played) {
        renumber(result.first);
        renumber(result.second);
    }
    for (HeatOrder& heat : heats) {
        std::ranges::for_each(heat.entrants, renumber);
    }
    std::set<std::string> absent;
    for (const Result& forfeit : forfeits) {
        for (const Entrant side : {forfeit.first, forfeit.second}) {
            if (numbers[side] == nobody) {
                absent.insert(all_names[side]);
            }
        }
    }
    PairTotals totals = add_up(std::move(names), results.played, std::move(heats));
    return {
        std::move(results), std::move(totals), std::move(forfeits), {absent.begin(), absent.end()}};
}

std::vector<WinLossRecord> records_in(const PairTotals& totals) {
    std::vector<WinLossRecord> records(totals.size());
    const auto add = [&](Entrant entrant, WinLossRecord more) {
        WinLossRecord& record = records[entrant];
        record = {record.wins + more.wins, record.ties + more.ties, record.losses + more.losses};
    };
    for (const auto& [one, other, wins, ties, losses] : totals.meetings) {
        add(one, {wins, ties, losses});
        add(other, {losses, ties, wins});
    }
    return records;
}

std::vector<HeatRecord> heat_records_in(const PairTotals& totals, std::span<const Entrant> order) {
    const std::vector<std::uint32_t> places = places_in(order);
    std::vector<HeatRecord> records(order.size());
    for (const HeatOrder& heat : totals.heats) {
        for (std::size_t seat = 0; const Entrant entrant : heat.entrants) {
            ++records[places[entrant]].played;
            records[places[entrant]].wins += seat++ < heat.ends[0] ? 1U : 0U;
        }
    }
    return records;
}

std::vector<std::uint32_t> places_in(std::span<const Entrant> order) {
    std::vector<std::uint32_t> places(order.size());
    for (std::uint32_t place = 0; place < order.size(); ++place) {
        places[order[place]] = place;
    }
    return places;
}

std::uint64_t count_upsets(const PairTotals& totals, std::span<const Entrant> order) {
    const std::vector<std::uint32_t> places = places_in(order);
    std::uint64_t upsets = 0;
    for (const PairTotal& meeting : totals.meetings) {
        upsets += places[meeting.one] < places[meeting.other] ? meeting.losses : meeting.wins;
    }
    return upsets;
}

}  // namespace tourney
