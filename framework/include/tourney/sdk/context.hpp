#pragma once

#include <tourney/plugin.h>

#include <concepts>
#include <cstdint>

namespace tourney {

/// The circumstances of a match. A part that the container does not heed keeps its default.
struct Context {
    bool neutral = false;     // the first side is not at home
    double share = 1;         // how much of a whole match is played, such as 1/3 for extra time
    std::uint32_t round = 0;  // from 1; 0 if it is not known

    friend bool operator==(const Context&, const Context&) = default;
};

/// The parts of a Context that a container takes into account. One whose first side never has an
/// advantage heeds neutral ground without looking at it.
struct Heeds {
    bool neutral = false;
    bool share = false;
    bool round = false;
};

namespace detail {

/// Calls a member with the context as its last argument, if it takes one.
template <class Member, class... Arguments>
    requires std::invocable<Member, Arguments...> ||
             std::invocable<Member, Arguments..., const Context&>
auto call_in(const Context& context, Member member, Arguments&&... arguments) {
    if constexpr (std::invocable<Member, Arguments..., const Context&>) {
        return member(arguments..., context);
    } else {
        return member(arguments...);
    }
}

// The members that may take a context, as things to call.
inline constexpr auto play_member = [](auto& self, auto&&... rest) -> decltype(self.play(rest...)) {
    return self.play(rest...);
};
inline constexpr auto odds_member = [](auto& self, auto&&... rest) -> decltype(self.odds(rest...)) {
    return self.odds(rest...);
};
inline constexpr auto score_odds_member = [](auto& self,
                                             auto&&... rest) -> decltype(self.score_odds(rest...)) {
    return self.score_odds(rest...);
};

}  // namespace detail
}  // namespace tourney
