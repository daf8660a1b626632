#include "simulation/odds/score_table.hpp"

namespace tourney {
namespace {

constexpr std::size_t cell_count = ScoreTable::cells;
constexpr std::int64_t cell_capacity = std::int64_t{1} << 24;

std::size_t cell_of(const ScoreOdds& score) {
    const auto goals = [](double value) {
        const bool is_inside = value >= 0 && value <= ScoreTable::most_goals;
        return is_inside && static_cast<int>(value) == value ? static_cast<std::size_t>(value)
                                                             : cell_count;
    };
    return std::min(cell_count - 1, (16 * goals(score.first_score)) + goals(score.second_score));
}

/// Whole numbers that add up to 2^32. Rounding the running sum keeps each within 1 of its share.
std::array<std::int64_t, cell_count> weights_of(const std::array<double, cell_count>& chances) {
    double total = 0;
    for (const double chance : chances) {
        total += chance;
    }
    std::array<std::int64_t, cell_count> weights{};
    double so_far = 0;
    std::int64_t before = 0;
    for (std::size_t cell = 0; cell < cell_count; ++cell) {
        so_far += chances[cell];
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): nothing here is negative
        const auto sum = static_cast<std::int64_t>((so_far / total * 0x1p32) + 0.5);
        weights[cell] = sum - std::exchange(before, sum);
    }
    return weights;
}

/// Vose's method: each cell with too little weight is filled up from one with too much.
void fill_aliases(std::array<std::int64_t, cell_count> weights, std::int32_t* entries) {
    std::array<std::uint8_t, cell_count> light{};
    std::array<std::uint8_t, cell_count> heavy{};
    std::size_t lights = 0;
    std::size_t heavies = 0;
    for (std::size_t cell = 0; cell < cell_count; ++cell) {
        entries[cell] = static_cast<std::int32_t>(cell);  // a full cell is its own alias
        (weights[cell] < cell_capacity ? light[lights++] : heavy[heavies++]) =
            static_cast<std::uint8_t>(cell);
    }
    while (lights > 0) {
        const std::uint8_t cell = light[--lights];
        const std::uint8_t alias = heavy[heavies - 1];
        entries[cell] =
            static_cast<std::int32_t>(((weights[cell] - (cell_capacity / 2)) * 256) + alias);
        weights[alias] -= cell_capacity - weights[cell];
        if (weights[alias] < cell_capacity) {
            light[lights++] = heavy[--heavies];
        }
    }
}

}  // namespace

std::optional<ScoreTable> ScoreTable::make(const PluginField& field, const MatchRules& rules,
                                           bool any_neutral) {
    constexpr std::size_t most_entrants = 100;
    if (!field.has_score_odds() || field.size() > most_entrants) {
        return std::nullopt;
    }
    ScoreTable table;
    table.size_ = field.size();
    table.rare_begins_.push_back(0);
    MatchRules wanted = rules;
    wanted.push_back({.scored = any_neutral, .venues = "N"});
    MatchRules grounds;
    for (const MatchRule& rule : wanted) {
        const MatchRule ground{.venues = rule.venues.substr(0, 1), .hosts = rule.hosts};
        const std::size_t known = grounds.size();
        const std::size_t layer = rule.scored ? add_rule(grounds, ground) : 0;
        if (grounds.size() > known && !table.add_layer(field, ground)) {
            return std::nullopt;
        }
        table.layers_.push_back(layer * table.offset(field.size(), 0));
    }
    return table;
}

void ScoreTable::add_mirrors(std::uint32_t kinds) {
    for (std::size_t layer = 0; layer < entries_.size(); layer += offset(size_, 0)) {
        for (Entrant kind = 0; kind < kinds; ++kind) {
            std::copy_n(&entries_[layer + offset(kind, kind + kinds)], cells,
                        &entries_[layer + offset(kind, kind)]);
        }
    }
}

bool ScoreTable::add_layer(const PluginField& field, const MatchRule& rule) {
    constexpr std::size_t most_rare_scores = std::size_t{1} << 21U;
    const std::size_t begin = entries_.size();
    entries_.resize(begin + offset(size_, 0));
    std::vector<ScoreOdds> scores;
    for (Entrant first = 0; first < size_; ++first) {
        for (Entrant second = 0; second < size_ && rare_.size() <= most_rare_scores; ++second) {
            if (first != second) {
                score_odds_at(field, first, second, Fixture{first, second, 0}.venue(rule, true, 0),
                              scores);
                add(begin + offset(first, second), scores);
            }
            rare_begins_.push_back(static_cast<std::uint32_t>(rare_.size()));
        }
    }
    return rare_.size() <= most_rare_scores;
}

void ScoreTable::add(std::size_t offset, std::span<const ScoreOdds> scores) {
    std::array<double, cells> chances{};
    for (const ScoreOdds& score : scores) {
        chances[cell_of(score)] += score.probability;
    }
    const std::array weights = weights_of(chances);
    fill_aliases(weights, &entries_[offset]);
    double so_far = 0;
    for (const ScoreOdds& score : scores.first(weights[outside] > 0 ? scores.size() : 0)) {
        if (cell_of(score) == outside && score.probability > 0) {
            so_far += score.probability;
            rare_.push_back(
                {limit_of(so_far / chances[outside]), score.first_score, score.second_score});
        }
    }
}

Outcome ScoreTable::rare_outcome(std::size_t pair, std::int32_t luck) const {
    const RareScore& score = *std::ranges::lower_bound(rare_.begin() + rare_begins_[pair],
                                                       rare_.begin() + rare_begins_[pair + 1], luck,
                                                       {}, &RareScore::limit);
    return higher_wins(score.first, score.second);
}

}  // namespace tourney
