#include "tourney/menu/terminal_steps.hpp"

#include "command_line/program.hpp"
#include "command_line/terminal.hpp"
#include "commands/jobs/stepped_odds.hpp"
#include "core/text.hpp"
#include "reports/progress_bar.hpp"
#include "reports/results/menu.hpp"
#include "tourney/menu/cancel_key.hpp"
#include "tourney/menu/choices.hpp"

#include <fmt/core.h>

namespace tourney::menu {
namespace {

/// Around a bracket or a table: the confirmation, its headings, the status and the prompt.
constexpr std::size_t rows_around_field = 8;

constexpr int usual_levels = 3;

void show_winner(const Step& step) {
    if (const std::optional winner = step.session.winner()) {
        step.result.stream << emphasised(step.result, Emphasis::bold, "Winner") << '\n'
                           << *winner << '\n';
    }
}

/// Shows the bracket or the table, if it fits the screen below so many other rows.
void show_field_if_it_fits(const Step& step, std::size_t other_rows = 0) {
    if (step.session.run().field().size() + other_rows + rows_around_field <=
        terminal_size().rows) {
        step.result.stream << '\n';
        bracket_step(step);
    }
}

void tell_of_change(const Step& step, std::string_view what, const std::string& spec,
                    bool had_players) {
    const char* now = step.session.has_players() ? " The same players start again."
                                                 : " The tournament is empty again.";
    write_wrapped(step.result,
                  fmt::format("The {} is now {}.{}", what, spec, had_players ? now : ""));
    if (step.session.has_players()) {
        show_field_if_it_fits(step);
    }
}

void plugin_step(const Step& step, Kind kind) {
    const bool had_players = step.session.has_players();
    choose_plugin(step.session, kind, step.terminal);
    tell_of_change(step, kind_name(kind), step.session.settings().spec(kind), had_players);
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
                                      counted(session.places(), "place"));
}

void assign_step(const Step& step) {
    Session& session = step.session;
    if (session.levels() > 0 && session.asks_for_leaves()) {
        write_how_to_answer(step.terminal, false);
    }
    session.assign(ask_or_cancel);
    const std::uint32_t players = session.run().field().size();
    write_wrapped(step.result,
                  fmt::format("Assigned {} by the {} draw.", counted(players, "player"),
                              parse_spec(session.settings().draw).name));
    show_field_if_it_fits(step);
}

void compete_step(const Step& step) {
    Session& session = step.session;
    while (!session.winner()) {
        const std::span round = session.play_round();
        if (session.is_a_tree()) {
            write_round(step.result, round, session.namer());
        }
    }
    if (!session.is_a_tree()) {
        bracket_step(step);
    }
    show_winner(step);
}

void table_step(const Step& step) {
    step.session.write_table(step.result);
}

void round_step(const Step& step) {
    const std::span round = step.session.play_round();
    write_round(step.result, round, step.session.namer());
    if (!step.session.is_a_tree() && !round[0].result.heat) {
        show_field_if_it_fits(step, round.size());
    }
    show_winner(step);
}

void bracket_step(const Step& step) {
    const Session& session = step.session;
    if (!write_brackets(step.result, session.run(), session.namer(), session.is_seeded())) {
        table_step(step);
    }
}

void odds_step(const Step& step) {
    const SteppedRun& run = step.session.run();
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
        commands::odds_from(run, step.session.settings().seed, control);
    if (odds.job.partial && odds.odds.runs() == 0) {
        throw StepCancelled();
    }
    write_position_odds(step.result, odds, step.session.namer());
}

void container_step(const Step& step) {
    plugin_step(step, Kind::container);
}

void draw_step(const Step& step) {
    plugin_step(step, Kind::draw);
}

void format_step(const Step& step) {
    const bool had_players = step.session.has_players();
    choose_format(step.session, step.terminal);
    tell_of_change(step, "format", step.session.settings().format, had_players);
}

}  // namespace tourney::menu
