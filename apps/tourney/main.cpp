#include "command_line/program.hpp"
#include "tourney/commands.hpp"

int main(int count, char** arguments) {
    using namespace tourney;
    return run_program("tourney", count, arguments, [](Words words) {
        const std::vector<Verb> verbs{
            {"simulate", "work out each entrant's odds", simulate_command},
            {"compare", "see which format and draw finds the best", compare_command},
            {"event", "run a real event from a database", event_command},
            {"format", "list formats and competitions, and check a competition file",
             format_command},
            {"menu", "play a knockout step by step", menu_command},
            {"plugin", "list, show, start and check plugins", plugin_command},
            {"rank", "order a field, or fit ratings to results", rank_command},
            {"schedule", "print a round-robin fixture list", schedule_command},
        };
        return run_verb("tourney", "Plays tournaments, and works out everyone's odds.",
                        "tourney simulate --entrants 16", verbs, words);
    });
}
