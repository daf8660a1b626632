#include "tourney/menu/terminal_menu.hpp"

#include "command_line/program.hpp"
#include "command_line/terminal.hpp"
#include "core/text.hpp"
#include "tourney/menu/options.hpp"
#include "tourney/menu/terminal_steps.hpp"
#include "tourney/prompt.hpp"

#include <fmt/core.h>

#include <sstream>

namespace tourney::menu {
namespace {

struct TerminalOption {
    std::string_view words;
    void (*take)(const Step&);  // null for Exit
};

constexpr std::array<TerminalOption, 11> terminal_options{{
    {basic_options[0], create_step},
    {basic_options[1], assign_step},
    {basic_options[2], compete_step},
    {basic_options[3], table_step},
    {basic_options[4], nullptr},
    {"Play one round", round_step},
    {"Display the bracket", bracket_step},
    {"Display everyone's odds", odds_step},
    {"Change the container", container_step},
    {"Change the draw", draw_step},
    {"Change the format", format_step},
}};

std::string state_of(const Session& session) {
    if (session.levels() == 0) {
        return "none yet; option 1 creates one";
    }
    if (!session.has_players()) {
        return counted(session.places(), "empty place") + "; option 2 assigns players";
    }
    const SteppedRun& run = session.run();
    const std::uint32_t players = run.field().size();
    if (const std::optional winner = session.winner()) {
        return fmt::format("{}, won by {}", counted(players, "player"), *winner);
    }
    if (run.played().empty()) {
        return counted(players, "player") + ", ready to play";
    }
    if (!session.is_a_tree() || run.machine().competition().matches > players) {
        return counted(players, "player") + ", after " + counted(run.rounds_played(), "round");
    }
    return fmt::format("{} of {} left", with_commas(players - run.played().size()),
                       counted(players, "player"));
}

/// Labelled facts, as many to a line as fit.
std::string facts_text(const Output& output,
                       std::initializer_list<std::pair<std::string, std::string>> facts) {
    std::string text;
    std::size_t used = 0;
    for (const auto& [label, whole] : facts) {
        const std::size_t lead = label.size() + 2;
        const std::string value = shorten(whole, std::max(output.width, lead + 20) - lead);
        if (used > 0) {
            const bool fits = used + 3 + lead + display_width(value) <= output.width;
            text += fits ? "   " : "\n";
            used = fits ? used + 3 : 0;
        }
        text += fmt::format("{} {}", emphasised(output, Emphasis::faint, fmt::format("{}:", label)),
                            value);
        used += lead + display_width(value);
    }
    return text + '\n';
}

std::string status_text(const Output& output, const Session& session) {
    const Settings& settings = session.settings();
    return facts_text(output, {{"Container", settings.container},
                               {"Draw", settings.draw},
                               {"Seed", std::to_string(settings.seed)}}) +
           facts_text(output, {{"Format", settings.format}, {"Tournament", state_of(session)}});
}

/// In two columns where there is room.
std::string options_text(const Output& output) {
    constexpr std::size_t two_columns = 70;
    const auto line = [](std::size_t index) {
        return fmt::format("{:5} - {}", index + 1, terminal_options[index].words);
    };
    const std::size_t rows =
        output.width >= two_columns ? (terminal_options.size() + 1) / 2 : terminal_options.size();
    std::string text = "\nChoose one:\n";
    for (std::size_t row = 0; row < rows; ++row) {
        text += row + rows < terminal_options.size()
                    ? fmt::format("{:38}{}\n", line(row), line(row + rows))
                    : line(row) + '\n';
    }
    return text;
}

/// Shows a step's result and asks for the next. The options give way where they would push the
/// result off the screen.
std::string ask_for_option(const Output& output, const Session& session,
                           const std::string& result) {
    const std::string shown = result + (result.empty() || result.ends_with("\n\n") ? "" : "\n") +
                              status_text(output, session);
    const std::string options = options_text(output);
    const auto rows = static_cast<std::size_t>(std::ranges::count(shown + options, '\n'));
    const bool has_room = result.empty() || rows < terminal_size().rows;
    output.stream << '\n' << shown << (has_room ? options : "");
    return ask(has_room ? "" : "Choose one, or press Enter for the menu:", output.stream);
}

/// False if the choice is Exit.
bool take_option(const std::string& choice, const Step& step) {
    for (std::size_t index = 0; index < terminal_options.size(); ++index) {
        if (choice == std::to_string(index + 1)) {
            if (terminal_options[index].take != nullptr) {
                terminal_options[index].take(step);
            }
            return terminal_options[index].take != nullptr;
        }
    }
    if (fold(choice) == "q") {
        return false;
    }
    if (!choice.empty()) {
        throw BadInput(fmt::format("type a number from 1 to {}, not {}", terminal_options.size(),
                                   quote(choice)));
    }
    return true;
}

}  // namespace

void run_on_terminal(Session& session, const Output& output) {
    Output terminal = output;
    std::ostringstream text;
    for (bool more = true; more;) {
        Output result{text, output.form, output.colour, output.word};
        try {
            const std::string choice = ask_for_option(terminal, session, text.str());
            text.str("");
            result.width = terminal.width = terminal_size().columns;
            more = take_option(choice, {session, terminal, result});
        } catch (const BadInput& error) {
            write_wrapped(result, "Sorry, " + with_flags(error.what()) + ".");
        } catch (const StepCancelled&) {
            text << "Cancelled.\n";
        } catch (const EndOfInput&) {
            more = false;
        }
    }
}

}  // namespace tourney::menu
