#include "ratings/duels/recorded_duels.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tourney {
namespace {

constexpr auto pair_column = "pair/pair_id/pair_number/game_pair";

class DuelReader {
public:
    explicit DuelReader(std::optional<std::string> first) : first_(std::move(first)) {}

    void read(const Table& table) {
        const Results results = read_results({&table, 1});
        if (!results.heats.empty()) {
            throw BadInput(table.source() + " holds heats, and a duel needs games of two sides");
        }
        const std::optional column = table.find(pair_column);
        if (has_pairs_.value_or(column.has_value()) != column.has_value()) {
            table.refuse_header("only some of the files have a column called pair; give it to all "
                                "of them, or add ⟨column pair=⟩ to count the games singly");
        }
        has_pairs_ = column.has_value();
        unplayed_ += results.unplayed;
        std::vector<std::string> keys;
        std::ranges::transform(results.names, std::back_inserter(keys), fold);
        std::ranges::copy(results.names, std::back_inserter(names_));

        std::map<std::pair<std::size_t, std::string>, std::vector<Winner>> pairs;
        std::size_t row = 0;
        for (const Result& game : results.played) {
            first_ = first_.value_or(results.names[game.first]);
            const std::string key = fold(*first_);
            if (game.kind != Result::Kind::played || game.no_result) {
                ++unplayed_;
                continue;
            }
            if (keys[game.first] != key && keys[game.second] != key) {
                ++of_others_;
                continue;
            }
            const Result told = keys[game.first] == key ? game : turned(game);
            const std::size_t duel = duel_of(results.names[told.first], results.names[told.second]);
            if (!column) {
                duels_[duel].add_game(told.outcome.winner);
                continue;
            }
            while (table.line(row) < game.line) {
                ++row;
            }
            std::vector<Winner>& pair = pairs[{duel, fold(table.text(row, *column))}];
            pair.push_back(told.outcome.winner);
            if (pair.size() == 2) {
                duels_[duel].add_pair(pair[0], pair[1]);
            } else if (pair.size() > 2) {
                table.refuse(row, fmt::format("the pair {} has two games already; give each pair a "
                                              "name of its own, or add ⟨column pair=⟩ to count the "
                                              "games singly",
                                              quote(table.cell(row, *column))));
            }
        }
        unpaired_ += static_cast<std::uint64_t>(
            std::ranges::count_if(pairs, [](const auto& pair) { return pair.second.size() == 1; }));
    }

    RecordedDuels finish() {
        if (first_ && !names_.empty()) {
            find_duellist(*first_, names_);
        }
        std::erase_if(duels_, [](const Duel& duel) { return duel.record.played() == 0; });
        if (duels_.empty()) {
            throw BadInput(unpaired_ > 0 ? "no pair has both of its games; give the two the same "
                                           "name, or add ⟨column pair=⟩ to count the games singly"
                                         : "the results have no played game for the duel");
        }
        RecordedDuels found{std::move(duels_), {}};
        const auto warn = [&](std::uint64_t count, const std::string& which) {
            if (count > 0) {
                found.warnings.push_back("left out " + counted(count, "game") + " " + which);
            }
        };
        warn(unplayed_, "that nobody played to the end");
        warn(unpaired_, "whose pair has no other");
        warn(of_others_, "without " + quote(found.duels[0].first) +
                             "; ⟨first NAME⟩ judges another entrant's duels");
        return found;
    }

private:
    std::size_t duel_of(const std::string& first, const std::string& second) {
        const auto [found, is_new] = by_second_.try_emplace(fold(second), duels_.size());
        if (is_new) {
            duels_.push_back({first, second});
        }
        return found->second;
    }

    std::optional<std::string> first_;
    std::optional<bool> has_pairs_;
    std::vector<std::string> names_;
    std::vector<Duel> duels_;
    std::map<std::string, std::size_t> by_second_;
    std::uint64_t unplayed_ = 0;
    std::uint64_t unpaired_ = 0;
    std::uint64_t of_others_ = 0;
};

}  // namespace

RecordedDuels read_duels(std::span<const std::string> files, const TableOptions& options,
                         const std::optional<std::string>& first) {
    std::vector columns = result_columns();
    columns.emplace_back(pair_column);
    check_renamed(options, columns);
    DuelReader reader(first);
    for (const Table& table : read_results_tables(files, options)) {
        reader.read(table);
    }
    return reader.finish();
}

Entrant find_duellist(const std::string& name, std::span<const std::string> names) {
    const auto found = std::ranges::find(names, fold(name), fold);
    if (found == names.end()) {
        throw BadInput(fmt::format("⟨first⟩ names {}, who is no entrant; {}", quote(name),
                                   suggest(name, names)));
    }
    return static_cast<Entrant>(found - names.begin());
}

}  // namespace tourney
