/// What a container's type must be like, and the compiler's error where it is not.
#pragma once

#include <tourney/sdk/export.hpp>
#include <tourney/sdk/field.hpp>

namespace tourney::detail {

/// A type that is a whole field, not one entrant.
template <class T>
concept WholeField = requires(Rows rows, std::size_t count, Random& random, Options options) {
    { T::build(rows, count, random, options) } -> std::same_as<T>;
};

template <class F>
concept FieldPlays = requires(const F& field, Random& random) {
    { call_in({}, play_member, field, 0U, 0U, random) } -> std::derived_from<Outcome>;
};

template <class F>
concept FieldPlaysHeats = HasPlayHeat<const F, HeatEntrants>;

template <class T>
concept DeclaresHeatSizes = requires { &T::heat_sizes; };

template <class T>
concept GivesHeatSizes = requires { HeatSizes(T::heat_sizes); } ||
                         (WholeField<T> && requires(const T& field) { field.heat_sizes().most; });

template <class F>
concept FieldPlaysInDetail = requires(const F& field, Random& random) {
    { call_in({}, play_member, field, 0U, 0U, random) } -> std::same_as<DetailedOutcome>;
};

template <class T>
concept NamesCounts =
    requires { requires std::convertible_to<decltype(*&T::count_names), const char*>; };

template <class F>
concept FieldGivesOdds = requires(const F& field) {
    { call_in({}, odds_member, field, 0U, 0U) } -> std::convertible_to<Odds>;
};

/// What is asked of the members of an entrant and of a whole field alike. See HasPlay for `Sides`.
template <class T, class... Sides> struct MemberForms {
    using Entrants = std::conditional_t<WholeField<T>, HeatEntrants, const Seats<T>>;

    template <class... Last>
    static constexpr bool after_heat_takes =
        WholeField<T>
            ? std::invocable<decltype(after_heat_member), T&, Entrants&, KnownScores&, Last...>
            : std::invocable<decltype(after_heat_member), T&, Entrants&, KnownScores&,
                             const std::size_t&, Last...>;

    template <class... Last>
    static constexpr bool some_take =
        std::invocable<decltype(play_heat_member), const T&, Entrants&, HeatScores&, Random&,
                       Last...> ||
        after_heat_takes<Last...> || after_heat_takes<Random&, Last...> ||
        std::invocable<decltype(play_member), const T&, Sides&..., Random&, Last...> ||
        std::invocable<decltype(odds_member), const T&, Sides&..., Last...> ||
        std::invocable<decltype(score_odds_member), const T&, Sides&..., Last...> ||
        std::invocable<decltype(after_match_member), T&, Sides&..., const Outcome&, Last...> ||
        std::invocable<decltype(after_match_member), T&, Sides&..., const Outcome&, Random&,
                       Last...>;

    static constexpr bool take_both = some_take<const Context&, WorkspaceOf<T>&>;
    static constexpr bool take_context = take_both || some_take<const Context&>;
    static constexpr bool take_workspace = take_both || some_take<WorkspaceOf<T>&>;

    static constexpr bool play_lacks_const = HasPlay<T, Sides...> && !HasPlay<const T, Sides...>;
    static constexpr bool odds_lacks_const = HasOdds<T, Sides...> && !HasOdds<const T, Sides...>;
    static constexpr bool score_odds_is_wrong =
        HasScoreOdds<T, Sides...> && !requires(const T& self, Sides&... sides) {
            {
                call_in({}, score_odds_member, self, sides...)
            } -> std::convertible_to<std::vector<ScoreOdds>>;
        };
    static constexpr bool after_match_is_wrong = HasAfterMatch<const T, Sides...> || (requires {
                                                     &T::after_match;
                                                 } && !HasAfterMatch<T, Sides...>);
};

template <class T>
using FormsOf =
    std::conditional_t<WholeField<T>, MemberForms<T, Entrant, Entrant>, MemberForms<T, const T>>;

template <class T>
concept DeclaresHeeds = std::same_as<decltype(&T::heeds), const Heeds*>;

// Each of these reports only its first fault, so that an author sees one error. A member that is
// there but cannot be called as it should be would otherwise go unused unseen.

template <class T> constexpr bool check_heat_members() {
    constexpr bool never = sizeof(T) == 0;
    if constexpr ((requires { &T::play_heat; } || HasPlayHeat<T, Seats<T>>) && !ScoresHeats<T>) {
        static_assert(never, "play_heat has the wrong form; write: static void play_heat("
                             "tourney::Seats<T>, std::span<double> scores, tourney::Random&)");
    } else if constexpr (requires { &T::heat_slope; } && !RatesHeats<T>) {
        static_assert(never, "write: double heat_slope() const, with strength and no play_heat");
    } else if constexpr (requires { &T::after_heat; } &&
                         (!EntrantHearsHeats<T> || HasAfterHeat<const T, Seats<T>, std::size_t>)) {
        static_assert(never, "after_heat has the wrong form; write, without const at the end: void "
                             "after_heat(tourney::Seats<T>, std::span<const double> scores, "
                             "std::size_t seat)");
    } else {
        return true;
    }
    return false;
}

/// An entrant that `is_given` as an object need be neither read nor generated.
template <class T, bool is_given = false> constexpr bool check_entrant() {
    constexpr bool never = sizeof(T) == 0;
    using Forms = FormsOf<T>;
    if constexpr ((requires { &T::play; } && !Plays<T>) || Forms::play_lacks_const) {
        static_assert(never, "play has the wrong form; write: tourney::Outcome play(const T& "
                             "other, tourney::Random&) const, "
                             "with any const Context& and then any Workspace& last");
    } else if constexpr ((requires { &T::odds; } && !GivesOdds<T>) || Forms::odds_lacks_const) {
        static_assert(never, "odds has the wrong form; write: double odds(const T& other) const, "
                             "or return tourney::Odds");
    } else if constexpr (!check_heat_members<T>()) {
        return false;
    } else if constexpr (!Competes<T> && requires { &T::beats; }) {
        static_assert(never, "beats has the wrong form; write: bool beats(const T& other) const");
    } else if constexpr (!Competes<T>) {
        static_assert(never, "an entrant needs one of: bool beats(const T&) const; "
                             "tourney::Outcome play(const T&, tourney::Random&) const; "
                             "double odds(const T&) const; static void play_heat("
                             "tourney::Seats<T>, std::span<double> scores, tourney::Random&)");
    } else if constexpr (requires { &T::read; } && !Reads<T>) {
        static_assert(never, "read has the wrong form; write: static T read(const tourney::Row&)");
    } else if constexpr (requires { &T::generate; } && !Generates<T>) {
        static_assert(never,
                      "generate has the wrong form; write: static T generate(tourney::Random&)");
    } else if constexpr (!is_given && !Generates<T> && !Reads<T>) {
        static_assert(never,
                      "an entrant needs one or both of: static T generate(tourney::Random&); "
                      "static T read(const tourney::Row&)");
    } else if constexpr (
        requires(T& one) { one.describe(); } &&
        !requires(const T& one) { std::string(one.describe()); }) {
        static_assert(never, "describe has the wrong form; write: std::string describe() const");
    } else if constexpr (
        requires(T& one) { one.strength(); } &&
        !requires(const T& one) { static_cast<double>(one.strength()); }) {
        static_assert(never, "strength has the wrong form; write: double strength() const");
    } else {
        return true;
    }
    return false;
}

template <class T> constexpr bool check_whole_field() {
    constexpr bool never = sizeof(T) == 0;
    using Forms = FormsOf<T>;
    constexpr bool competes = FieldPlays<T> || FieldGivesOdds<T> || FieldPlaysHeats<T>;
    if constexpr (!requires(const T& field) { field.size(); }) {
        static_assert(never, "a whole field needs: std::size_t size() const");
    } else if constexpr (!requires(const T& field) { std::string_view(field.describe(0U)); }) {
        static_assert(never, "a whole field needs: std::string describe(tourney::Entrant) const");
    } else if constexpr (Forms::play_lacks_const || (!competes && requires { &T::play; })) {
        static_assert(never, "play has the wrong form; write: tourney::Outcome play(Entrant first, "
                             "Entrant second, Random&) const");
    } else if constexpr ((HasOdds<T, Entrant, Entrant> && !FieldGivesOdds<T>) ||
                         (!competes && requires { &T::odds; })) {
        static_assert(never, "odds has the wrong form; write: tourney::Odds odds(Entrant first, "
                             "Entrant second) const");
    } else if constexpr (requires { &T::play_heat; } && !FieldPlaysHeats<T>) {
        static_assert(never, "play_heat has the wrong form; write: void play_heat(std::span<const "
                             "Entrant>, std::span<double> scores, Random&) const");
    } else if constexpr (requires { &T::after_heat; } &&
                         (!HasAfterHeat<T, HeatEntrants> || HasAfterHeat<const T, HeatEntrants>)) {
        static_assert(never, "after_heat has the wrong form; write, without const at the end: void "
                             "after_heat(std::span<const Entrant>, std::span<const double>)");
    } else if constexpr (!competes) {
        static_assert(never, "a whole field needs the const member play(first, second, random), "
                             "odds(first, second) or play_heat(entrants, scores, random)");
    } else if constexpr (
        requires(T& field) { field.strength(0U); } &&
        !requires(const T& field) { static_cast<double>(field.strength(0U)); }) {
        static_assert(never, "strength has the wrong form; write: double strength(Entrant) const");
    } else {
        return true;
    }
    return false;
}

template <class T> constexpr bool check_either_kind() {
    constexpr bool never = sizeof(T) == 0;
    using Forms = FormsOf<T>;
    constexpr HeatSizes sizes = heat_sizes_of<T>();
    constexpr bool has_state = WholeField<T> ? FieldWithState<T> : EntrantWithState<T>;
    if constexpr (Forms::score_odds_is_wrong) {
        static_assert(never, "score_odds has the wrong form; it is const, and returns "
                             "std::vector<tourney::ScoreOdds>");
    } else if constexpr (
        requires(T& one) { one.effort(); } &&
        !requires(const T& one) { static_cast<double>(one.effort()); }) {
        static_assert(never, "effort has the wrong form; write: double effort() const");
    } else if constexpr (Forms::after_match_is_wrong) {
        static_assert(never, "after_match has the wrong form; write, without const at the end: "
                             "void after_match(const T& opponent, const tourney::Outcome&); "
                             "a whole field takes two entrants' numbers in place of the opponent");
    } else if constexpr (HasStartRun<const T> || (requires { &T::start_run; } && !HasStartRun<T>)) {
        static_assert(never, "start_run has the wrong form; write, without const at the end: void "
                             "start_run(tourney::Random&)");
    } else if constexpr (has_state && !std::copyable<T>) {
        static_assert(never, "a type with start_run or after_match must be copyable and "
                             "assignable, since each run has a copy");
    } else if constexpr (
        requires(T& one) { one.keeps_state(); } &&
        !requires(const T& one) { bool(one.keeps_state()); }) {
        static_assert(never, "keeps_state has the wrong form; write: bool keeps_state() const");
    } else if constexpr (
        requires(T& one) { one.is_reproducible(); } &&
        !requires(const T& one) { bool(one.is_reproducible()); }) {
        static_assert(never,
                      "is_reproducible has the wrong form; write: bool is_reproducible() const");
    } else if constexpr ((DeclaresHeatSizes<T> && !GivesHeatSizes<T>) || sizes.least < 2 ||
                         sizes.least > std::min(sizes.most, most_needed_seats)) {
        static_assert(never, "write: static constexpr tourney::HeatSizes heat_sizes{2, 4}; the "
                             "least is from 2 to 64, and not above the most");
    } else if constexpr (requires { &T::count_names; } &&
                         !(NamesCounts<T> && (PlaysInDetail<T> || FieldPlaysInDetail<T>))) {
        static_assert(never, "counts need static constexpr auto count_names = \"tries/cards\"; and "
                             "a play that returns tourney::DetailedOutcome");
    } else if constexpr (Forms::take_context && !DeclaresHeeds<T>) {
        static_assert(never, "a container that takes a Context says which parts it heeds: "
                             "static constexpr tourney::Heeds heeds{.neutral = true};");
    } else {
        return true;
    }
    return false;
}

/// The members of `T` that the SDK uses, joined by slashes.
template <class T> std::string found_members() {
    std::string found;
    const auto add = [&](const char* name, bool is_there) {
        if (is_there) {
            found.append(found.empty() ? "" : "/").append(name);
        }
    };
    add("summary", requires { T::summary; });
    add("columns", requires { T::columns; });
    add("options", requires { T::options; });
    add("heeds", DeclaresHeeds<T>);
    add("heat_sizes", DeclaresHeatSizes<T>);
    add("count_names", NamesCounts<T>);
    add("Workspace", FormsOf<T>::take_workspace);
    if constexpr (WholeField<T>) {
        add("build", true);
        add("play", FieldPlays<T>);
        add("odds", FieldGivesOdds<T>);
        add("score_odds", HasScoreOdds<const T, Entrant, Entrant>);
        add("play_heat", FieldPlaysHeats<T>);
        add("describe", true);
        add("strength", requires(const T& field) { field.strength(0U); });
        add("after_match", HasAfterMatch<T, Entrant, Entrant>);
        add("after_heat", HasAfterHeat<T, HeatEntrants>);
    } else {
        constexpr bool has_beats = requires(const T& one) { one.beats(one); };
        add("generate", Generates<T>);
        add("read", Reads<T>);
        add(has_beats ? "beats" : "operator<", Ordered<T>);
        add("play", Plays<T>);
        add("odds", GivesOdds<T>);
        add("score_odds", HasScoreOdds<const T, const T>);
        add("play_heat", ScoresHeats<T>);
        add("describe", requires(const T& one) { one.describe(); });
        add("strength", requires(const T& one) { one.strength(); });
        add("run_rating", HasRunRating<T>);
        add("after_match", HasAfterMatch<T, const T>);
        add("after_heat", EntrantHearsHeats<T>);
    }
    add("start_run", HasStartRun<T>);
    add("keeps_state", requires(const T& one) { one.keeps_state(); });
    add("heat_slope", requires(const T& one) { one.heat_slope(); });
    add("effort", requires(const T& one) { one.effort(); });
    add("is_reproducible", requires(const T& one) { one.is_reproducible(); });
    return found;
}

template <class T> constexpr bool check_container() {
    constexpr bool never = sizeof(T) == 0;
    if constexpr (!Named<T>) {
        static_assert(never, "a container needs a name: static constexpr auto name = \"dice\";");
    } else if constexpr (WholeField<T>) {
        if constexpr (check_whole_field<T>()) {
            return check_either_kind<T>();
        }
    } else if constexpr (requires { &T::build; } && !Generates<T> && !Reads<T>) {
        static_assert(never, "build has the wrong form; write: static T build(const Rows&, "
                             "std::size_t count, Random&, const Options&)");
    } else if constexpr (check_entrant<T>()) {
        return check_either_kind<T>();
    }
    return false;
}

}  // namespace tourney::detail
