#include "rules/stages/ranking/ranking_stage.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <numeric>
#include <stdexcept>

namespace tourney {
namespace {

const StageKind ranking_kind{
    "ranking", "Ranking", "Orders its entrants, and plays nothing", {}, nullptr};

}  // namespace

RankingRules::RankingRules(By order, Frame given_frame, std::uint32_t advancing)
    : by(order), advance(advancing) {
    kind = &ranking_kind;
    frame = given_frame;
    uses_seeds = by != By::draw;
}

std::uint64_t RankingRules::count_matches(std::uint32_t entrants, Use /*use*/) const {
    if (advance > entrants) {
        throw BadInput(fmt::format("advance={} is more qualifiers than the {} of the ranking",
                                   advance, counted(entrants, "entrant")));
    }
    return 0;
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

Outline RankingStage::outline() const {
    std::vector ends = numbers_from(1, std::min(needed() + 1, members().size()));
    ends.push_back(static_cast<std::uint32_t>(members().size()));
    return {std::move(ends), {}, {}};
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
        const bool shares = position > needed() ||
                            (position > 0 && rules_->by == RankingRules::By::ranks &&
                             key[0] == keys[position - 1][0] && key[1] == keys[position - 1][1]);
        lines[moves_[position]] = {key.back(),
                                   shares ? lines[position - 1].rank : moves_[position] + 1};
    }
    return lines;
}

}  // namespace tourney
