#include "rules/machine/stage.hpp"

#include "rules/machine/wiring.hpp"

#include <numeric>

namespace tourney {

std::uint32_t count_members(std::span<const Entrant> places) {
    return static_cast<std::uint32_t>(std::ssize(places) - std::ranges::count(places, bye));
}

std::vector<std::uint32_t> group_sizes(std::span<const Entrant> places, std::uint32_t groups) {
    const std::size_t width = places.size() / groups;
    std::vector<std::uint32_t> sizes(groups);
    for (std::size_t group = 0; group < groups; ++group) {
        sizes[group] = count_members(places.subspan(group * width, width));
    }
    return sizes;
}

std::vector<std::uint32_t> tier_sizes(std::span<const Entrant> places, std::uint32_t groups) {
    std::vector<std::uint32_t> tiers(places.size() / groups);
    for (const std::uint32_t size : group_sizes(places, groups)) {
        std::for_each_n(tiers.begin(), size, [](std::uint32_t& tier) { ++tier; });
    }
    std::erase(tiers, 0U);
    return tiers;
}

bool has_same_byes(std::span<const Entrant> one, std::span<const Entrant> other) {
    const auto is_bye = [](Entrant place) { return place == bye; };
    return std::ranges::equal(one, other, {}, is_bye, is_bye);
}

std::vector<std::uint32_t> numbers_from(std::uint32_t first, std::size_t end) {
    std::vector<std::uint32_t> numbers(end - first);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

void Stage::start(std::span<const Entrant> places, std::span<const std::uint32_t> seeds,
                  std::span<const std::uint32_t> drops) {
    drops_.assign(drops.begin(), drops.end());
    places_.assign(places.begin(), places.end());
    members_.assign(places.begin(), places.end());
    std::erase(members_, bye);
    seeds_.assign(seeds.begin(), seeds.end());
    special_.clear();
    begin();
}

Upcoming Stage::upcoming(Random /*lots*/) const {
    return earliest_ready(*this);
}

std::vector<MatchId> Stage::resting_on(MatchId match) const {
    return fed_by(matches(), match);
}

std::vector<StandingsLine> Stage::standings(const StandingsQuery& /*query*/,
                                            Random /*lots*/) const {
    return best_within_reach(*this);
}

Outline Stage::outline() const {
    return {numbers_from(1, members_.size() + 1), {}, {}};
}

MatchId Stage::first_made_up() const {
    const std::size_t count = matches_made_up();
    return count == 0 ? no_match : static_cast<MatchId>(matches().size() - count);
}

void Stage::note_start(MatchId match, const Result& announcement, bool heeds_sides) {
    Fixture noted = fixture(match);
    const bool is_turned = noted.left != announcement.first;
    const Outcome score = is_turned ? turned(announcement.outcome) : announcement.outcome;
    if (announcement.legs > 0) {
        noted.start.legs = announcement.legs;
        noted.start.lead = static_cast<float>(score.first_score - score.second_score);
    } else if (score.scored) {
        noted.start.games = {static_cast<std::uint8_t>(std::clamp(score.first_score, 0.0, 49.0)),
                             static_cast<std::uint8_t>(std::clamp(score.second_score, 0.0, 49.0))};
        noted.start.drawn_games = announcement.drawn_games;
    }
    noted.start.neutral = noted.start.neutral || announcement.neutral;
    if (heeds_sides && announcement.first_at_home && !announcement.neutral) {
        noted.start.opener = is_turned ? Opener::right : Opener::left;
    }
    const auto place = std::ranges::lower_bound(special_, match, {}, &Fixture::id);
    if (place != special_.end() && place->id == match) {
        *place = noted;
    } else if (!noted.start.is_ordinary()) {
        special_.insert(place, noted);
    }
}

MatchStart Stage::find_start(MatchId match) const {
    const auto place = std::ranges::lower_bound(special_, match, {}, &Fixture::id);
    return place != special_.end() && place->id == match ? place->start : MatchStart();
}

StageValue& StageValue::operator=(const StageValue& other) {
    if (this == &other) {
        return *this;
    }
    const Stage& theirs = *other;
    if (Stage* current = stage_.get(); current != nullptr && typeid(*current) == typeid(theirs)) {
        current->copy_from(theirs);
    } else {
        stage_ = theirs.clone();
    }
    return *this;
}

std::optional<Result> walkover(const Fixture& fixture, bool left_is_out, bool right_is_out) {
    if (!left_is_out && !right_is_out) {
        return std::nullopt;
    }
    Result result = fixture.result({right_is_out ? Winner::first : Winner::second});
    result.kind = left_is_out && right_is_out ? Result::Kind::both_absent : Result::Kind::forfeit;
    return result;
}

}  // namespace tourney
