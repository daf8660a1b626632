/// How the SDK finds and calls the members of an author's type. Nothing here is for authors.
#pragma once

#include <tourney/sdk/context.hpp>
#include <tourney/sdk/heat.hpp>
#include <tourney/sdk/input.hpp>

#include <concepts>
#include <type_traits>

namespace tourney::detail {

/// A context with the calling thread's workspace, which is null where no host lends one.
struct FullContext : Context {
    FullContext(const Context& context = {}, void* lent = nullptr)
        : Context(context), workspace(lent) {}

    /// The context of one game in a call whose games have so many seats.
    [[nodiscard]] FullContext of_game(std::size_t game, std::size_t seats) const {
        FullContext part = *this;
        if (!points.sides.empty()) {
            part.points.sides = points.sides.subspan(game * seats, seats);
        }
        if (note) {
            part.note.room += game;
        }
        return part;
    }

    void* workspace;
};

struct NoWorkspace {};

template <class T> struct WorkspaceType {
    using Type = NoWorkspace;
};

template <class T>
    requires requires { typename T::Workspace; }
struct WorkspaceType<T> {
    using Type = typename T::Workspace;
};

template <class T> using WorkspaceOf = typename WorkspaceType<std::remove_cvref_t<T>>::Type;

template <class T> WorkspaceOf<T> make_workspace(const Options& options) {
    if constexpr (std::constructible_from<WorkspaceOf<T>, const Options&>) {
        return WorkspaceOf<T>(options);
    } else {
        static_assert(std::default_initializable<WorkspaceOf<T>>,
                      "Workspace needs a constructor that takes nothing, or const Options&");
        return WorkspaceOf<T>();
    }
}

template <class T> WorkspaceOf<T>& workspace_in(const FullContext& context) {
    if (context.workspace != nullptr) {
        return *static_cast<WorkspaceOf<T>*>(context.workspace);
    }
    thread_local WorkspaceOf<T> own = make_workspace<T>(Options(options_of<T>()));
    return own;
}

template <class Member, class T, class... Arguments>
concept Callable = std::invocable<Member, T&, Arguments&...> ||
                   std::invocable<Member, T&, Arguments&..., const Context&> ||
                   std::invocable<Member, T&, Arguments&..., WorkspaceOf<T>&> ||
                   std::invocable<Member, T&, Arguments&..., const Context&, WorkspaceOf<T>&>;

/// Calls a member, with the context and the workspace after its arguments if it takes them.
template <class Member, class T, class... Arguments>
    requires Callable<Member, T, Arguments...>
auto call_in(const FullContext& context, Member member, T& self, Arguments&&... arguments) {
    if constexpr (requires(WorkspaceOf<T>& own) { member(self, arguments..., context, own); }) {
        return member(self, arguments..., context, workspace_in<T>(context));
    } else if constexpr (requires(WorkspaceOf<T>& own) { member(self, arguments..., own); }) {
        return member(self, arguments..., workspace_in<T>(context));
    } else if constexpr (requires { member(self, arguments..., context); }) {
        return member(self, arguments..., context);
    } else {
        return member(self, arguments...);
    }
}

inline constexpr auto play_member = [](auto& self, auto&... rest) -> decltype(self.play(rest...)) {
    return self.play(rest...);
};
inline constexpr auto odds_member = [](auto& self, auto&... rest) -> decltype(self.odds(rest...)) {
    return self.odds(rest...);
};
inline constexpr auto score_odds_member = [](auto& self,
                                             auto&... rest) -> decltype(self.score_odds(rest...)) {
    return self.score_odds(rest...);
};
inline constexpr auto after_match_member =
    [](auto& self, auto&... rest) -> decltype(self.after_match(rest...)) {
    return self.after_match(rest...);
};
inline constexpr auto play_heat_member = [](auto& self,
                                            auto&... rest) -> decltype(self.play_heat(rest...)) {
    return self.play_heat(rest...);
};
inline constexpr auto after_heat_member = [](auto& self,
                                             auto&... rest) -> decltype(self.after_heat(rest...)) {
    return self.after_heat(rest...);
};

using HeatEntrants = const std::span<const Entrant>;
using HeatScores = const std::span<double>;
using KnownScores = const std::span<const double>;

/// `Entrants` is Seats for an entrant, or HeatEntrants for a whole field.
template <class T, class Entrants>
concept HasPlayHeat = Callable<decltype(play_heat_member), T, const Entrants, HeatScores, Random>;

/// An entrant is also told its own seat.
template <class T, class Entrants, class... Seat>
concept HasAfterHeat =
    Callable<decltype(after_heat_member), T, const Entrants, KnownScores, const Seat...> ||
    Callable<decltype(after_heat_member), T, const Entrants, KnownScores, const Seat..., Random>;

template <class T>
concept EntrantHearsHeats = HasAfterHeat<T, Seats<T>, std::size_t>;

// `Sides` is how a member is told who meets: `const T` for an entrant's opponent, or two numbers
// for a whole field.

template <class T, class... Sides>
concept HasPlay = Callable<decltype(play_member), T, Sides..., Random>;

template <class T, class... Sides>
concept HasOdds = Callable<decltype(odds_member), T, Sides...>;

template <class T, class... Sides>
concept HasScoreOdds = Callable<decltype(score_odds_member), T, Sides...>;

template <class T, class... Sides>
concept HasAfterMatch = Callable<decltype(after_match_member), T, Sides..., const Outcome> ||
                        Callable<decltype(after_match_member), T, Sides..., const Outcome, Random>;

template <class T>
concept HasStartRun = requires(T& self, Random& random) { self.start_run(random); };

template <class T>
concept EntrantWithState = HasStartRun<T> || HasAfterMatch<T, const T> || EntrantHearsHeats<T>;

/// An entrant whose only state is a rating, which the SDK or the host moves for it.
template <class T>
concept HasRunRating = requires { &T::run_rating; } && !EntrantWithState<T>;

template <class F>
concept FieldWithState =
    HasStartRun<F> || HasAfterMatch<F, Entrant, Entrant> || HasAfterHeat<F, HeatEntrants>;

/// These three do nothing to a type that lacks the member.
template <class T> void start_run(T& self, Random& random) {
    if constexpr (HasStartRun<T>) {
        self.start_run(random);
    }
}

template <class T, class... Told>
void after_heat(T& self, Random& random, const FullContext& context, const Told&... told) {
    if constexpr (Callable<decltype(after_heat_member), T, const Told..., Random>) {
        call_in(context, after_heat_member, self, told..., random);
    } else if constexpr (Callable<decltype(after_heat_member), T, const Told...>) {
        call_in(context, after_heat_member, self, told...);
    }
}

/// A field that hears only of heats hears of a match as a heat of two.
template <class T, class... Sides>
void after_match(T& self, const Outcome& outcome, Random& random, const FullContext& context,
                 const Sides&... sides) {
    if constexpr (Callable<decltype(after_match_member), T, const Sides..., const Outcome,
                           Random>) {
        call_in(context, after_match_member, self, sides..., outcome, random);
    } else if constexpr (HasAfterMatch<T, const Sides...>) {
        call_in(context, after_match_member, self, sides..., outcome);
    } else if constexpr (HasAfterHeat<T, HeatEntrants>) {
        const std::array<Entrant, 2> entrants{sides...};
        const double share = 1 - (static_cast<double>(outcome.winner) / 2);
        const std::array scores = outcome.scored
                                      ? std::array{outcome.first_score, outcome.second_score}
                                      : std::array{share, 1 - share};
        detail::after_heat(self, random, context, HeatEntrants(entrants), KnownScores(scores));
    }
}

/// Plays a match on a field by its `play`, or else by its `play_heat`.
template <class F>
auto play_match(const FullContext& context, const F& field, Entrant first, Entrant second,
                Random& random) {
    if constexpr (HasPlay<const F, Entrant, Entrant>) {
        return call_in(context, play_member, field, first, second, random);
    } else {
        return match_as_heat(
            heat_sizes_of(field), first, second, [&](HeatEntrants entrants, HeatScores scores) {
                call_in(context, play_heat_member, field, entrants, scores, random);
            });
    }
}

}  // namespace tourney::detail
