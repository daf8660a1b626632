#pragma once

#include "rules/stages/swiss/dutch/field.hpp"

namespace tourney::dutch {

class FloaterCheck;

/// Pairs any bracket in polynomial time, by narrowing down the matchings of a graph with each of
/// the criteria C6 to C21, and then with the order of articles 3 and 4.
class MatchingPairer {
public:
    explicit MatchingPairer(Field& field) : field_(&field) {}

    /// Pairs a bracket in which at most one player floats. False, with nothing changed, if more
    /// must float.
    bool pair_alone(const Bracket& bracket, FloaterCheck& floater_check, Pairing& pairing);

    /// Pairs any bracket. Its graph includes the next score group, and if need be everyone below.
    void pair_with_rest(const Bracket& bracket, Pairing& pairing);

    /// The bracket is one player, who can be paired further down. Returns twice the least number
    /// that the next bracket must leave, plus 1 if that player is then among them.
    std::uint32_t cost_of_floating(const Bracket& alone);

private:
    using Edge = Candidates::Edge;

    void add_bracket(const Bracket& bracket);
    void connect(bool with_singles);
    template <class Narrow> void look_ahead(const Bracket& bracket, const Narrow& narrow);

    [[nodiscard]] const Player& player(std::uint32_t vertex) const {
        return (*field_)[ranks_[vertex]];
    }
    [[nodiscard]] bool is_pair(const Edge& edge) const {
        return edge.second < size_ && edge.first != edge.second;
    }
    [[nodiscard]] bool floats(const Edge& edge) const {
        return edge.first < size_ && !is_pair(edge);
    }
    [[nodiscard]] bool floats_from_next(const Edge& edge) const {
        return edge.first < with_next_ && (edge.second >= with_next_ || edge.first == edge.second);
    }

    template <class Cost> void prefer(const Cost& cost);
    template <class Counts> void prefer_low_scores(std::uint32_t among, const Counts& counts);
    template <class Counts> std::uint32_t count(const Counts& counts);
    void prefer_few_floaters();
    void prefer_good_next_bracket();
    void prefer_fair_bye(const Bracket& bracket);
    void prefer_colours();
    void prefer_fresh_floats();
    void prefer_earliest();
    void prefer_small_exchange();
    void read(Pairing& pairing);

    Field* field_;
    std::vector<Rank> ranks_;  // by vertex: the movers, the residents, the next group, the rest
    std::uint32_t movers_ = 0;
    std::uint32_t size_ = 0;  // of the bracket
    std::uint32_t with_next_ = 0;
    std::vector<Edge> edges_;
    std::vector<ColourFaults> faults_;    // by edge
    std::vector<std::uint32_t> numbers_;  // by vertex: from 1 in the remainder, and else 0
    std::vector<Rank> left_;
    Candidates candidates_;
};

}  // namespace tourney::dutch
