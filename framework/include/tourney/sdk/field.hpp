#pragma once

#include <tourney/sdk/members.hpp>

#include <algorithm>
#include <concepts>
#include <string>
#include <utility>
#include <vector>

namespace tourney {

/// A whole field of entrants that can meet in matches.
template <class C>
concept Container = requires(const C& field, Entrant entrant, Random& random) {
    { field.size() } -> std::convertible_to<std::size_t>;
    { field.describe(entrant) } -> std::convertible_to<std::string>;
    { field.play(entrant, entrant, random) } -> std::derived_from<Outcome>;
};

namespace detail {

/// The default ordering: `a.beats(b)`, or else the lesser wins.
struct Beats {
    template <class T>
        requires requires(const T& one) { bool(one.beats(one)); } ||
                 requires(const T& one) { bool(one < one); }
    bool operator()(const T& one, const T& other) const {
        if constexpr (requires { one.beats(other); }) {
            return one.beats(other);
        } else {
            return one < other;
        }
    }
};

template <class T>
concept Plays = requires(const T& one, Random& random) {
    { call_in({}, play_member, one, one, random) } -> std::derived_from<Outcome>;
};

template <class T>
concept PlaysInDetail = requires(const T& one, Random& random) {
    { call_in({}, play_member, one, one, random) } -> std::same_as<DetailedOutcome>;
};

template <class T>
concept GivesOdds = requires(const T& one) {
    { call_in({}, odds_member, one, one) } -> std::same_as<Odds>;
} || requires(const T& one) {
    { call_in({}, odds_member, one, one) } -> std::floating_point;
};

/// Its own member plays a heat, and gives scores that are amounts.
template <class T>
concept ScoresHeats = HasPlayHeat<const T, Seats<T>>;

/// Its heats follow Plackett and Luce's model.
template <class T>
concept RatesHeats =
    !ScoresHeats<T> && requires(const T& one) { one.heat_slope() * one.strength(); };

/// It has no other way to decide a match. An `operator<` may be there only to sort by.
template <class T, class Order = Beats>
concept MatchesAreHeats = (ScoresHeats<T> || RatesHeats<T>) && !Plays<T> && !GivesOdds<T> &&
                          std::same_as<Order, Beats> && !requires(const T& one) { one.beats(one); };

template <class T, class Order = Beats>
concept Ordered = !Plays<T> && !GivesOdds<T> && !MatchesAreHeats<T, Order> &&
                  std::predicate<const Order&, const T&, const T&>;

template <class T, class Order = Beats>
concept Competes = Plays<T> || GivesOdds<T> || MatchesAreHeats<T, Order> || Ordered<T, Order>;

template <class T>
concept ScoresMatches = Plays<T> || (MatchesAreHeats<T> && ScoresHeats<T>);

template <class T>
concept Generates = requires(Random& random) { T{T::generate(random)}; } ||
                    requires(Random& random, Options options) { T{T::generate(random, options)}; };

template <class T>
concept Reads = requires(const Row& row) { T{T::read(row)}; } ||
                requires(const Row& row, Options options) { T{T::read(row, options)}; };

inline Odds as_odds(const Odds& odds) {
    return odds;
}

template <std::floating_point Chance> Odds as_odds(Chance wins) {
    return {static_cast<double>(wins), 0, 1 - static_cast<double>(wins)};
}

}  // namespace detail

/// Makes a container of any entrant type that gives a way to play a match or a heat, or odds, or an
/// ordering. In an ordering, whichever comes first wins.
template <class T, class Order = detail::Beats>
    requires detail::Competes<T, Order>
class Field {
public:
    static constexpr HeatSizes heat_sizes = detail::heat_sizes_of<T>();

    explicit Field(std::vector<T> entrants, Order order = {})
        : entrants_(std::move(entrants)), order_(std::move(order)) {}

    static Field generate(std::size_t count, Random& random)
        requires detail::Generates<T>
    {
        return build(Rows(), count, random, Options(detail::options_of<T>()));
    }

    /// One entrant from each row, and generated ones up to `count`.
    static Field build(const Rows& rows, std::size_t count, Random& random,
                       const Options& options) {
        std::vector<T> entrants;
        entrants.reserve(count);
        if constexpr (detail::Reads<T>) {
            for (Entrant row = 0; row < rows.size(); ++row) {
                entrants.push_back(read_one(rows, row, options));
            }
        }
        while (entrants.size() < count) {
            if constexpr (requires { T::generate(random, options); }) {
                entrants.push_back(T::generate(random, options));
            } else if constexpr (detail::Generates<T>) {
                entrants.push_back(T::generate(random));
            } else {
                throw BadInput("these entrants cannot be generated");
            }
        }
        return Field(std::move(entrants));
    }

    [[nodiscard]] std::size_t size() const { return entrants_.size(); }
    const T& operator[](Entrant entrant) const { return entrants_[entrant]; }

    [[nodiscard]] std::string describe(Entrant entrant) const {
        const T& one = entrants_[entrant];
        if constexpr (requires { one.describe(); }) {
            return std::string(one.describe());
        } else if constexpr (std::integral<T>) {
            return std::to_string(one);
        } else if constexpr (std::floating_point<T>) {
            return to_text(static_cast<double>(one));
        } else if constexpr (std::convertible_to<T, std::string_view>) {
            return std::string(one);
        } else {
            return "entrant " + std::to_string(entrant + 1);
        }
    }

    std::conditional_t<detail::PlaysInDetail<T>, DetailedOutcome, Outcome> play(
        Entrant first, Entrant second, Random& random,
        const detail::FullContext& context = {}) const {
        if constexpr (detail::Plays<T>) {
            return detail::call_in(context, detail::play_member, entrants_[first],
                                   entrants_[second], random);
        } else if constexpr (detail::MatchesAreHeats<T, Order>) {
            const Outcome outcome =
                detail::match_as_heat(heat_sizes, first, second, [&](auto entrants, auto scores) {
                    this->play_heat(entrants, scores, random, context);
                });
            return detail::ScoresHeats<T> ? outcome : Outcome{outcome.winner};
        } else {
            return play_by_odds(odds(first, second, context), random);
        }
    }

    /// The scores arrive as zeros. In an ordering, each entrant scores the number that it beats,
    /// less the number that beat it.
    void play_heat(std::span<const Entrant> entrants, std::span<double> scores, Random& random,
                   const detail::FullContext& context = {}) const
        requires(detail::ScoresHeats<T> || detail::RatesHeats<T> || detail::Ordered<T, Order>)
    {
        const Seats<T> seats(entrants_.data(), entrants);
        if constexpr (detail::ScoresHeats<T>) {
            detail::call_in(context, detail::play_heat_member, seats[0], seats,
                            std::as_const(scores), random);
        } else if constexpr (detail::RatesHeats<T>) {
            for (std::size_t seat = 0; seat < seats.size(); ++seat) {
                scores[seat] = heat_slope() * strength(entrants[seat]);
            }
            detail::race_by_weights(scores, random);
        } else {
            for (std::size_t seat = 0; seat < seats.size(); ++seat) {
                for (std::size_t other = 0; other < seat; ++other) {
                    const int lead = static_cast<int>(order_(seats[seat], seats[other])) -
                                     static_cast<int>(order_(seats[other], seats[seat]));
                    scores[seat] += lead;
                    scores[other] -= lead;
                }
            }
        }
    }

    [[nodiscard]] double heat_slope() const
        requires detail::RatesHeats<T>
    {
        return entrants_[0].heat_slope();
    }

    [[nodiscard]] bool is_reproducible() const
        requires requires(const T& one) { one.is_reproducible(); }
    {
        return std::ranges::all_of(entrants_,
                                   [](const T& one) { return bool(one.is_reproducible()); });
    }

    [[nodiscard]] Odds odds(Entrant first, Entrant second,
                            const detail::FullContext& context = {}) const
        requires(detail::GivesOdds<T> || detail::Ordered<T, Order>)
    {
        const T& one = entrants_[first];
        const T& other = entrants_[second];
        if constexpr (!detail::GivesOdds<T>) {
            const double wins = order_(one, other) ? 1 : 0;
            const double loses = order_(other, one) ? 1 : 0;
            return {wins, 1 - wins - loses, loses};
        } else {
            return detail::as_odds(detail::call_in(context, detail::odds_member, one, other));
        }
    }

    [[nodiscard]] std::vector<ScoreOdds> score_odds(Entrant first, Entrant second,
                                                    const detail::FullContext& context = {}) const
        requires detail::HasScoreOdds<const T, const T>
    {
        return detail::call_in(context, detail::score_odds_member, entrants_[first],
                               entrants_[second]);
    }

    [[nodiscard]] double strength(Entrant entrant) const
        requires requires(const T& one) { one.strength(); }
    {
        return static_cast<double>(entrants_[entrant].strength());
    }

    /// A match takes the effort of its two entrants.
    [[nodiscard]] double effort() const
        requires requires(const T& one) { one.effort(); }
    {
        double total = 0;
        for (const T& one : entrants_) {
            total += static_cast<double>(one.effort());
        }
        return 2 * total / static_cast<double>(size());
    }

    // A run changes a copy of the field through these.

    [[nodiscard]] bool keeps_state() const
        requires requires(const T& one) { one.keeps_state(); }
    {
        return std::ranges::any_of(entrants_, [](const T& one) { return bool(one.keeps_state()); });
    }

    void start_run(Random& random)
        requires detail::HasStartRun<T>
    {
        for (T& one : entrants_) {
            one.start_run(random);
        }
    }

    /// Each side is told the outcome as if it were first, and sees the other as it was before.
    void after_match(Entrant first, Entrant second, const Outcome& outcome, Random& random,
                     const detail::FullContext& context = {})
        requires detail::HasAfterMatch<T, const T>
    {
        const T before = entrants_[first];
        const Outcome reverse{static_cast<Winner>(2 - static_cast<int>(outcome.winner)),
                              outcome.scored, outcome.second_score, outcome.first_score};
        detail::after_match(entrants_[first], outcome, random, context, entrants_[second]);
        const std::array points{context.points[1], context.points[0]};
        detail::FullContext turned = context;
        turned.points = {points};
        detail::after_match(entrants_[second], reverse, random, turned, before);
    }

    /// Each entrant sees the others as they were before.
    void after_heat(std::span<const Entrant> entrants, std::span<const double> scores,
                    Random& random, const detail::FullContext& context = {})
        requires detail::EntrantHearsHeats<T>
    {
        std::vector<T> before;
        std::vector<Entrant> order;
        for (const Entrant entrant : entrants) {
            order.push_back(static_cast<Entrant>(before.size()));
            before.push_back(entrants_[entrant]);
        }
        for (std::size_t seat = 0; seat < entrants.size(); ++seat) {
            detail::after_heat(entrants_[entrants[seat]], random, context,
                               Seats<T>(before.data(), order), scores, seat);
        }
    }

    [[nodiscard]] bool keeps_state() const
        requires detail::HasRunRating<T>
    {
        return std::ranges::any_of(entrants_, [](const T& one) {
            return one.run_rating().k != 0 || one.run_rating().deviation != 0;
        });
    }

    void start_run(Random& random)
        requires detail::HasRunRating<T>
    {
        for (T& one : entrants_) {
            one.move_rating(random.normal(0, one.run_rating().deviation));
        }
    }

    void after_match(Entrant first, Entrant second, const Outcome& outcome, Random& /*random*/,
                     const detail::FullContext& context = {})
        requires detail::HasRunRating<T>
    {
        const Odds expected = odds(first, second, context);
        const double result = 1 - (static_cast<double>(outcome.winner) / 2);
        const double surprise = result - expected.first_wins - (expected.tie / 2);
        entrants_[first].move_rating(entrants_[first].run_rating().k * surprise);
        entrants_[second].move_rating(entrants_[second].run_rating().k * -surprise);
    }

    /// A rating moves by the mean of what a match with each of the others would move it.
    void after_heat(std::span<const Entrant> entrants, std::span<const double> scores)
        requires detail::HasRunRating<T>
    {
        std::vector<double> surprises(entrants.size());
        for (std::size_t seat = 0; seat < entrants.size(); ++seat) {
            for (std::size_t other = 0; other < seat; ++other) {
                const Odds expected = odds(entrants[seat], entrants[other], Context{true});
                const Winner winner = higher_wins(scores[seat], scores[other]).winner;
                const double surprise = 1 - (static_cast<double>(winner) / 2) -
                                        expected.first_wins - (expected.tie / 2);
                surprises[seat] += surprise;
                surprises[other] -= surprise;
            }
        }
        const auto others = static_cast<double>(std::max<std::size_t>(entrants.size() - 1, 1));
        for (std::size_t seat = 0; seat < entrants.size(); ++seat) {
            T& one = entrants_[entrants[seat]];
            one.move_rating(one.run_rating().k * surprises[seat] / others);
        }
    }

private:
    static T read_one(const Rows& rows, Entrant row, const Options& options) {
        try {
            if constexpr (requires { T::read(rows[row], options); }) {
                return T::read(rows[row], options);
            } else {
                return T::read(rows[row]);
            }
        } catch (const std::invalid_argument& error) {
            throw BadInput(error.what(), row);
        }
    }

    std::vector<T> entrants_;
    Order order_;
};

}  // namespace tourney
