#include "rules/stages/ranking/ranking_stage.hpp"

#include "rules/match/scorebook.hpp"

#include <numeric>
#include <stdexcept>

namespace tourney {
namespace {

const StageKind ranking_kind{
    "ranking", "Ranking", "Orders its entrants, and plays nothing", {}, nullptr};

/// More is better.
float figure_of(const RankingCriterion& criterion, const Scorebook* book, Entrant entrant,
                std::uint32_t first_seed) {
    using enum RankingCriterion::What;
    switch (criterion.what) {
        case points:
            return static_cast<float>(book->points(entrant));
        case wins:
            return static_cast<float>(book->wins(entrant));
        case losses:
            return -static_cast<float>(book->losses(entrant));
        case goal_difference:
            return static_cast<float>(book->goals(entrant).scored) -
                   static_cast<float>(book->goals(entrant).conceded);
        case goals:
            return static_cast<float>(book->goals(entrant).scored);
        case column:
            return criterion.figures[entrant];
        default:
            return -static_cast<float>(first_seed);
    }
}

}  // namespace

RankingRules::RankingRules(By order, Frame given_frame) : by(order) {
    kind = &ranking_kind;
    frame = given_frame;
    uses_seeds = by != By::draw;
}

std::unique_ptr<Stage> RankingRules::make_stage(std::uint32_t /*field*/) const {
    return std::make_unique<RankingStage>(*this);
}

void RankingStage::begin() {
    const std::size_t width = places().size() / rules_->frame.groups;
    group_ends_.clear();
    for (std::size_t first = 0; first < places().size(); first += width) {
        group_ends_.push_back(count_members(places().subspan(first, width)));
    }
    std::partial_sum(group_ends_.begin(), group_ends_.end(), group_ends_.begin());
    moves_.resize(members().size());
    for (std::uint32_t tier = 0, place = 0; tier < width; ++tier) {
        std::uint32_t first = 0;
        for (const std::uint32_t group_end : group_ends_) {
            if (first + tier < group_end) {
                moves_[first + tier] = place++;
            }
            first = group_end;
        }
    }
}

/// `lot_of` is called once for each member, and the lower lot comes first among the level.
void RankingStage::sort(const std::function<std::uint32_t(Entrant)>& lot_of,
                        std::vector<Key>& keys) const {
    keys.clear();
    for (const Entrant member : members()) {
        keys.push_back(
            {rules_->uses_seeds ? seeds()[member] : static_cast<std::uint32_t>(keys.size()),
             rules_->by == RankingRules::By::ranks ? lot_of(member) : 0, member});
    }
    std::uint32_t first = 0;
    for (const std::uint32_t end : group_ends_) {
        std::sort(keys.begin() + first, keys.begin() + end);
        first = end;
    }
}

void RankingStage::rank(Random& lots, Finish& finish) {
    sort([&](Entrant /*member*/) { return lots.word() >> 1U; }, keys_);
    finish.order.resize(keys_.size());
    for (std::size_t position = 0; position < keys_.size(); ++position) {
        finish.order[moves_[position]] = keys_[position].back();
    }
}

Levels RankingStage::levels(OpponentsTieBreaks /*opponents*/) const {
    return rules_->by == RankingRules::By::ranks ? Levels{{seeds().begin(), seeds().end()}, {}}
                                                 : Levels();
}

Fixture RankingStage::fixture(MatchId /*match*/) const {
    throw std::logic_error("a ranking has no matches");
}

std::vector<StandingsLine> RankingStage::standings(const StandingsQuery& query,
                                                   Random /*lots*/) const {
    std::vector<Key> keys;
    sort([&](Entrant one) { return query.places_by_lot.empty() ? 0 : query.places_by_lot[one]; },
         keys);
    std::vector<StandingsLine> lines(keys.size());
    for (std::size_t position = 0; position < keys.size(); ++position) {
        const Key& key = keys[position];
        const bool shares = position > 0 && rules_->by == RankingRules::By::ranks &&
                            key[0] == keys[position - 1][0] && key[1] == keys[position - 1][1];
        lines[moves_[position]] = {key.back(),
                                   shares ? lines[position - 1].rank : moves_[position] + 1};
    }
    return lines;
}

void seed_by_ranking(const Entry& entry, std::span<const std::uint32_t> first_seeds,
                     Placing& placing,
                     const std::function<const Scorebook*(std::uint32_t stage)>& book_of) {
    const std::size_t width = entry.ranking.size();
    std::vector<float> figures;
    for (std::size_t place = 0; place < placing.places.size(); ++place) {
        const Entrant entrant = placing.places[place];
        const Scorebook* book = entry.tables.empty() ? nullptr : book_of(entry.tables[place]);
        for (const RankingCriterion& criterion : entry.ranking) {
            figures.push_back(figure_of(criterion, book, entrant, first_seeds[entrant]));
        }
    }
    const auto is_ahead = [&](std::size_t one, std::size_t other) {
        return std::ranges::lexicographical_compare(
            std::span(figures).subspan(other * width, width),
            std::span(figures).subspan(one * width, width));
    };
    std::vector<std::size_t> order(placing.places.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::sort(order, is_ahead);
    for (std::uint32_t rank = 0, shared = 0; rank < order.size(); ++rank) {
        shared = rank > 0 && !is_ahead(order[rank - 1], order[rank]) ? shared : rank;
        placing.seeds[placing.places[order[rank]]] = shared;
    }
}

}  // namespace tourney
