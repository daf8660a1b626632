#include <tourney/sdk.hpp>

#include <cmath>

namespace {

using tourney::BadInput;
using tourney::Entrant;
using tourney::to_text;

class Matrix {
public:
    static constexpr auto name = "matrix";
    static constexpr auto summary = "A table gives the chance that each entrant beats each other";
    static constexpr std::array columns{
        tourney::Column{"*", "the probability that the row beats the column"}};
    static constexpr tourney::Heeds heeds{.neutral = true};

    static Matrix build(const tourney::Rows& rows, std::size_t count, tourney::Random& random,
                        const tourney::Options& /*given*/) {
        if (count > most_entrants) {
            throw BadInput("a matrix holds at most " + std::to_string(most_entrants) + " entrants");
        }
        Matrix matrix(count);
        std::vector<std::string> names;
        for (Entrant one = 0; one < count; ++one) {
            if (one < rows.size()) {
                names.push_back(rows[one].name());
            }
            for (Entrant other = 0; other < one; ++other) {
                if (one < rows.size() && names[one] == names[other]) {
                    matrix.beats(one, other) = matrix.beats(other, one) = mirror_chance(rows[one]);
                } else if (one < rows.size()) {
                    matrix.read_pair(rows, names, one, other);
                } else {
                    matrix.beats(one, other) = random.unit();
                    matrix.beats(other, one) = 1 - matrix.beats(one, other);
                }
            }
        }
        return matrix;
    }

    [[nodiscard]] std::size_t size() const { return size_; }

    [[nodiscard]] static std::string describe(Entrant entrant) {
        return "row " + std::to_string(entrant + 1);
    }

    [[nodiscard]] tourney::Odds odds(Entrant first, Entrant second) const {
        const double wins = cells_[(first * size_) + second];
        const double loses = cells_[(second * size_) + first];
        const double total = wins + loses;
        if (total >= 1 - rounding(wins, loses)) {
            return {wins / total, 0, loses / total};
        }
        return {wins, 1 - total, loses};
    }

private:
    static constexpr std::size_t most_entrants = 4096;

    explicit Matrix(std::size_t size) : size_(size), cells_(size * size) {}

    double& beats(Entrant one, Entrant other) { return cells_[(one * size_) + other]; }

    /// How far from 1 two directions may add up by rounding alone: one in the last decimal that
    /// they show. With fewer than two decimals, what is missing is meant.
    static double rounding(double one, double other) {
        constexpr double noise = 1e-9;
        const auto whole = [](double value) { return std::abs(value - std::round(value)) < noise; };
        for (const double steps : {1e1, 1e2, 1e3, 1e4, 1e5}) {
            if (whole(one * steps) && whole(other * steps)) {
                return (steps == 1e1 ? 0 : 1 / steps) + noise;
            }
        }
        return 1e-6 + noise;
    }

    /// Two entrants of one type are evenly matched. A diagonal below a half leaves room for ties,
    /// and any other, such as 0 or a dash, is only there to fill the cell.
    static double mirror_chance(const tourney::Row& row) {
        try {
            const double chance = row.number(row.name().c_str());
            return chance > 0 && chance < 0.5 ? chance : 0.5;
        } catch (const BadInput&) {
            return 0.5;
        }
    }

    void read_pair(const tourney::Rows& rows, const std::vector<std::string>& names, Entrant one,
                   Entrant other) {
        for (const auto& [row, column] : {std::pair(other, one), std::pair(one, other)}) {
            const double chance = rows[row].number(names[column].c_str());
            if (chance < 0 || chance > 1) {
                throw BadInput("the chance of beating " + names[column] + " is " + to_text(chance) +
                                   ", but a probability is from 0 to 1",
                               row);
            }
            beats(row, column) = chance;
        }
        const double wins = beats(one, other);
        const double loses = beats(other, one);
        if (wins + loses > 1 + rounding(wins, loses)) {
            throw BadInput(names[one] + " beats " + names[other] + " with " + to_text(wins) +
                               " and loses with " + to_text(loses) +
                               ", which add up to more than 1",
                           one);
        }
    }

    std::size_t size_;
    std::vector<double> cells_;
};

}  // namespace

TOURNEY_CONTAINER(Matrix)
