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
    { call_in({}, play_member, field, 0U, 0U, random) } -> std::same_as<Outcome>;
};

template <class T>
concept TakesContext =
    requires(const T& one, Random& random, Context in) { one.play(one, random, in); } ||
    requires(const T& one, Context in) { one.odds(one, in); } ||
    requires(const T& one, Context in) { one.score_odds(one, in); } ||
    requires(const T& field, Random& random, Context in) { field.play(0U, 0U, random, in); } ||
    requires(const T& field, Context in) { field.odds(0U, 0U, in); } ||
    requires(const T& field, Context in) { field.score_odds(0U, 0U, in); };

template <class T>
concept DeclaresHeeds = requires { Heeds{T::heeds}; };

/// An ordering gives the first side no advantage.
template <class T> constexpr std::uint32_t heeded_parts() {
    Heeds heeds{.neutral = !WholeField<T> && !Plays<T> && !GivesOdds<T>};
    if constexpr (DeclaresHeeds<T>) {
        heeds = T::heeds;
    }
    return (heeds.neutral ? TOURNEY_HEEDS_NEUTRAL : 0) | (heeds.share ? TOURNEY_HEEDS_SHARE : 0) |
           (heeds.round ? TOURNEY_HEEDS_ROUND : 0);
}

inline Context open_context(const tourney_context* context) {
    return context != nullptr ? Context{context->neutral != 0, context->share, context->round}
                              : Context{};
}

/// The C table over the container `F`, which is `T` or a Field of it.
template <class T, class F> struct ContainerExport {
    static const F& open(const tourney_field* field) { return *reinterpret_cast<const F*>(field); }

    static tourney_status build(const tourney_value* values, const tourney_rows* rows,
                                std::uint32_t count, tourney_random* stream, tourney_field** field,
                                tourney_error* error) {
        return guarded(error, [&] {
            Random random(*stream);
            const Options options(options_of<T>(), values);
            *field = reinterpret_cast<tourney_field*>(
                new F(F::build(Rows(*rows), count, random, options)));
            *stream = random.state();
        });
    }

    static void release(tourney_field* field) { delete reinterpret_cast<F*>(field); }

    static tourney_status describe(const tourney_field* field, Entrant entrant, char* text,
                                   std::uint32_t capacity, tourney_error* error) {
        return guarded(error, [&] { copy_text(open(field).describe(entrant), {text, capacity}); });
    }

    static tourney_status play(const tourney_field* field, const tourney_context* context,
                               std::uint32_t count, const tourney_match* matches,
                               tourney_random* streams, tourney_outcome* outcomes,
                               tourney_error* error) {
        return guarded(error, [&] {
            for (std::uint32_t index = 0; index < count; ++index) {
                Random random(streams[index]);
                const Outcome outcome =
                    call_in(open_context(context), play_member, open(field), matches[index].first,
                            matches[index].second, random);
                outcomes[index] = {static_cast<std::uint32_t>(outcome.winner),
                                   outcome.scored ? 1U : 0U, outcome.first_score,
                                   outcome.second_score};
                streams[index] = random.state();
            }
        });
    }

    static tourney_status odds(const tourney_field* field, const tourney_context* context,
                               std::uint32_t count, const tourney_match* matches, Odds* odds,
                               tourney_error* error) {
        return guarded(error, [&] {
            for (std::uint32_t index = 0; index < count; ++index) {
                odds[index] = call_in(open_context(context), odds_member, open(field),
                                      matches[index].first, matches[index].second);
            }
        });
    }

    static tourney_status score_odds(const tourney_field* field, const tourney_context* context,
                                     tourney_match match, ScoreOdds* scores, std::uint32_t capacity,
                                     std::uint32_t* count, tourney_error* error) {
        return guarded(error, [&] {
            const std::vector<ScoreOdds> all = call_in(open_context(context), score_odds_member,
                                                       open(field), match.first, match.second);
            *count = static_cast<std::uint32_t>(all.size());
            for (std::uint32_t index = 0; index < *count && index < capacity; ++index) {
                scores[index] = all[index];
            }
        });
    }

    static tourney_status strengths(const tourney_field* field, double* strengths,
                                    tourney_error* error) {
        return guarded(error, [&] {
            for (Entrant entrant = 0; entrant < open(field).size(); ++entrant) {
                strengths[entrant] = open(field).strength(entrant);
            }
        });
    }

    static constexpr tourney_container table() {
        tourney_container table{};
        table.size = sizeof(tourney_container);
        table.major = TOURNEY_BOUNDARY_MAJOR;
        table.abilities = (WholeField<T> || Reads<T> ? TOURNEY_READS : 0) |
                          (WholeField<T> || Generates<T> ? TOURNEY_GENERATES : 0) |
                          ((WholeField<T> && FieldPlays<T>) || Plays<T> ? TOURNEY_SCORES : 0);
        table.build = build;
        table.release = release;
        table.describe = describe;
        table.heeds = [](const tourney_field* /*field*/) { return heeded_parts<T>(); };
        if constexpr (FieldPlays<F>) {
            table.play = [](const tourney_field* field, auto... rest) {
                return play(field, nullptr, rest...);
            };
            table.play_in = TakesContext<T> ? play : nullptr;
        }
        if constexpr (requires(const F& field) { call_in({}, odds_member, field, 0U, 0U); }) {
            table.odds = [](const tourney_field* field, auto... rest) {
                return odds(field, nullptr, rest...);
            };
            table.odds_in = TakesContext<T> ? odds : nullptr;
        }
        if constexpr (requires(const F& field) { call_in({}, score_odds_member, field, 0U, 0U); }) {
            table.score_odds = [](const tourney_field* field, auto... rest) {
                return score_odds(field, nullptr, rest...);
            };
            table.score_odds_in = TakesContext<T> ? score_odds : nullptr;
        }
        if constexpr (requires(const F& field) { field.strength(0U); }) {
            table.strengths = strengths;
        }
        if constexpr (requires(const F& field) { field.effort(); }) {
            table.effort = [](const tourney_field* field) noexcept -> double {
                return open(field).effort();
            };
        }
        return table;
    }

    static const tourney_plugin* plugin() {
        static constexpr tourney_container container = table();
        static constexpr tourney_plugin plugin = plugin_table<T>(&container, nullptr);
        return &plugin;
    }
};

template <class T>
concept CompleteField = requires(const T& field) {
    field.size();
    field.describe(0U);
} && (FieldPlays<T> || requires(const T& field) { Odds{call_in({}, odds_member, field, 0U, 0U)}; });

/// Which of the members that the SDK knows can be called on a T, which may be const.
template <class T>
inline constexpr std::array callable_members{
    (requires(T& one) { one.describe(); }),
    (requires(T& one) { one.effort(); }),
    (requires(T& one) { one.strength(); }),
    (requires(T& one) { call_in({}, score_odds_member, one, one); }),
    (requires(T& field) { field.strength(0U); }),
    (requires(T& field) { call_in({}, odds_member, field, 0U, 0U); }),
    (requires(T& field) { call_in({}, score_odds_member, field, 0U, 0U); }),
    (requires(T& field, Random& random) { call_in({}, play_member, field, 0U, 0U, random); })};

template <class T>
concept LacksConst = callable_members<T> != callable_members<const T>;

/// A member that is there but cannot be called as it should be would otherwise go unused unseen.
template <class T>
concept Miswritten =
    (requires { &T::play; } && !Plays<T>) || (requires { &T::odds; } && !GivesOdds<T>) ||
    (requires { &T::read; } && !Reads<T>) || (requires { &T::generate; } && !Generates<T>) ||
    LacksConst<T>;

/// Only the first requirement that fails is reported, so that an author sees one error.
template <class T> const tourney_plugin* export_container() {
    constexpr bool never = sizeof(T) == 0;
    if constexpr (!Named<T>) {
        static_assert(never, "a container needs a name: static constexpr auto name = \"dice\";");
    } else if constexpr (TakesContext<T> && !DeclaresHeeds<T>) {
        static_assert(never, "a container that takes a Context says which parts it heeds: "
                             "static constexpr tourney::Heeds heeds{.neutral = true};");
    } else if constexpr (WholeField<T> && CompleteField<T> && !LacksConst<T>) {
        return ContainerExport<T, T>::plugin();
    } else if constexpr (WholeField<T>) {
        static_assert(
            never,
            "a whole field needs the const members size(), describe(entrant), and "
            "play(first, second, random) or odds(first, second); any other member is const too");
    } else if constexpr (!Competes<T>) {
        static_assert(never, "an entrant needs one of: bool beats(const T&) const; "
                             "tourney::Outcome play(const T&, tourney::Random&) const; "
                             "double odds(const T&) const");
    } else if constexpr (!Generates<T> && !Reads<T>) {
        static_assert(never,
                      "an entrant needs one or both of: static T generate(tourney::Random&); "
                      "static T read(const tourney::Row&)");
    } else if constexpr (Miswritten<T>) {
        static_assert(never, "a member has the wrong form: generate and read are static and return "
                             "T; the others, such as play, odds and describe, are const");
    } else {
        return ContainerExport<T, Field<T>>::plugin();
    }
    return nullptr;
}

}  // namespace tourney::detail

/// Makes this library a container plugin. `Type` is one entrant, or a whole field.
#define TOURNEY_CONTAINER(Type) \
    extern "C" const tourney_plugin* tourney_plugin_entry() { \
        return tourney::detail::export_container<Type>(); \
    }
