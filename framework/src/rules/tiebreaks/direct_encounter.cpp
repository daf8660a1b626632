#include "rules/tiebreaks/direct_encounter.hpp"

#include <map>

namespace tourney {
namespace {

/// Sums of means need not be exact.
constexpr double least_difference = 1e-6;

class EncounterRanker {
public:
    EncounterRanker(const Scorebook& book, std::span<const std::uint64_t> level)
        : awards_(book.awards()) {
        const auto add = [&](Entrant entrant, Entrant other, std::int32_t points) {
            if (level[entrant] == level[other]) {
                MutualGames& both = encounters_[{entrant, other}];
                both.points += points;
                ++both.games;
            }
        };
        for (const Scorebook::GameRecord& game : book.games()) {
            const auto [left, right] = book.points_for(game);
            add(game.left, game.right, left);
            add(game.right, game.left, right);
        }
        // A forfeit counts only where the pairings were fixed beforehand (6.1.1).
        for (const Scorebook::Unplayed& round : book.unplayed()) {
            if (round.opponent != nobody && book.rounds() == 0) {
                add(round.entrant, round.opponent, round.points);
            }
        }
    }

    /// Ranks a group whose members all share `place`. Any who are still level are then ranked again
    /// by their games among themselves.
    void rank(std::span<Entrant> group, std::size_t place, std::span<double> values) const {
        std::ranges::sort(group);
        std::vector<Line> lines = table_of(group);
        std::ranges::sort(lines, std::greater(), &Line::least);
        std::ranges::transform(lines, group.begin(), &Line::entrant);
        std::size_t begin = 0;
        for (const std::size_t end : band_ends(lines)) {
            if (const std::span band = group.subspan(begin, end - begin);
                band.size() < group.size()) {
                for (const Entrant entrant : band) {
                    values[entrant] = -static_cast<double>(place + begin);
                }
                rank(band, place + begin, values);
            }
            begin = end;
        }
    }

private:
    struct MutualGames {
        double points = 0;
        double games = 0;
    };

    /// An entrant's points in the group, if it lost or won every game that was not played.
    struct Line {
        Entrant entrant;
        double least;
        double most;
    };

    /// Two who met more than once count the mean of their games (6.1.2).
    [[nodiscard]] std::vector<Line> table_of(std::span<const Entrant> group) const {
        std::vector<Line> lines;
        for (const Entrant entrant : group) {
            double points = 0;
            auto missing = static_cast<double>(group.size() - 1);
            for (auto met = encounters_.lower_bound({entrant, 0});
                 met != encounters_.end() && met->first.first == entrant; ++met) {
                if (std::ranges::binary_search(group, met->first.second)) {
                    points += met->second.points / met->second.games;
                    --missing;
                }
            }
            lines.push_back(
                {entrant, points + (missing * awards_[2]), points + (missing * awards_[0])});
        }
        return lines;
    }

    /// If all have met, any difference parts them (6.2). Otherwise only one who is sure to be
    /// alone at the top is parted from the rest, then the next in the same way, and so on (6.3).
    static std::vector<std::size_t> band_ends(std::span<const Line> lines) {
        const bool all_have_met =
            std::ranges::all_of(lines, [](const Line& line) { return line.least == line.most; });
        std::vector<std::size_t> ends;
        for (std::size_t end = 1; end < lines.size(); ++end) {
            const double rival = all_have_met
                                     ? lines[end].most
                                     : std::ranges::max(lines.subspan(end), {}, &Line::most).most;
            if (lines[end - 1].least > rival + least_difference) {
                ends.push_back(end);
            } else if (!all_have_met) {
                break;
            }
        }
        ends.push_back(lines.size());
        return ends;
    }

    Points awards_;
    std::map<std::pair<Entrant, Entrant>, MutualGames> encounters_;
};

}  // namespace

void rank_by_encounters(const Scorebook& book, std::span<const std::uint64_t> level,
                        std::span<double> values) {
    const EncounterRanker ranker(book, level);
    const auto level_of = [&](Entrant entrant) { return level[entrant]; };
    std::vector<Entrant> order(book.members().begin(), book.members().end());
    std::ranges::sort(order, {}, level_of);
    for (auto begin = order.begin(); begin != order.end();) {
        const auto end = std::ranges::upper_bound(begin, order.end(), level[*begin], {}, level_of);
        if (end - begin > 1) {
            ranker.rank({begin, end}, 1, values);
        }
        begin = end;
    }
}

}  // namespace tourney
