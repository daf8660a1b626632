#include "authoring/checks.hpp"
#include "core/streams.hpp"
#include "core/text.hpp"
#include "loader/run_field.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tourney {
namespace {

constexpr std::uint32_t most_matches = 2000;

/// As `index` counts up, the matches go through every ordered pair of entrants.
PluginMatch match_of(const PluginField& field, std::uint32_t index) {
    const std::uint32_t first = index % field.size();
    return {first, (first + 1 + (index / field.size() % (field.size() - 1))) % field.size()};
}

Outcome play(const PluginField& field, PluginMatch match, std::uint64_t stream,
             const Context& context = {}) {
    tourney_random state = keyed_stream({}, stream, Purpose::matches).state();
    tourney_outcome outcome{};
    field.play({&match, 1}, {&state, 1}, {&outcome, 1}, context);
    return to_outcome(outcome);
}

/// Plays the first matches, as many as there is time for.
std::vector<Outcome> play_some(const CheckJob& job, const PluginField& field) {
    const TimeBudget budget(job);
    std::vector<Outcome> outcomes;
    for (std::uint32_t index = 0; index < most_matches && (index < 2 || !budget.is_spent());
         ++index) {
        outcomes.push_back(play(field, match_of(field, index), index));
    }
    return outcomes;
}

/// Plays those matches again in one call, forwards or backwards, and says whether the outcomes are
/// the same.
bool repeats(const PluginField& field, const std::vector<Outcome>& outcomes, bool backwards) {
    const auto count = static_cast<std::uint32_t>(outcomes.size());
    std::vector<PluginMatch> matches;
    std::vector<tourney_random> streams;
    for (std::uint32_t step = 0; step < count; ++step) {
        const std::uint32_t index = backwards ? count - 1 - step : step;
        matches.push_back(match_of(field, index));
        streams.push_back(keyed_stream({}, index, Purpose::matches).state());
    }
    std::vector<tourney_outcome> again(count);
    field.play(matches, streams, again);
    if (backwards) {
        std::ranges::reverse(again);
    }
    return std::ranges::equal(again, outcomes, {}, to_outcome);
}

/// Returns a text with all that a field reports without playing: strengths, descriptions and odds.
std::string snapshot(const PluginField& field) {
    std::string text;
    for (const double strength : field.strengths()) {
        text += to_text(strength) + ",";
    }
    for (Entrant entrant = 0; entrant < field.size(); ++entrant) {
        text += field.describe(entrant) + ",";
        const PluginMatch match = match_of(field, entrant);
        Odds odds{};
        if (field.has_odds()) {
            field.odds({&match, 1}, {&odds, 1});
        }
        text += to_text(odds.first_wins) + "," + to_text(odds.tie) + "\n";
    }
    return text;
}

std::string check_field(const CheckJob& job, const PluginPointer& plugin) {
    const FieldPointer field = trial_field(job, plugin);
    snapshot(*field);
    return fmt::format("{}, such as {}, played {}", counted(field->size(), "entrant"),
                       quote(field->describe(0)),
                       counted(play_some(job, *field).size(), "match", "matches"));
}

std::string check_seed(const CheckJob& job, const PluginPointer& plugin) {
    const FieldPointer one = trial_field(job, plugin);
    const FieldPointer other = trial_field(job, plugin);
    const std::string advice = "; take all chance from the stream that is handed over";
    expect(snapshot(*one) == snapshot(*other), "one seed gave two different fields" + advice);
    expect(repeats(*other, play_some(job, *one), false),
           "one seed gave two different outcomes" + advice);
    return "the same field and the same outcomes";
}

std::string check_leaks(const CheckJob& job, const PluginPointer& plugin) {
    const FieldPointer field = trial_field(job, plugin);
    const std::string before = snapshot(*field);
    expect(repeats(*field, play_some(job, *field), true) && snapshot(*field) == before,
           "a match came out differently after other matches; keep nothing from one to the next");
    return "the same outcomes in another order";
}

std::string check_threads(const CheckJob& job, const PluginPointer& plugin) {
    const FieldPointer field = trial_field(job, plugin);
    const std::vector<Outcome> alone = play_some(job, *field);
    const std::string before = snapshot(*field);
    return check_on_threads(job, 200, [&] {
        return repeats(*field, alone, false) &&
               (job.roster || snapshot(*trial_field(job, plugin)) == before);
    });
}

std::array<double, 3> as_array(const Odds& odds) {
    return {odds.first_wins, odds.tie, odds.second_wins};
}

void compare_scores(const PluginField& field, PluginMatch match, const Odds& odds,
                    const Context& context) {
    std::vector<ScoreOdds> scores;
    field.score_odds(match, scores, context);
    std::array<double, 3> rest = as_array(odds);
    for (const auto& [first, second, probability] : scores) {
        rest[static_cast<std::size_t>(higher_wins(first, second).winner)] -= probability;
    }
    expect(std::ranges::all_of(rest, [](double part) { return std::abs(part) < 1e-5; }),
           "its odds of scores do not add up to its odds of a win, a tie and a loss");
}

/// Hoeffding's bound makes a false alarm rarer than one in a million.
void compare_play(const PluginField& field, PluginMatch match, const Odds& odds,
                  const Context& context, const TimeBudget& budget, std::uint64_t& played) {
    std::array<double, 3> counts{};
    double total = 0;
    for (int index = 0; index < 20'000 && (index == 0 || !budget.is_spent()); ++index, ++total) {
        ++counts[static_cast<std::size_t>(play(field, match, played++, context).winner)];
    }
    for (std::size_t result = 0; result < counts.size(); ++result) {
        const double share = counts[result] / total;
        const double declared = as_array(odds)[result];
        expect(std::abs(share - declared) <= std::sqrt(10 / total) && (declared > 0 || share == 0),
               fmt::format("{} {} {} in {:.1f}% of {} matches, but its odds say {:.1f}%",
                           quote(field.label(match.first)),
                           std::array{"beat", "tied with", "lost to"}[result],
                           quote(field.label(match.second)), 100 * share, total, 100 * declared));
    }
}

/// Checks the played matches and the odds of scores against the odds. Returns how many matches it
/// played.
std::uint64_t compare_odds(const CheckJob& job, const PluginField& field, const Context& context,
                           std::uint32_t pairs) {
    std::uint64_t played = 0;
    for (std::uint32_t index = 0; index < pairs; ++index) {
        const PluginMatch match = match_of(field, index);
        Odds odds{};
        field.odds({&match, 1}, {&odds, 1}, context);
        if (field.has_score_odds()) {
            compare_scores(field, match, odds, context);
        }
        if (field.container()->table().container->play != nullptr) {
            compare_play(field, match, odds, context, TimeBudget(job), played);
        }
    }
    return played;
}

std::string check_odds(const CheckJob& job, const PluginPointer& plugin) {
    const FieldPointer field = trial_field(job, plugin);
    if (!field->has_odds()) {
        return skip("it declares no odds");
    }
    const std::uint64_t played = compare_odds(job, *field, {}, 2 * trial_size);
    return played > 0 ? "over " + counted(played, "match", "matches")
                      : skip("it has no play of its own");
}

/// Whether the odds and the outcomes are the same in this context as in none.
bool is_unaffected(const CheckJob& job, const PluginField& field, const Context& context) {
    const TimeBudget budget(job);
    for (std::uint32_t index = 0; index < 200 && (index == 0 || !budget.is_spent()); ++index) {
        const PluginMatch match = match_of(field, index);
        std::array<Odds, 2> odds{};
        if (field.has_odds()) {
            field.odds({&match, 1}, {odds.data(), 1});
            field.odds({&match, 1}, {&odds[1], 1}, context);
        }
        if (as_array(odds[0]) != as_array(odds[1]) ||
            play(field, match, index) != play(field, match, index, context)) {
            return false;
        }
    }
    return true;
}

/// Each match is also played with its sides swapped. The bound is Hoeffding's, as above.
void expect_even_ground(const CheckJob& job, const PluginField& field) {
    const Context neutral{.neutral = true};
    const TimeBudget budget(job);
    double lead = 0;
    double total = 0;
    for (std::uint32_t index = 0; index < most_matches && !budget.is_spent(); ++index, total += 2) {
        const PluginMatch match = match_of(field, index);
        const std::array both{match, PluginMatch{match.second, match.first}};
        std::array<Odds, 2> odds{};
        if (field.has_odds()) {
            field.odds(both, odds, neutral);
        }
        expect(std::abs(odds[0].first_wins - odds[1].second_wins) < 1e-5,
               "on neutral ground, its odds depend on which side is first");
        lead += 2 - static_cast<int>(play(field, both[0], 2ULL * index, neutral).winner) -
                static_cast<int>(play(field, both[1], (2ULL * index) + 1, neutral).winner);
    }
    expect(std::abs(lead) <= std::sqrt(40 * total),
           "on neutral ground, its outcomes depend on which side is first");
}

std::string check_contexts(const CheckJob& job, const PluginPointer& plugin) {
    const FieldPointer field = trial_field(job, plugin, UINT32_MAX);
    const std::array points{6.0, 6.0};
    std::string heeded;
    using Part = std::tuple<const char*, std::uint32_t, Context>;
    for (const auto& [part, bit, context] :
         {Part("neutral", TOURNEY_HEEDS_NEUTRAL, {.neutral = true}),
          Part("share", TOURNEY_HEEDS_SHARE, {.share = 1.0 / 3}),
          Part("round", TOURNEY_HEEDS_ROUND, {.round = 5}),
          Part("stage", TOURNEY_HEEDS_STAGE, {.stage = 2, .stage_name = "knockout"}),
          Part("rounds_left", TOURNEY_HEEDS_ROUNDS_LEFT, {.rounds_left = 1}),
          Part("needs_winner", TOURNEY_HEEDS_NEEDS_WINNER, {.needs_winner = true}),
          Part("points", TOURNEY_HEEDS_POINTS, {.points = {points}})}) {
        const bool heeds = field->heeds(bit);
        const bool unaffected = is_unaffected(job, *field, context);
        expect(heeds || unaffected,
               fmt::format("it uses the context's '{}', and does not say that it heeds it", part));
        if (!unaffected && field->has_odds()) {
            compare_odds(job, *field, context, 2);
        }
        if (heeds) {
            heeded += (heeded.empty() ? "it heeds " : ", ") + std::string(part);
        }
    }
    if (field->knows_neutral()) {
        expect_even_ground(job, *field);
    }
    return heeded.empty() ? skip("it heeds no part of a context") : heeded;
}

std::string check_details(const CheckJob& job, const PluginPointer& plugin) {
    const FieldPointer field = trial_field(job, plugin, TOURNEY_HEEDS_OVERTIME);
    if (!field->has_details()) {
        expect(!field->plays_overtime(), "it heeds overtime, and gives no details to tell of it");
        return skip("it gives none");
    }
    const auto play_in_detail = [&](std::uint32_t index, bool overtime) {
        const PluginMatch match = match_of(*field, index);
        tourney_random stream = keyed_stream({}, index, Purpose::matches).state();
        tourney_outcome outcome{};
        tourney_details details{};
        field->play_details({&match, 1}, {&stream, 1}, {&outcome, 1}, {&details, 1},
                            {.overtime = overtime});
        return to_outcome(outcome);
    };
    for (std::uint32_t index = 0; const Outcome& plain : play_some(job, *field)) {
        expect(play_in_detail(index, false) == plain,
               "a match came out differently when its details were asked for");
        expect(play_in_detail(index++, true) == plain || field->plays_overtime(),
               "it uses the context's 'overtime', and does not say that it heeds it");
    }
    return field->count_names().empty() ? "it says how a game was decided"
                                        : "it counts " + list_of(field->count_names(), "and");
}

/// Plays one run of a field that keeps state, and reports each result to that state.
std::vector<Outcome> play_run(RunField& state, std::uint32_t run, std::uint32_t matches) {
    state.start_run(keyed_stream({}, run, Purpose::state));
    std::vector<Outcome> outcomes;
    for (std::uint32_t index = 0; index < matches; ++index) {
        const PluginMatch match = match_of(state.field(), index);
        outcomes.push_back(play(state.field(), match, (std::uint64_t{run} * matches) + index));
        // A known result may come without a score.
        state.after_match(match,
                          index % 4 == 3 ? Outcome{outcomes.back().winner} : outcomes.back());
    }
    return outcomes;
}

std::string check_state(const CheckJob& job, const PluginPointer& plugin) {
    const FieldPointer field = trial_field(job, plugin);
    if (!field->keeps_state()) {
        return skip("it keeps none");
    }
    const auto matches = static_cast<std::uint32_t>(
        std::clamp<std::size_t>(play_some(job, *field).size() / 4, 2, 50));
    const TimeBudget budget(job);
    std::vector<std::vector<Outcome>> runs;
    for (std::uint32_t run = 0; run < 40 && (run < 2 || !budget.is_spent()); ++run) {
        const FieldPointer fresh = trial_field(job, plugin);
        RunField state(fresh);
        runs.push_back(play_run(state, run, matches));
    }
    const auto repeats_backwards = [&] {
        RunField state(field);
        bool same = true;
        for (auto run = static_cast<std::uint32_t>(runs.size()); same && run-- > 0;) {
            same = play_run(state, run, matches) == runs[run];
        }
        return same;
    };
    expect(
        repeats_backwards(),
        "a run came out differently after other runs; keep all state by value, with no pointer or "
        "static, and take all chance from the stream that is handed over");
    expect(holds_on_threads(repeats_backwards),
           "runs on several threads changed each other's results; share no state");
    return counted(runs.size(), "run") + " the same in another order, and on four threads";
}

std::string check_workspace(const CheckJob& job, const PluginPointer& plugin) {
    if (plugin->workspaces() == nullptr) {
        return skip("it has none");
    }
    // Another field uses the workspace first, as happens where each run has a field of its own.
    if (!job.roster) {
        play_some(job, *generate_field(plugin, trial_size, Random(2)));
    }
    const std::vector<Outcome> used = play_some(job, *trial_field(job, plugin));
    const TimeBudget budget(job);
    std::uint32_t index = 0;
    for (; index < used.size() && index < 100 && (index == 0 || !budget.is_spent()); ++index) {
        const FieldPointer fresh =
            trial_field(job, std::make_shared<const Plugin>(job.file, job.spec));
        expect(play(*fresh, match_of(*fresh, index), index) == used[index],
               "a match came out differently with a new workspace; it may save time, but must "
               "change no result");
    }
    return counted(index, "match", "matches") + " the same with a new workspace as with a used one";
}

std::string check_options(const CheckJob& job, const PluginPointer& plugin) {
    return try_options(job, *plugin,
                       [&](const PluginPointer& changed) { snapshot(*trial_field(job, changed)); });
}

std::string check_rows(const CheckJob& /*job*/, const PluginPointer& plugin) {
    if (!plugin->can(TOURNEY_READS)) {
        return skip("it reads no table");
    }
    std::vector<std::string> headers{"name", "A", "B"};
    for (const Column& column : plugin->columns()) {
        headers.push_back(first_name(column));
    }
    const auto refuses = [&](const std::string& cell) {
        std::vector rows(2, std::vector(headers.size(), cell));
        rows[0][0] = "A";
        rows[1][0] = "B";
        return is_refused([&] {
            const FieldPointer field =
                read_field(plugin, std::make_shared<const Roster>(Table("", headers, rows)));
            snapshot(*field);
            play(*field, {0, 1}, 0);
        });
    };
    const std::array<std::string, 4> cells{"", "?nonsense?", "0", "-1"};
    std::array<bool, cells.size()> refused{};
    std::ranges::transform(cells, refused.begin(), refuses);
    expect(plugin->columns().empty() || refused[0] || refused[1],
           "it took both empty cells and nonsense without an error");
    return fmt::format("of {} odd tables, it refused {}", cells.size(),
                       std::ranges::count(refused, true));
}

std::string check_speed(const CheckJob& job, const PluginPointer& plugin) {
    const FieldPointer field = trial_field(job, plugin);
    std::vector<PluginMatch> matches;
    std::vector<tourney_random> streams;
    std::vector<tourney_outcome> outcomes;
    const TimeBudget budget(job);
    std::uint64_t played = 0;
    for (std::uint32_t size = 1; !budget.is_spent() && played < 5'000'000;
         size = std::min(2 * size, 1024U)) {
        for (auto index = static_cast<std::uint32_t>(matches.size()); index < size; ++index) {
            matches.push_back(match_of(*field, index));
            streams.push_back(keyed_stream({}, index, Purpose::matches).state());
        }
        outcomes.resize(size);
        field->play(matches, streams, outcomes);
        played += size;
    }
    return budget.rate(played, "matches");
}

}  // namespace

FieldPointer trial_field(const CheckJob& job, const PluginPointer& plugin,
                         std::uint32_t also_shown) {
    expect(job.roster || plugin->can(TOURNEY_GENERATES),
           "it generates no entrants: give it some with ⟨players FILE⟩");
    Random random(job.roster ? 0 : 1);
    return std::make_shared<const PluginField>(
        plugin, job.roster, job.roster ? job.roster->size() : trial_size, random, also_shown);
}

std::vector<Check> container_checks() {
    const auto if_reproducible = [](auto check) {
        return [check](const CheckJob& job, const PluginPointer& plugin) {
            return trial_field(job, plugin)->is_reproducible()
                       ? check(job, plugin)
                       : skip("it says that it is not reproducible");
        };
    };
    return {{"builds a field and plays", check_field},
            {"same seed, same outcomes", if_reproducible(check_seed)},
            {"no leak between matches", if_reproducible(check_leaks)},
            {"no leak between threads", if_reproducible(check_threads)},
            {"odds agree with play", check_odds},
            {"heats", check_heats},
            {"contexts", if_reproducible(check_contexts)},
            {"details of a game", if_reproducible(check_details)},
            {"state within a run", if_reproducible(check_state)},
            {"working memory", if_reproducible(check_workspace)},
            {"bad options give errors", check_options},
            {"bad rows give errors", check_rows},
            {"speed", check_speed}};
}

}  // namespace tourney
