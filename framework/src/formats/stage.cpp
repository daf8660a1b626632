#include "formats/stage.hpp"

namespace tourney {

void Stage::start(std::span<const Entrant> places, std::span<const std::uint32_t> seeds) {
    places_.assign(places.begin(), places.end());
    members_.assign(places.begin(), places.end());
    std::erase(members_, bye);
    seeds_.assign(seeds.begin(), seeds.end());
    begin();
}

StageValue& StageValue::operator=(const StageValue& other) {
    if (this == &other) {
        return *this;
    }
    const Stage& theirs = *other;
    if (Stage* own = stage_.get(); own != nullptr && typeid(*own) == typeid(theirs)) {
        own->copy_from(theirs);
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
