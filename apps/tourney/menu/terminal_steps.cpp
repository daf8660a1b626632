#include "tourney/menu/terminal_steps.hpp"

#include "command_line/program.hpp"
#include "command_line/terminal.hpp"
#include "core/text.hpp"
#include "reports/pictures/bracket_text.hpp"
#include "reports/progress_bar.hpp"
#include "reports/results/menu.hpp"
#include "tourney/menu/cancel_key.hpp"
#include "tourney/menu/plugin_choice.hpp"

#include <fmt/core.h>

namespace tourney::menu {
namespace {

/// Of a round's matches, or of the entrants in a table of odds.
constexpr std::size_t most_listed = 128;

/// Below and above a bracket: the confirmation, its headings, the status and the prompt.
constexpr std::size_t rows_around_bracket = 8;

constexpr int usual_levels = 3;

void show_round(const Step& step) {
    const std::vector<BracketMatch> matches = step.session.play_round();
    write_round(step.result, *step.session.position().field, matches, most_listed);
}

void show_winner(const Step& step) {
    if (const std::optional winner = step.session.winner()) {
        step.result.stream << emphasised(step.result, Emphasis::bold, "Winner") << '\n'
                           << *winner << '\n';
    }
}

void plugin_step(const Step& step, Kind kind) {
    const bool had_players = step.session.has_players();
    choose_plugin(step.session, kind, step.terminal);
    write_wrapped(step.result, fmt::format("The {} is now {}.{}", kind_name(kind),
                                           step.session.settings().spec(kind),
                                           had_players ? " The tournament is empty again." : ""));
}

}  // namespace

void create_step(const Step& step) {
    Session& session = step.session;
    const int last = session.levels() > 0 ? session.levels() : usual_levels;
    write_how_to_answer(step.terminal, true);
    ask_until_taken(session.levels_question(),
                    std::to_string(session.needed_levels() > 0 ? session.needed_levels() : last),
                    [&](const std::string& answer) { session.create(answer); });
    step.result.stream << fmt::format("Created an empty tournament with {}.\n",
                                      counted(1U << session.levels(), "place"));
}

void assign_step(const Step& step) {
    Session& session = step.session;
    if (session.levels() > 0 && session.asks_for_leaves()) {
        write_how_to_answer(step.terminal, false);
    }
    session.assign(ask_or_cancel);
    const std::uint32_t players = session.position().field->size();
    write_wrapped(step.result,
                  fmt::format("Assigned {} by the {} draw.", counted(players, "player"),
                              parse_spec(session.settings().draw).name));
    if (players + rows_around_bracket <= terminal_size().rows) {
        step.result.stream << '\n';
        bracket_step(step);
    }
}

void compete_step(const Step& step) {
    while (!step.session.winner()) {
        show_round(step);
    }
    show_winner(step);
}

void tree_step(const Step& step) {
    step.session.write_tree(step.result.stream);
}

void round_step(const Step& step) {
    if (step.session.winner()) {
        throw BadInput("the tournament is over: option 2 assigns players for another");
    }
    show_round(step);
    show_winner(step);
}

void bracket_step(const Step& step) {
    const commands::KnockoutPosition& position = step.session.position();
    write_bracket(step.result, commands::tree_of(position),
                  [&](Entrant entrant) { return position.field->label(entrant); });
}

void odds_step(const Step& step) {
    const commands::KnockoutPosition& position = step.session.position();
    const CancelKey key;
    ProgressBar bar;
    commands::Control control;
    control.on_warning = warn;
    control.on_sampling = [&] {
        step.terminal.stream << emphasised(step.terminal, Emphasis::faint,
                                           "Sampling. Ctrl-C stops after the runs under way.")
                             << '\n'
                             << std::flush;
    };
    control.on_progress = bar.progress();
    control.stop = key.token();
    const commands::ForecastResult odds =
        commands::odds_from(position, step.session.settings().seed, control);
    if (odds.job.partial && odds.odds.runs() == 0) {
        throw StepCancelled();
    }
    write_position_odds(step.result, position, odds, most_listed);
}

void container_step(const Step& step) {
    plugin_step(step, Kind::container);
}

void draw_step(const Step& step) {
    plugin_step(step, Kind::draw);
}

}  // namespace tourney::menu
