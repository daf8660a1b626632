#include "tourney/verbs.hpp"

int main(int count, char** arguments) {
    using namespace tourney;
    return run_program("tourney", count, arguments, [](Words words) {
        std::vector<Verb> verbs;
        for (const auto some : {table_verbs, menu_verbs, plugin_verbs}) {
            std::ranges::move(some(), std::back_inserter(verbs));
        }
        return run_verb({{.name = "",
                          .summary = "",
                          .description = "Plays tournaments, and works out everyone's odds.",
                          .example = "simulate --entrants 16"}},
                        verbs, words);
    });
}
