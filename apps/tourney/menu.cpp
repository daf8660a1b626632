#include "command_line/flags.hpp"
#include "command_line/program.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "loader/handles.hpp"
#include "loader/plugin_draw.hpp"
#include "reports/tree.hpp"
#include "tables/note_warnings.hpp"
#include "tourney/commands.hpp"
#include "tourney/manual_leaves.hpp"
#include "tourney/prompt.hpp"

#include <fmt/core.h>
#include <tourney/loaded.hpp>
#include <tourney/tournament.hpp>

#include <algorithm>
#include <bit>
#include <iostream>

namespace tourney {
namespace {

constexpr auto menu_text = R"(Choose one:
    1 - Create a new empty tournament
    2 - Assign players
    3 - Start the competition
    4 - Display the tournament table
    5 - Exit
)";

class Menu {
public:
    explicit Menu(const Arguments& arguments) {
        const SearchPath search = chosen_search_path(arguments);
        container_ = open_plugin(Kind::container, arguments.text("container", "numbers"), search,
                                 Probe::first);
        draw_ = open_plugin(Kind::draw, arguments.text("draw", "random"), search, Probe::first);
        if (arguments.has("players")) {
            if (arguments.text("players") == "-") {
                throw BadInput(
                    "the menu reads its answers from standard input, so --players needs a file");
            }
            const RosterPointer roster =
                read_roster(arguments.text("players"), *container_, chosen_table_options(arguments),
                            Roster::Names::optional);
            std::ranges::for_each(warnings_of(roster->notes()), warn);
            field_ = read_field(container_, roster);
            const PluginDraw trial(draw_, list_entries(*field_, *draw_), {Shape::bracket});
            field_levels_ = std::countr_zero(trial.place_count());
        }
        const std::uint64_t seed = chosen_seed(arguments);
        if (!arguments.has("seed")) {
            std::cerr << "To repeat this, add --seed " << seed << '\n';
        }
        seeds_ = Random(seed);
    }

    /// Shows the menu and does what is chosen. False once that is Exit.
    bool step() {
        std::cout << menu_text;
        const std::string choice = ask("");
        if (choice == "1") {
            create();
        } else if (choice == "2") {
            assign();
        } else if (choice == "3") {
            compete();
        } else if (choice == "4") {
            display();
        } else if (choice != "5") {
            throw BadInput("type a number from 1 to 5" +
                           (choice.empty() ? "" : ", not " + quote(choice)));
        }
        return choice != "5";
    }

private:
    using Knockout = Tournament<LoadedField, LoadedDraw>;

    [[nodiscard]] int ask_for_levels() const {
        const std::string needs =
            field_ ? fmt::format("{} need {}", counted(field_->size(), "player"),
                                 counted(static_cast<unsigned>(field_levels_), "level"))
                   : "the matches that a player must win";
        const std::string answer = ask(fmt::format("Number of levels ({}):", needs));
        const auto levels =
            static_cast<int>(parse_count("the number of levels", answer, 1, max_levels));
        if (field_ && levels != field_levels_) {
            throw BadInput(needs);
        }
        return levels;
    }

    void create() {
        const int levels = ask_for_levels();
        const std::uint64_t high = seeds_.word();
        const auto generate = [this](std::size_t leaves, Random& random) {
            return make_field(static_cast<std::uint32_t>(leaves), random);
        };
        tournament_.emplace(levels, (high << 32U) | seeds_.word(), generate,
                            LoadedDraw(detail::PluginHandle{draw_}));
    }

    LoadedField make_field(std::uint32_t leaves, Random& random) const {
        if (field_) {
            return LoadedField({field_, {}});
        }
        if (draw_->declares("slot")) {
            auto [field, slots] = ask_for_leaves(container_, leaves, random);
            return LoadedField({field, std::move(slots)});
        }
        return LoadedField({generate_field(container_, leaves, random), {}});
    }

    Knockout& tournament() {
        if (!tournament_) {
            throw BadInput("there is no tournament yet: create one with option 1");
        }
        return *tournament_;
    }

    void assign() { tournament().assign_players(); }

    void compete() {
        if (!tournament().has_players()) {
            throw BadInput("the tournament has no players yet: assign them with option 2");
        }
        const Entrant winner = tournament().play();
        std::cout << "Winner\n" << tournament().field().describe(winner) << '\n';
    }

    void display() {
        write_tree(std::cout, tournament().bracket().nodes(),
                   [&](Entrant entrant) { return tournament().field().describe(entrant); });
    }

    PluginPointer container_;
    PluginPointer draw_;
    FieldPointer field_;  // from --players
    int field_levels_ = 0;
    Random seeds_;
    std::optional<Knockout> tournament_;
};

}  // namespace

int menu_command(Words words) {
    Menu menu(Arguments(
        {"tourney menu [OPTION...]",
         "Creates, fills, plays and shows a knockout, one step at a time.",
         "tourney menu --container cards:size=3 --draw manual",
         with_table_flags({{"container", "SPEC", "the kind of competitor; numbers by default"},
                           {"draw", "SPEC", "how they are placed; random by default"},
                           {"players", "FILE", "a table with one entrant a row"},
                           seed_flag()},
                          {plugin_path_flag()})},
        words));
    for (bool more = true; more;) {
        try {
            more = menu.step();
        } catch (const BadInput& error) {
            std::cout << "Sorry, " << with_flags(error.what()) << ".\n";
        } catch (const EndOfInput&) {
            more = false;
        }
    }
    return 0;
}

}  // namespace tourney
