/// A scorebook as the tie-breaks read it: entrant by entrant.
#pragma once

#include "rules/tiebreaks/judge.hpp"

namespace tourney {

/// Returns a game's round, and records it as both sides' latest. It is the `given` round, but at
/// least one after each side's latest so far. For games in the order of a Berger table, that is the
/// table's round.
inline std::uint32_t enter_round(std::uint32_t given, std::uint32_t& left_latest,
                                 std::uint32_t& right_latest) {
    return left_latest = right_latest = std::max({given, left_latest + 1, right_latest + 1});
}

/// An entrant's id is its number in the field. It sorts the games by entrant only once they are
/// asked for.
class BookRecord {
public:
    /// These must last as long as it is read. `groups` may be empty.
    void read(const Scorebook& book, std::span<const std::uint32_t> seeds,
              std::span<const std::uint32_t> groups);

    [[nodiscard]] std::size_t ids() const { return book_->field(); }
    static std::uint32_t id_of(Entrant entrant) { return entrant; }
    static Entrant entrant_of(std::uint32_t id) { return id; }

    [[nodiscard]] Scale scale() const { return book_->rules().scale(); }
    [[nodiscard]] std::uint32_t rounds() const { return book_->rounds(); }
    [[nodiscard]] const Scorebook::Line& line(Entrant entrant) const {
        return book_->line(entrant);
    }
    [[nodiscard]] std::uint32_t seed(Entrant entrant) const { return seeds_[entrant]; }
    [[nodiscard]] std::uint32_t group_of(Entrant entrant) const { return groups_[entrant]; }

    /// Its points as its opponents count them, by FIDE's rule.
    [[nodiscard]] double adjusted_points(Entrant entrant) const {
        sort_games();
        return book_->points(entrant) + credits_[entrant];
    }

    template <class Test> [[nodiscard]] bool any_member(const Test& test) const {
        return std::ranges::any_of(book_->members(), test);
    }

    /// Its games, and then its rounds without one.
    template <class Visit> void for_each_meeting(Entrant entrant, const Visit& visit) const {
        sort_games();
        for (std::uint32_t at = begins_[entrant]; at < begins_[entrant + 1]; ++at) {
            visit(meeting(listed_[at]));
        }
    }

    /// Those whose opponent `counts`.
    template <class Test, class Visit>
    void for_each_against(Entrant entrant, const Test& counts, const Visit& visit) const {
        sort_games();
        for (std::uint32_t at = begins_[entrant]; at < begins_[entrant + 1]; ++at) {
            if (const Listed& one = listed_[at]; one.opponent != nobody && counts(one.opponent)) {
                visit(meeting(one));
            }
        }
    }

    /// The same, where it is known who those are.
    template <class Test, class Visit>
    void for_each_among(Entrant entrant, std::span<const Entrant> /*all*/, const Test& counts,
                        const Visit& visit) const {
        for_each_against(entrant, counts, visit);
    }

private:
    struct Listed {
        Entrant opponent;
        std::uint32_t index;  // among the games, or among the rounds without one
        std::uint32_t round;  // from 1
        std::uint8_t side;    // 2 for a round without a game
    };

    void sort_games() const {
        if (!is_sorted_) {
            list_meetings();
        }
    }
    void list_meetings() const;
    void find_credits() const;
    [[nodiscard]] Meeting meeting(const Listed& listed) const;

    const Scorebook* book_ = nullptr;
    std::span<const std::uint32_t> seeds_;
    std::span<const std::uint32_t> groups_;
    mutable bool is_sorted_ = false;
    mutable std::uint32_t last_round_ = 0;
    mutable std::vector<Listed> listed_;
    mutable std::vector<std::uint32_t> begins_;  // by entrant, as are the next two
    mutable std::vector<std::uint32_t> latest_;
    mutable std::vector<std::int32_t> credits_;
};

extern template class RecordJudge<BookRecord>;
using BookJudge = RecordJudge<BookRecord>;

}  // namespace tourney
