#include "rules/stages/swiss/dutch/by_matching.hpp"

#include "rules/stages/swiss/dutch/floater_check.hpp"

namespace tourney::dutch {

void MatchingPairer::add_bracket(const Bracket& bracket) {
    movers_ = static_cast<std::uint32_t>(bracket.movers.size());
    size_ = with_next_ = bracket.size();
    ranks_.resize(size_);
    for (std::uint32_t vertex = 0; vertex < size_; ++vertex) {
        ranks_[vertex] = bracket.member(vertex);
    }
}

/// Two movers never meet: if they could, an earlier bracket would have paired them.
void MatchingPairer::connect(bool with_singles) {
    const auto vertices = static_cast<std::uint32_t>(ranks_.size());
    edges_.clear();
    for (std::uint32_t first = 0; first < vertices; ++first) {
        if (with_singles) {
            edges_.push_back({first, first});
        }
        for (std::uint32_t second = std::max(first + 1, movers_); second < vertices; ++second) {
            if (field_->may_meet(ranks_[first], ranks_[second])) {
                edges_.push_back({first, second});
            }
        }
    }
}

template <class Cost> void MatchingPairer::prefer(const Cost& cost) {
    candidates_.prefer([&](std::uint32_t edge) { return cost(edges_[edge]); });
}

/// Compares the scores of the first vertices of the edges that count, as lists from high to low.
/// Only the first `among` vertices can count.
template <class Counts>
void MatchingPairer::prefer_low_scores(std::uint32_t among, const Counts& counts) {
    for (std::uint32_t begin = 0, end = 0; begin < among; begin = end) {
        while (end < among && player(end).score == player(begin).score) {
            ++end;
        }
        prefer([&](const Edge& edge) {
            return edge.first >= begin && edge.first < end && counts(edge);
        });
    }
}

/// Counts such edges in any one of the candidates that are left.
template <class Counts> std::uint32_t MatchingPairer::count(const Counts& counts) {
    return static_cast<std::uint32_t>(std::ranges::count_if(
        candidates_.any(), [&](std::uint32_t edge) { return counts(edges_[edge]); }));
}

/// C6 and C7.
void MatchingPairer::prefer_few_floaters() {
    const auto is_floater = [&](const Edge& edge) { return floats(edge); };
    prefer(is_floater);
    prefer_low_scores(movers_, is_floater);
}

/// C8.
void MatchingPairer::prefer_good_next_bracket() {
    const auto is_floater = [&](const Edge& edge) { return floats_from_next(edge); };
    prefer(is_floater);
    prefer_low_scores(size_, is_floater);
}

/// C9, which counts only where the bracket's one floater is sure to get the bye.
void MatchingPairer::prefer_fair_bye(const Bracket& bracket) {
    if (field_->bye_is_no_lower_than(bracket.begin) &&
        count([&](const Edge& edge) { return floats(edge); }) == 1) {
        prefer([&](const Edge& edge) { return floats(edge) ? player(edge.first).unplayed : 0; });
    }
}

/// C10 to C13.
void MatchingPairer::prefer_colours() {
    if (candidates_.is_settled()) {
        return;
    }
    faults_.clear();
    for (const Edge& edge : edges_) {
        faults_.push_back(is_pair(edge) ? colour_faults(player(edge.first), player(edge.second))
                                        : ColourFaults());
    }
    for (const auto fault : {&ColourFaults::tilted, &ColourFaults::repeated, &ColourFaults::denied,
                             &ColourFaults::strongly_denied}) {
        candidates_.prefer([&](std::uint32_t edge) { return faults_[edge].*fault; });
    }
}

/// C14 to C21.
void MatchingPairer::prefer_fresh_floats() {
    const auto sinks_again = [&](const Edge& edge, std::uint8_t round) {
        return floats(edge) && (player(edge.first).down & round) != 0;
    };
    const auto rises_again = [&](const Edge& edge, std::uint8_t round) {
        return edge.first < movers_ && is_pair(edge) && (player(edge.second).up & round) != 0;
    };
    for (const std::uint8_t round : {last_round, round_before}) {
        prefer([&](const Edge& edge) { return edge.first >= movers_ && sinks_again(edge, round); });
        prefer([&](const Edge& edge) { return rises_again(edge, round); });
    }
    for (const std::uint8_t round : {last_round, round_before}) {
        prefer_low_scores(movers_, [&](const Edge& edge) { return sinks_again(edge, round); });
        prefer_low_scores(movers_, [&](const Edge& edge) { return rises_again(edge, round); });
    }
}

/// The order of exchanges (4.3). A pair's leader is its better ranked player, and without an
/// exchange the leaders are the upper half of the remainder.
void MatchingPairer::prefer_small_exchange() {
    numbers_.assign(ranks_.size(), 0);
    std::fill(numbers_.begin() + movers_, numbers_.begin() + size_, 1);
    std::uint32_t half = 0;
    for (const std::uint32_t index : candidates_.any()) {
        if (const Edge& edge = edges_[index]; is_pair(edge) && edge.first < movers_) {
            numbers_[edge.second] = 0;
        } else if (is_pair(edge)) {
            ++half;
        }
    }
    std::uint32_t remainder = 0;
    for (std::uint32_t& number : numbers_) {
        number = number != 0 ? ++remainder : 0;
    }
    const auto leader = [&](const Edge& edge) { return is_pair(edge) ? numbers_[edge.first] : 0; };
    const auto is_exchanged = [&](const Edge& edge) { return leader(edge) > half; };
    prefer(is_exchanged);
    if (count(is_exchanged) == 0) {
        return;
    }
    prefer(leader);
    for (std::uint32_t number = half; number > 0; --number) {
        prefer([&](const Edge& edge) { return leader(edge) == number; });
    }
    for (std::uint32_t number = half + 1; number <= remainder; ++number) {
        prefer([&](const Edge& edge) {
            return leader(edge) != number &&
                   (numbers_[edge.first] == number || numbers_[edge.second] == number);
        });
    }
}

/// Of equally good candidates, the one that articles 3 and 4 come to first.
void MatchingPairer::prefer_earliest() {
    const auto prefer_early_opponents = [&](std::uint32_t begin, std::uint32_t end) {
        for (std::uint32_t vertex = begin; vertex < end; ++vertex) {
            prefer([&](const Edge& edge) {
                return edge.first == vertex && is_pair(edge) ? edge.second - vertex : 0;
            });
        }
    };
    for (std::uint32_t mover = 0; mover < movers_; ++mover) {
        prefer([&](const Edge& edge) { return edge.first == mover && floats(edge); });
    }
    prefer_early_opponents(0, movers_);
    if (!candidates_.is_settled()) {
        prefer_small_exchange();
        prefer_early_opponents(movers_, size_);
    }
}

void MatchingPairer::read(Pairing& pairing) {
    for (const std::uint32_t index : candidates_.any()) {
        if (const Edge& edge = edges_[index]; is_pair(edge)) {
            pairing.pairs.push_back({ranks_[edge.first], ranks_[edge.second]});
        } else if (floats(edge)) {
            pairing.floaters.push_back(ranks_[edge.first]);
        }
    }
}

/// One more vertex stands for floating.
bool MatchingPairer::pair_alone(const Bracket& bracket, FloaterCheck& floater_check,
                                Pairing& pairing) {
    const bool is_odd = bracket.size() % 2 == 1;
    if (!is_odd && !floater_check.allows_no_floater()) {
        return false;
    }
    add_bracket(bracket);
    connect(is_odd);
    std::erase_if(edges_, [&](const Edge& edge) {
        return floats(edge) && floater_check.cost_of(edge.first) == FloaterCheck::hopeless;
    });
    for (Edge& edge : edges_) {
        edge.second = floats(edge) ? size_ : edge.second;
    }
    ranks_.resize(size_ + (is_odd ? 1 : 0));
    candidates_.reset(static_cast<std::uint32_t>(ranks_.size()), edges_);
    prefer_low_scores(movers_, [&](const Edge& edge) { return floats(edge); });
    prefer([&](const Edge& edge) { return floats(edge) ? floater_check.cost_of(edge.first) : 0; });
    prefer_fair_bye(bracket);
    prefer_colours();
    prefer_fresh_floats();
    prefer_earliest();
    read(pairing);
    return !candidates_.any().empty();
}

/// The first try lets anyone float out of the next bracket. If those who then do can be paired
/// with the rest, no graph of the whole field could have a better answer.
template <class Narrow>
void MatchingPairer::look_ahead(const Bracket& bracket, const Narrow& narrow) {
    const Rank everyone = field_->size() + (field_->is_odd() ? 1 : 0);
    for (const Rank end : {bracket.next_end, everyone}) {
        add_bracket(bracket);
        with_next_ += bracket.next_end - bracket.end;
        for (Rank rank = bracket.end; rank < end; ++rank) {
            ranks_.push_back(rank);
        }
        connect(end != everyone);
        candidates_.reset(static_cast<std::uint32_t>(ranks_.size()), edges_);
        narrow();
        left_.clear();
        for (const std::uint32_t index : candidates_.any()) {
            if (floats_from_next(edges_[index])) {
                left_.push_back(ranks_[edges_[index].first]);
            }
        }
        if (end == everyone || field_->can_complete(left_, end)) {
            return;
        }
    }
}

void MatchingPairer::pair_with_rest(const Bracket& bracket, Pairing& pairing) {
    look_ahead(bracket, [&] {
        prefer_few_floaters();
        prefer_good_next_bracket();
        prefer_fair_bye(bracket);
        prefer_colours();
        prefer_fresh_floats();
        prefer_earliest();
    });
    read(pairing);
}

std::uint32_t MatchingPairer::cost_of_floating(const Bracket& alone) {
    look_ahead(alone, [&] { prefer_good_next_bracket(); });
    const bool floats_again = !left_.empty() && left_[0] == ranks_[0];
    return (2 * static_cast<std::uint32_t>(left_.size())) + (floats_again ? 1 : 0);
}

}  // namespace tourney::dutch
