#pragma once

#include <tourney/sdk/container_form.hpp>

#include <cstddef>

namespace tourney::detail {

/// `sides` is how many seats the games of the call have in all.
inline FullContext open_context(const tourney_context* context, std::size_t sides = 2) {
    if (context == nullptr) {
        return {};
    }
    const bool overtime =
        context->size > offsetof(tourney_context, overtime) && context->overtime != 0;
    FullContext told({context->neutral != 0, context->share, context->round, overtime},
                     context->workspace);
    if (context->size > offsetof(tourney_context, notes)) {
        told.stage = context->stage;
        told.stage_name = context->stage_name != nullptr ? context->stage_name : "";
        told.rounds_left = context->rounds_left;
        told.needs_winner = context->needs_winner != 0;
        told.points = {{context->points, context->points != nullptr ? sides : 0}};
        told.note = {context->notes};
    }
    return told;
}

inline void write_outcome(const Outcome& outcome, tourney_outcome& written) {
    written = {static_cast<std::uint32_t>(outcome.winner), outcome.scored ? 1U : 0U,
               outcome.first_score, outcome.second_score};
}

inline void write_details(const DetailedOutcome& outcome, tourney_details& written) {
    written.decided = static_cast<std::uint32_t>(outcome.decided);
    for (std::size_t slot = 0; slot < outcome.counts.size(); ++slot) {
        std::ranges::copy(outcome.counts[slot], written.counts[slot]);
    }
}

/// The C table over the container `F`, which is `T` or a Field of it.
template <class T, class F> struct ContainerExport {
    static const F& open(const tourney_field* field) { return *reinterpret_cast<const F*>(field); }

    /// A container that takes no context does not pay for one in each game.
    static decltype(auto) of_game(const FullContext& told, std::size_t game,
                                  std::size_t seats = 2) {
        if constexpr (FormsOf<T>::take_context) {
            return told.of_game(game, seats);
        } else {
            return (told);
        }
    }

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

    /// `details` may be null.
    static tourney_status play_details(const tourney_field* field, const tourney_context* context,
                                       std::uint32_t count, const tourney_match* matches,
                                       tourney_random* streams, tourney_outcome* outcomes,
                                       tourney_details* details, tourney_error* error) {
        return guarded(error, [&] {
            const FullContext told = open_context(context, 2UL * count);
            for (std::uint32_t index = 0; index < count; ++index) {
                Random random(streams[index]);
                const auto outcome =
                    play_match(of_game(told, index), open(field), matches[index].first,
                               matches[index].second, random);
                write_outcome(outcome, outcomes[index]);
                if constexpr (FieldPlaysInDetail<F>) {
                    if (details != nullptr) {
                        write_details(outcome, details[index]);
                    }
                }
                streams[index] = random.state();
            }
        });
    }

    static tourney_status play(const tourney_field* field, const tourney_context* context,
                               std::uint32_t count, const tourney_match* matches,
                               tourney_random* streams, tourney_outcome* outcomes,
                               tourney_error* error) {
        return play_details(field, context, count, matches, streams, outcomes, nullptr, error);
    }

    static tourney_status play_winners(const tourney_field* field, const tourney_context* context,
                                       std::uint32_t count, const tourney_match* matches,
                                       const tourney_random* streams, std::uint32_t* winners,
                                       tourney_error* error) {
        return guarded(error, [=] {
            const FullContext told = open_context(context, 2UL * count);
            const tourney_match* match = matches;
            std::uint32_t* winner = winners;
            for (const tourney_random& stream : std::span(streams, count)) {
                Random random(stream);
                *winner++ = static_cast<std::uint32_t>(
                    play_match(of_game(told, static_cast<std::size_t>(match - matches)),
                               open(field), match->first, match->second, random)
                        .winner);
                ++match;
            }
        });
    }

    static tourney_status play_heats(const tourney_field* field, const tourney_context* context,
                                     std::uint32_t count, std::uint32_t seats,
                                     const Entrant* entrants, tourney_random* streams,
                                     double* scores, tourney_error* error) {
        return guarded(error, [=] {
            const std::size_t sides = std::size_t{count} * seats;
            const FullContext told = open_context(context, sides);
            std::fill_n(scores, sides, 0.0);
            for (std::size_t heat = 0; heat < count; ++heat) {
                Random random(streams[heat]);
                HeatEntrants seated(entrants + (heat * seats), seats);
                HeatScores written(scores + (heat * seats), seats);
                call_in(of_game(told, heat, seats), play_heat_member, open(field), seated, written,
                        random);
                streams[heat] = random.state();
            }
        });
    }

    static tourney_heat_form heat_form(const tourney_field* field) {
        const HeatSizes sizes = heat_sizes_of(open(field));
        if constexpr (requires { open(field).heat_slope(); }) {
            return {sizes.least, sizes.most, 0, open(field).heat_slope()};
        } else {
            return {sizes.least, sizes.most, WholeField<T> || ScoresHeats<T> ? 1U : 0U, 0};
        }
    }

    static tourney_status odds(const tourney_field* field, const tourney_context* context,
                               std::uint32_t count, const tourney_match* matches, Odds* odds,
                               tourney_error* error) {
        return guarded(error, [&] {
            const FullContext told = open_context(context, 2UL * count);
            for (std::uint32_t index = 0; index < count; ++index) {
                odds[index] = call_in(of_game(told, index), odds_member, open(field),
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

    /// An ordering gives the first side no advantage.
    static std::uint32_t heeds(const tourney_field* field) noexcept {
        Heeds parts;
        if constexpr (DeclaresHeeds<T>) {
            parts = T::heeds;
        }
        parts.neutral = parts.neutral || (!WholeField<T> && Ordered<T>);
        bool keeps_state = FieldWithState<F>;
        if constexpr (requires { open(field).keeps_state(); }) {
            keeps_state = keeps_state && open(field).keeps_state();
        }
        return (parts.neutral ? TOURNEY_HEEDS_NEUTRAL : 0) |
               (parts.share ? TOURNEY_HEEDS_SHARE : 0) | (parts.round ? TOURNEY_HEEDS_ROUND : 0) |
               (parts.overtime ? TOURNEY_HEEDS_OVERTIME : 0) |
               (parts.stage ? TOURNEY_HEEDS_STAGE : 0) |
               (parts.rounds_left ? TOURNEY_HEEDS_ROUNDS_LEFT : 0) |
               (parts.needs_winner ? TOURNEY_HEEDS_NEEDS_WINNER : 0) |
               (parts.points ? TOURNEY_HEEDS_POINTS : 0) | (parts.note ? TOURNEY_HEEDS_NOTE : 0) |
               (keeps_state ? TOURNEY_HEEDS_RUN : 0);
    }

    static tourney_status copy(const tourney_field* field, tourney_field** copy,
                               tourney_error* error) {
        return guarded(error,
                       [&] { *copy = reinterpret_cast<tourney_field*>(new F(open(field))); });
    }

    static tourney_status start_run(tourney_field* copy, const tourney_field* field,
                                    tourney_random* stream, tourney_error* error) {
        return guarded(error, [&] {
            Random random(*stream);
            F& own = *reinterpret_cast<F*>(copy);
            own = open(field);
            detail::start_run(own, random);
        });
    }

    static tourney_status after_match(tourney_field* copy, const tourney_context* context,
                                      tourney_match match, const tourney_outcome* told,
                                      tourney_random* stream, tourney_error* error) {
        return guarded(error, [&] {
            Random random(*stream);
            const Outcome outcome{static_cast<Winner>(told->winner), told->scored != 0,
                                  told->first_score, told->second_score};
            detail::after_match(*reinterpret_cast<F*>(copy), outcome, random, open_context(context),
                                match.first, match.second);
        });
    }

    static tourney_status after_heat(tourney_field* copy, const tourney_context* context,
                                     std::uint32_t seats, const Entrant* entrants,
                                     const double* scores, tourney_random* stream,
                                     tourney_error* error) {
        return guarded(error, [&] {
            Random random(*stream);
            detail::after_heat(*reinterpret_cast<F*>(copy), random, open_context(context, seats),
                               HeatEntrants(entrants, seats), KnownScores(scores, seats));
        });
    }

    static tourney_status run_ratings(const tourney_field* field, RunRating* ratings,
                                      tourney_error* error) {
        return guarded(error, [&] {
            for (Entrant entrant = 0; entrant < open(field).size(); ++entrant) {
                ratings[entrant] = open(field)[entrant].run_rating();
            }
        });
    }

    static tourney_status odds_at_gap(const tourney_field* field, double gap, Odds* odds,
                                      tourney_error* error) {
        return guarded(error, [&] { *odds = as_odds(open(field)[0].odds_at_gap(gap)); });
    }

    static tourney_status new_workspace(const tourney_value* values, tourney_workspace** workspace,
                                        tourney_error* error) {
        return guarded(error, [&] {
            *workspace = reinterpret_cast<tourney_workspace*>(
                new auto(make_workspace<T>(Options(options_of<T>(), values))));
        });
    }

    static void release_workspace(tourney_workspace* workspace) {
        delete reinterpret_cast<WorkspaceOf<T>*>(workspace);
    }

    static const char* members() {
        static const std::string found = found_members<T>();
        return found.c_str();
    }

    static constexpr bool plays = FieldPlays<F> || (FieldPlaysHeats<F> && !FieldGivesOdds<F>);

    /// Adds the functions that decide matches and heats.
    static constexpr void add_games(tourney_container& table) {
        constexpr bool takes_more = FormsOf<T>::take_context || FormsOf<T>::take_workspace;
        if constexpr (FieldPlaysHeats<F>) {
            table.play_heats = play_heats;
            table.heat_form = heat_form;
        }
        if constexpr (plays) {
            table.play = [](const tourney_field* field, auto... rest) {
                return play(field, nullptr, rest...);
            };
            table.play_in = takes_more ? play : nullptr;
            table.play_winners = play_winners;
        }
        if constexpr (FieldPlaysInDetail<F>) {
            table.play_details = play_details;
        }
        if constexpr (NamesCounts<T>) {
            table.count_names = [](const tourney_field* /*field*/) noexcept -> const char* {
                return T::count_names;
            };
        }
        if constexpr (FieldGivesOdds<F>) {
            table.odds = [](const tourney_field* field, auto... rest) {
                return odds(field, nullptr, rest...);
            };
            table.odds_in = takes_more ? odds : nullptr;
        }
        if constexpr (HasScoreOdds<const F, Entrant, Entrant>) {
            table.score_odds = [](const tourney_field* field, auto... rest) {
                return score_odds(field, nullptr, rest...);
            };
            table.score_odds_in = takes_more ? score_odds : nullptr;
        }
    }

    static constexpr tourney_container table() {
        constexpr bool scores = WholeField<T> ? plays : ScoresMatches<T>;
        tourney_container table{};
        table.size = sizeof(tourney_container);
        table.major = TOURNEY_BOUNDARY_MAJOR;
        table.abilities = (WholeField<T> || Reads<T> ? TOURNEY_READS : 0) |
                          (WholeField<T> || Generates<T> ? TOURNEY_GENERATES : 0) |
                          (scores ? TOURNEY_SCORES : 0);
        table.build = build;
        table.release = release;
        table.describe = describe;
        table.heeds = heeds;
        table.members = members;
        if constexpr (requires(const F& field) { field.is_reproducible(); }) {
            table.is_reproducible = [](const tourney_field* field) -> std::uint32_t {
                return open(field).is_reproducible() ? 1 : 0;
            };
        }
        add_games(table);
        if constexpr (requires(const F& field) { field.strength(0U); }) {
            table.strengths = strengths;
        }
        if constexpr (requires(const F& field) { field.effort(); }) {
            table.effort = [](const tourney_field* field) noexcept -> double {
                return open(field).effort();
            };
        }
        if constexpr (FieldWithState<F>) {
            table.copy = copy;
            table.start_run = start_run;
            table.after_match = after_match;
            table.after_heat = after_heat;
        }
        if constexpr (!WholeField<T> && HasRunRating<T>) {
            table.run_ratings = run_ratings;
            table.odds_at_gap = odds_at_gap;
        }
        if constexpr (FormsOf<T>::take_workspace) {
            table.new_workspace = new_workspace;
            table.release_workspace = release_workspace;
        }
        return table;
    }

    static const tourney_plugin* plugin() {
        static constexpr tourney_container container = table();
        static constexpr tourney_plugin plugin = plugin_table<T>(&container, nullptr);
        return &plugin;
    }
};

template <class T> const tourney_plugin* export_container() {
    if constexpr (!check_container<T>()) {
        return nullptr;
    } else if constexpr (WholeField<T>) {
        return ContainerExport<T, T>::plugin();
    } else {
        return ContainerExport<T, Field<T>>::plugin();
    }
}

}  // namespace tourney::detail

/// Makes this library a container plugin. `Type` is one entrant, or a whole field.
#define TOURNEY_CONTAINER(Type) \
    extern "C" const tourney_plugin* tourney_plugin_entry() { \
        return tourney::detail::export_container<Type>(); \
    }
