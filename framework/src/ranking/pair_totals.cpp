#include "ranking/pair_totals.hpp"

#include "core/limits.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace tourney {
namespace {

/// Gives each new name the next number.
class NameList {
public:
    /// Folding is slow, so each spelling is folded once. The cell must outlive the list.
    Entrant identify(std::string_view cell) {
        const auto [spelling, is_new] = by_spelling_.try_emplace(cell, nobody);
        if (is_new) {
            spelling->second = find_or_add(clean_name(cell));
        }
        return spelling->second;
    }

    [[nodiscard]] const std::string& name(Entrant entrant) const { return names_[entrant]; }
    [[nodiscard]] std::size_t size() const { return names_.size(); }

private:
    Entrant find_or_add(std::string name) {
        std::string key = fold(name);
        if (key == "bye") {
            return nobody;
        }
        const auto [known, is_new] = by_key_.try_emplace(std::move(key), names_.size());
        if (is_new) {
            names_.push_back(std::move(name));
        }
        if (size() > max_entrants) {
            throw BadInput("the results name more than " + counted(max_entrants, "entrant"));
        }
        return known->second;
    }

    std::vector<std::string> names_;
    std::unordered_map<std::string_view, Entrant> by_spelling_;
    std::unordered_map<std::string, Entrant> by_key_;
};

}  // namespace

std::uint32_t& Meeting::count_for(Entrant first, Winner winner) {
    if (winner == Winner::tie) {
        return ties;
    }
    return (winner == Winner::first) == (first == one) ? wins : losses;
}

PairTotals add_up(std::vector<std::string> names, std::span<const Result> results) {
    const auto pair_of = [](const Meeting& meeting) {
        return (std::uint64_t{meeting.one} << 32U) | meeting.other;
    };
    std::vector<Meeting> singles;
    singles.reserve(results.size());
    for (const Result& result : results) {
        const auto [one, other] = std::minmax(result.first, result.second);
        ++singles.emplace_back(Meeting{one, other}).count_for(result.first, result.outcome.winner);
    }
    std::ranges::sort(singles, {}, pair_of);
    std::vector<Meeting> meetings;
    for (const Meeting& single : singles) {
        if (meetings.empty() || pair_of(meetings.back()) != pair_of(single)) {
            meetings.push_back({single.one, single.other});
        }
        meetings.back().wins += single.wins;
        meetings.back().ties += single.ties;
        meetings.back().losses += single.losses;
    }
    return {std::move(names), std::move(meetings)};
}

PlayedResults read_played_results(std::span<const std::string> files, const TableOptions& options) {
    check_renamed(options, result_columns());
    const std::vector<Table> tables = read_results_tables(files, options);
    NameList list;
    Results results =
        read_results(tables, [&](std::string_view cell) { return list.identify(cell); }, {});
    const auto is_forfeit = [](const Result& result) {
        return result.kind != Result::Kind::played;
    };
    std::vector<Result> forfeits;
    std::ranges::copy_if(results.played, std::back_inserter(forfeits), is_forfeit);
    std::erase_if(results.played, is_forfeit);
    if (results.played.empty()) {
        throw BadInput(
            results.source +
            (files.size() > 1 ? " have no played match" : " has no played match under its header") +
            (forfeits.empty() ? "" : "; a forfeit does not count"));
    }
    // Whoever had only byes has no result, and so no place.
    std::vector<Entrant> numbers(list.size(), nobody);
    std::vector<std::string> names;
    for (Result& result : results.played) {
        for (Entrant* side : {&result.first, &result.second}) {
            if (numbers[*side] == nobody) {
                numbers[*side] = static_cast<Entrant>(names.size());
                names.push_back(list.name(*side));
            }
            *side = numbers[*side];
        }
    }
    std::set<std::string> absent;
    for (const Result& forfeit : forfeits) {
        for (const Entrant side : {forfeit.first, forfeit.second}) {
            if (numbers[side] == nobody) {
                absent.insert(list.name(side));
            }
        }
    }
    PairTotals totals = add_up(std::move(names), results.played);
    return {
        std::move(results), std::move(totals), std::move(forfeits), {absent.begin(), absent.end()}};
}

std::vector<std::string> names_in(std::span<const Table> tables) {
    NameList list;
    read_results(tables, [&](std::string_view cell) { return list.identify(cell); }, {});
    std::vector<std::string> names;
    while (names.size() < list.size()) {
        names.push_back(list.name(static_cast<Entrant>(names.size())));
    }
    return names;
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
    for (const Meeting& meeting : totals.meetings) {
        upsets += places[meeting.one] < places[meeting.other] ? meeting.losses : meeting.wins;
    }
    return upsets;
}

}  // namespace tourney
