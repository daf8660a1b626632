#include "rules/tiebreaks/direct_encounter.hpp"

namespace tourney {

void DirectEncounter::rank_all(const Points& awards, std::span<double> places) {
    std::ranges::fill(places, 0);
    lines_.resize(places.size());
    bands_.assign(places.size(), nullptr);
    for (std::uint32_t index = 0; index < places.size(); ++index) {
        lines_[index].index = index;
    }
    rank_band(lines_, awards, places);
}

/// Two who met more than once count the mean of their games (6.1.2).
void DirectEncounter::add_up(std::span<Line> band, const Points& awards) {
    for (const Line& line : band) {
        bands_[line.index] = band.data();
    }
    for (Line& line : band) {
        double points = 0;
        auto missing = static_cast<double>(band.size() - 1);
        for (std::size_t game = begins_[line.index], end = begins_[line.index + 1]; game < end;) {
            const std::uint32_t opponent = games_[game].opponent;
            double sum = 0;
            double count = 0;
            for (; game < end && games_[game].opponent == opponent; ++game, ++count) {
                sum += games_[game].points;
            }
            if (bands_[opponent] == band.data()) {
                points += sum / count;
                --missing;
            }
        }
        line = {line.index, points + (missing * awards[2]), points + (missing * awards[0])};
    }
    for (const Line& line : band) {
        bands_[line.index] = nullptr;
    }
}

/// If all have met, any difference parts them (6.2). Otherwise only one who is sure to be alone at
/// the top is parted from the rest, then the next in the same way, and so on (6.3). Any who are
/// still level are then ranked again by their games among themselves.
void DirectEncounter::rank_band(std::span<Line> band, const Points& awards,
                                std::span<double> places) {
    constexpr double least_difference = 1e-6;  // sums of means need not be exact
    if (band.size() < 2) {
        return;
    }
    add_up(band, awards);
    std::ranges::sort(band, std::greater(), &Line::least);
    const bool all_have_met =
        std::ranges::all_of(band, [](const Line& line) { return line.least == line.most; });
    const auto is_parted_before = [&](std::size_t next) {
        const double rival = all_have_met
                                 ? band[next].most
                                 : std::ranges::max(band.subspan(next), {}, &Line::most).most;
        return band[next - 1].least > rival + least_difference;
    };
    for (std::size_t begin = 0, end = 1; begin < band.size(); begin = end++) {
        while (end < band.size() && !is_parted_before(end)) {
            end = all_have_met ? end + 1 : band.size();
        }
        if (const std::span part = band.subspan(begin, end - begin); part.size() < band.size()) {
            for (const Line& line : part) {
                places[line.index] = static_cast<double>(part.data() - lines_.data() + 1);
            }
            rank_band(part, awards, places);
        }
    }
}

}  // namespace tourney
