#include "rules/fitting/left_out.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

/// Finds the fixtures that only repeat a match from another row.
class RepeatedFixtures {
public:
    RepeatedFixtures(const Fit& fit, const Competition& competition, std::span<const Result> rows)
        : rows_(rows) {
        for (std::size_t stage = 0; stage < fit.rows.size(); ++stage) {
            const bool is_bracket = competition.rules(stage).table == nullptr;
            const bool has_series = std::ranges::any_of(
                competition.rules(stage).match_rules,
                [&](RuleIndex rule) { return competition.match_rules[rule].games > 1; });
            for (const std::size_t row : fit.rows[stage]) {
                if (row != Fit::no_row) {
                    taken_.emplace(std::minmax(rows[row].first, rows[row].second),
                                   Taken{row, is_bracket, has_series});
                }
            }
        }
    }

    /// A fixture repeats a match if it is an unneeded game of a series, the first date of a
    /// postponed match, or a line of a full schedule that was given beside the results.
    bool repeats(std::size_t row) {
        const Result& fixture = rows_[row];
        const auto [begin, end] = taken_.equal_range(std::minmax(fixture.first, fixture.second));
        for (auto other = begin; other != end; ++other) {
            const auto [taken, is_bracket, has_series] = other->second;
            const Result& match = rows_[taken];
            if (has_series && (is_bracket || fixture.game > 1)) {
                return true;
            }
            const bool has_same_ground = match.first == fixture.first || !match.first_at_home;
            const bool is_later =
                fixture.date != no_date && match.date != no_date && fixture.date > match.date;
            const bool is_listed_again =
                match.file != fixture.file ? !is_later : match.is_decided() && row < taken;
            if (has_same_ground && is_listed_again) {
                taken_.erase(other);
                return true;
            }
        }
        return false;
    }

private:
    struct Taken {
        std::size_t row;
        bool is_bracket;
        bool has_series;
    };

    std::span<const Result> rows_;
    std::multimap<std::pair<Entrant, Entrant>, Taken> taken_;
};

/// Suggests a format with enough legs for the pair that meets most often. It is empty unless the
/// competition is one round robin.
std::string format_with_more_legs(const Competition& competition, std::span<const Result> rows) {
    std::map<std::pair<Entrant, Entrant>, std::uint32_t> meetings;
    std::uint32_t legs = 0;
    for (const Result& row : rows) {
        if (row.second != bye && row.game <= 1) {
            legs = std::max(legs, ++meetings[std::minmax(row.first, row.second)]);
        }
    }
    const Competition::Node& node = competition.stages[0];
    if (competition.stages.size() > 1 || node.rules->legs == 0 || legs <= node.rules->legs) {
        return "";
    }
    const std::string format = competition.spec_with(node, "legs", std::to_string(legs));
    return format.find_first_of("{}") == std::string::npos ? format : "";
}

}  // namespace

std::optional<Misfit> first_left_out(const Fit& fit, const Competition& competition,
                                     std::span<const Result> rows,
                                     const std::map<std::size_t, std::string>& refusals) {
    RepeatedFixtures fixtures(fit, competition, rows);
    const bool has_tables_only = std::ranges::all_of(
        competition.stages, [](const auto& stage) { return stage.rules->table != nullptr; });
    for (const std::size_t row : fit.unused) {
        if (const Heat* heat = rows[row].heat.get(); heat != nullptr && heat->seats.empty()) {
            continue;
        }
        if (rows[row].heat) {
            return Misfit{row, "no stage has room for this heat to come; correct it, or add the "
                               "results that lead to it"};
        }
        if (rows[row].kind == Result::Kind::fixture && !fixtures.repeats(row)) {
            const std::string format = format_with_more_legs(competition, rows);
            const std::string why = refusals.contains(row)
                                        ? refusals.at(row)
                                        : "no stage has a match left for {0} and {1}";
            return Misfit{
                row,
                fmt::format("this fixture has no place, since {}; {}", why.substr(0, why.find(':')),
                            format.empty() ? "correct it, or add the results that lead to it"
                                           : "⟨format " + format + "⟩ has room for it")};
        }
        // In a bracket, a bye only says what the draw does.
        if (rows[row].kind == Result::Kind::requested_bye && rows[row].points > 0 &&
            has_tables_only) {
            return Misfit{row, "the bye of {0} scores, and the format has no round for it: remove "
                               "the row, and give any points in the players' column start_points"};
        }
    }
    return std::nullopt;
}

}  // namespace tourney
