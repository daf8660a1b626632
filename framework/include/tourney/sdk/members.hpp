/// How the SDK finds and calls the members of an author's type. Nothing here is for authors.
#pragma once

#include <tourney/sdk/context.hpp>
#include <tourney/sdk/input.hpp>

#include <concepts>
#include <type_traits>

namespace tourney::detail {

/// A context with the calling thread's workspace, which is null where no host lends one.
struct FullContext : Context {
    FullContext(const Context& context = {}, void* lent = nullptr)
        : Context(context), workspace(lent) {}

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
concept EntrantWithState = HasStartRun<T> || HasAfterMatch<T, const T>;

/// An entrant whose only state is a rating, which the SDK or the host moves for it.
template <class T>
concept HasRunRating = requires { &T::run_rating; } && !EntrantWithState<T>;

template <class F>
concept FieldWithState = HasStartRun<F> || HasAfterMatch<F, Entrant, Entrant>;

/// These two do nothing to a type that lacks the member.
template <class T> void start_run(T& self, Random& random) {
    if constexpr (HasStartRun<T>) {
        self.start_run(random);
    }
}

template <class T, class... Sides>
void after_match(T& self, const Outcome& outcome, Random& random, const FullContext& context,
                 const Sides&... sides) {
    if constexpr (Callable<decltype(after_match_member), T, const Sides..., const Outcome,
                           Random>) {
        call_in(context, after_match_member, self, sides..., outcome, random);
    } else if constexpr (HasAfterMatch<T, const Sides...>) {
        call_in(context, after_match_member, self, sides..., outcome);
    }
}

}  // namespace tourney::detail
