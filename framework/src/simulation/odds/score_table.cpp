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

/// Whether a score outside the grid is worth keeping, where chances are right to 2^-32.
bool is_rare(const ScoreOdds& score) {
    return cell_of(score) == ScoreTable::outside && score.probability > 0x1p-42;
}

}  // namespace

std::optional<ScoreTable> ScoreTable::make(const PluginField& field, const MatchRules& rules,
                                           bool any_neutral, std::uint32_t twin_offset) {
    constexpr std::size_t most_entrants = 512;  // a layer then takes up to 256 MiB
    constexpr std::size_t most_rare_scores = std::size_t{1} << 21U;
    if (!field.has_score_odds() || field.size() > most_entrants) {
        return std::nullopt;
    }
    const std::size_t pairs = std::size_t{field.size()} * field.size();
    std::vector<ScoreOdds> scores;
    field.score_odds({0, 1}, scores);
    const auto is_often_outside = [](const ScoreOdds& score) {
        return is_rare(score) && score.probability > 1e-6;
    };
    if (static_cast<std::size_t>(std::ranges::count_if(scores, is_often_outside)) * pairs >
        most_rare_scores) {
        return std::nullopt;
    }
    ScoreTable table;
    table.field_ = &field;
    table.size_ = field.size();
    table.twin_offset_ = twin_offset;
    MatchRules wanted = rules;
    wanted.push_back({.scored = any_neutral, .venues = "N"});
    for (const MatchRule& rule : wanted) {
        const MatchRule ground{.venues = rule.venues.substr(0, 1), .hosts = rule.hosts};
        table.layers_.push_back(rule.scored ? add_rule(table.grounds_, ground) : 0);
    }
    table.pairs_ = std::make_shared<Pairs>(table.grounds_.size() * pairs);
    return table;
}

std::size_t ScoreTable::offset(std::size_t layer) const {
    for (Entrant first = 0; first < size_; ++first) {
        for (Entrant second = 0; second < size_; ++second) {
            if (first != second || first < twin_offset_) {
                std::ignore = offset(layer, first, second);
            }
        }
    }
    return layer * size_ * row_size();
}

void ScoreTable::tabulate_all() const {
    for (std::size_t layer = 0; layer < grounds_.size(); ++layer) {
        std::ignore = offset(layer);
    }
}

/// The container is asked outside the lock, so two threads may both work a pair out.
void ScoreTable::tabulate(std::size_t pair) const {
    const auto first = static_cast<Entrant>(pair / size_ % size_);
    auto second = static_cast<Entrant>(pair % size_);
    second += first == second ? twin_offset_ : 0;
    std::vector<ScoreOdds> scores;
    score_odds_at(*field_, first, second,
                  Fixture{first, second, 0}.venue(grounds_[pair / size_ / size_], true, 0), scores);
    std::array<double, cells> chances{};
    for (const ScoreOdds& score : scores) {
        chances[cell_of(score)] += score.probability;
    }
    const std::array weights = weights_of(chances);
    std::vector<RareScore> rare;
    double so_far = 0;
    for (const ScoreOdds& score :
         std::span(scores).first(weights[outside] > 0 ? scores.size() : 0)) {
        so_far += cell_of(score) == outside ? score.probability : 0;
        if (is_rare(score) || (rare.empty() && so_far > 0)) {
            rare.push_back(
                {limit_of(so_far / chances[outside]), score.first_score, score.second_score});
        }
    }
    const std::scoped_lock lock(pairs_->mutex);
    if (!pairs_->is_ready[pair]) {
        fill_aliases(weights, &pairs_->entries[pair * cells]);
        pairs_->rare[pair] = std::move(rare);
        pairs_->is_ready[pair].store(true, std::memory_order_release);
    }
}

/// The last score stands for any after it that were too rare to keep.
Outcome ScoreTable::rare_outcome(std::size_t pair, std::int32_t luck) const {
    const std::vector<RareScore>& rare = pairs_->rare[pair];
    const RareScore& score =
        *std::ranges::lower_bound(rare.begin(), rare.end() - 1, luck, {}, &RareScore::limit);
    return higher_wins(score.first, score.second);
}

}  // namespace tourney
