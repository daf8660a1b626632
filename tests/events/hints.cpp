/// Each hint of the verbs is typed as it is printed, and does what it says.
#include "commands/wording.hpp"
#include "core/text.hpp"
#include "support/case_folder.hpp"

using namespace tourney::test;

namespace {

/// An event whose database, name and players all need quotes, beside another event. The draw is
/// in the order Ann O'Neill, Bob "Rook" Lee, -x Cy, Dee `x` $HOME, Eve Fox.
class AwkwardEvent : public CaseFolder {
public:
    explicit AwkwardEvent(const std::string& format, std::size_t players = 4) {
        const std::array rows{"Ann O'Neill", R"("Bob ""Rook"" Lee")", "-x Cy", "Dee `x` $HOME",
                              "Eve Fox"};
        std::string table = "name\n";
        for (std::size_t row = 0; row < players; ++row) {
            table += rows.at(row) + std::string("\n");
        }
        write("awkward.csv", table);
        ok("event new --format swiss --db 'my club.db'");
        step("new --draw manual --seed 1 --format " + format +
             (players > 0 ? " --players awkward.csv" : ""));
    }

    // These take what follows `tourney event`.

    std::string step(const std::string& arguments) const {  // NOLINT(*-nodiscard)
        return ok(aimed(arguments));
    }

    // NOLINTNEXTLINE(*-nodiscard)
    std::string refusal(const std::string& arguments, std::string_view cause) const {
        return refused(aimed(arguments), cause);
    }

    [[nodiscard]] std::string warning(const std::string& arguments) const {
        const Ran ran = run(aimed(arguments));
        BOOST_REQUIRE_MESSAGE(ran.status == 0, ran.errors);
        return ran.errors;
    }

    /// Types the message's last command, after any `from` in it has become `to`.
    // NOLINTNEXTLINE(*-nodiscard)
    std::string type(const std::string& message, const std::string& from = "`",
                     const std::string& to = "`") const {
        BOOST_REQUIRE(contains(message, "`event "));
        std::string hint = message.substr(message.rfind("`event "));
        return follow(hint.replace(hint.find(from), from.size(), to));
    }

    /// The step is refused, and is taken once the hint has been typed. Returns what the hint said.
    // NOLINTNEXTLINE(*-nodiscard)
    std::string mend(const std::string& arguments, std::string_view cause) const {
        std::string said = type(refusal(arguments, cause));
        step(arguments);
        return said;
    }

    [[nodiscard]] std::string status(int round, std::size_t board) const {
        return json(
            aimed("matches --round " + std::to_string(round)))["matches"][board - 1]["status"];
    }

private:
    static std::string aimed(const std::string& arguments) {
        return "event " + arguments + R"( --db 'my club.db' --event "Bob's cup")";
    }
};

/// What stands between a word of a message and a later mark.
std::string offered(const std::string& message, const std::string& before, const char* after) {
    BOOST_REQUIRE(contains(message, before));
    const std::size_t start = message.find(before) + before.size();
    return message.substr(start, message.find(after, start) - start);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(hints)

BOOST_AUTO_TEST_CASE(the_hint_for_a_board_of_an_earlier_round_leaves_the_latest_round_alone) {
    const AwkwardEvent event("swiss:rounds=3,pairing=adjacent");
    event.step("pair");
    event.step("report --board 1 1-0 1-0");
    event.step("pair");
    event.step("report --board 1 1-0");
    event.mend("report --board 1 0-1 --round 1", "its result is that");
    BOOST_TEST(event.status(1, 1) == "second won");
    BOOST_TEST(event.status(2, 1) == "first won");
    event.refusal("report --board 2 1-0 --board 2 0-1", "one result too many");
    event.step("unreport --board 2 --round 1");
    event.step("report --board 2 1-0 " +
               offered(event.refusal("report --board 2 1-0", "both have open"), "with ", " or"));
    BOOST_TEST(event.status(1, 2) == "first won");
}

BOOST_AUTO_TEST_CASE(a_hint_to_unreport_has_cascade_only_where_it_is_needed) {
    const AwkwardEvent event("knockout");
    event.step("pair");
    event.step("report --match 1 2-0 2-0");
    BOOST_TEST(!contains(event.mend("report Bob Ann", "already has a result"), "Cleared"));
    event.step("report --match 3 1-0");
    BOOST_TEST(contains(event.mend("report --match 1 3-0", "its result"), "Cleared with it"));
    BOOST_TEST(
        contains(event.type(event.refusal("unreport Bob Ann", "winner first")), "Took back"));
}

BOOST_AUTO_TEST_CASE(a_score_that_changes_the_next_stage_can_be_reported_after_the_hint) {
    const AwkwardEvent event("round-robin:advance=2,tiebreaks=goal-difference+knockout", 3);
    event.step("pair");
    for (const char* result : {"Bob Cy --score 2-0", "Ann Bob --score 3-0", "Cy Ann --score 1-0"}) {
        event.step(std::string("report ") + result);
    }
    event.step("pair");
    event.step("report --board 1 1-0");
    event.mend("report Bob Cy --score 9-0", "changes who meets whom");
}

BOOST_AUTO_TEST_CASE(force_is_offered_only_where_it_works) {
    const AwkwardEvent cup("knockout");
    cup.step("pair");
    BOOST_TEST(!contains(cup.refusal("report Ann Cy", "never paired"), "--force"));
    BOOST_TEST(!contains(cup.refusal("pair", "not complete"), "--force"));

    const AwkwardEvent swiss("swiss:rounds=3,pairing=adjacent");
    swiss.step("pair");
    for (const char* step : {"report Ann Cy", "report Cy Ann", "pair", "unpair", "remove Ann"}) {
        swiss.refusal(step, "--force");
        swiss.step(step + std::string(" --force"));
    }
}

BOOST_AUTO_TEST_CASE(a_hint_to_pair_or_to_list_the_matches_does_so) {
    for (const char* step : {"report Ann Bob", "report --board 1 1-0", "pair Ann Bob"}) {
        const AwkwardEvent event("swiss:rounds=3,pairing=adjacent");
        BOOST_TEST(contains(event.type(event.refusal(step, "`event pair")), "Paired round 1"));
    }
    const AwkwardEvent cup("knockout");
    BOOST_TEST(contains(cup.type(cup.refusal("pair Ann Bob", "by name")), "Paired round 1"));
    BOOST_TEST(contains(cup.type(cup.refusal("report --match 3 1-0", "no match 3")), "O'Neill"));
}

BOOST_AUTO_TEST_CASE(a_hint_names_any_player_so_that_a_shell_passes_the_name_on) {
    for (const std::string player : {"Ann", "Rook", "Cy", "Dee"}) {
        const AwkwardEvent event("round-robin");
        event.step("pair");
        const std::string forfeit = event.type(event.refusal("bye " + player, "only a Swiss"));
        BOOST_TEST(forfeit.find(player, forfeit.find(" beat ")) < forfeit.find(" by forfeit"));
        BOOST_TEST(contains(event.type(event.refusal("remove " + player, "has played")), player));
        BOOST_TEST(!contains(event.refusal("remove " + player, "has played"), "`event"));
    }
}

BOOST_AUTO_TEST_CASE(the_hints_about_a_withdrawal_bring_the_player_and_the_match_back) {
    const AwkwardEvent event("swiss:rounds=3,pairing=adjacent");
    event.step("pair");
    event.step("withdraw Ann");
    event.type(event.warning("withdraw Ann --cancel"));
    BOOST_TEST(event.status(1, 1) == "open");
    event.step("report --board 1 1-0 1-0");
    event.step("withdraw Ann");
    event.mend("report Ann Cy --force", "has withdrawn");

    const AwkwardEvent cup("knockout");
    cup.step("pair");
    cup.step("report Ann Bob --tie --forfeit");
    cup.type(cup.refusal("report Ann Cy --force", "neither side came"));
    BOOST_TEST(cup.status(1, 1) == "open");
}

BOOST_AUTO_TEST_CASE(the_hints_about_byes_name_the_players_and_the_round) {
    const AwkwardEvent event("swiss:rounds=3,pairing=adjacent", 5);
    event.step("pair");
    BOOST_TEST(contains(event.type(event.warning("add \"Flo d'Or\"")), "Eve Fox v Flo d'Or"));
    event.step("report --board 1 1-0 1-0 1-0");
    event.step("bye Ann");
    event.mend("report Ann Cy --force", "sits out round 2");
}

BOOST_AUTO_TEST_CASE(the_hint_for_a_pair_that_is_forbidden_too_late_takes_the_round_back) {
    for (const bool has_result : {false, true}) {
        const AwkwardEvent event("swiss:rounds=3,pairing=adjacent");
        event.step("pair");
        event.step(has_result ? "report Cy Dee" : "matches");
        BOOST_TEST(contains(event.type(event.warning("forbid Ann Bob")), "pairing of round 1"));
    }
}

BOOST_AUTO_TEST_CASE(the_hint_for_a_penalty_in_chess_names_the_two_sides_own_match) {
    const AwkwardEvent event("swiss:pairing=dutch,rounds=3");
    event.step("pair");
    BOOST_TEST(contains(event.type(event.refusal("report Dee Bob --score 0.5-0", "penalty")),
                        "$HOME scored a tie and Bob"));
    BOOST_TEST(event.status(1, 1) == "open");
}

BOOST_AUTO_TEST_CASE(the_hints_about_the_field_and_the_draw_make_the_step_possible) {
    const AwkwardEvent empty("knockout", 0);
    empty.type(empty.refusal("pair", "at least 2"), "NAME...", "Ann Bob");
    empty.step("pair");
    empty.type(empty.refusal("add Cy", "late entries"), "reset", "reset --yes");
    empty.step("add Cy");

    const AwkwardEvent ladder("stepladder", 5);
    ladder.step("pair");
    ladder.step("report --board 1 1-0");
    const std::string both = ladder.refusal("remove Ann", "play has begun");
    BOOST_TEST(contains(ladder.follow(both), "Ann O'Neill withdrew"));
    BOOST_TEST(contains(ladder.type(both, "reset", "reset --yes"), "kept 5 players"));
}

BOOST_AUTO_TEST_CASE(a_warning_of_new_board_numbers_leads_to_the_list) {
    const AwkwardEvent event("swiss:rounds=3,pairing=adjacent", 5);
    event.step("pair");
    BOOST_TEST(contains(event.type(event.warning("remove Ann")), "Eve Fox"));
}

BOOST_AUTO_TEST_CASE(a_name_that_a_message_offers_can_be_typed) {
    const AwkwardEvent event("swiss");
    for (const char* slip : {"Neill", "Roo"}) {
        const std::string message = event.refusal(std::string("withdraw ") + slip, "did you mean");
        BOOST_TEST(contains(event.step("withdraw " + offered(message, "mean ", "?")), slip));
    }
    const std::string which = event.refused("event log --db 'my club.db'", "holds 2 events");
    const std::string meant = event.refused("event log --db 'my club.db' --event bobs\\ cup", "");
    for (const std::string& name : {offered(which, " or ", "\n"), offered(meant, "mean ", "?")}) {
        BOOST_TEST(contains(event.ok("event log --db 'my club.db' --event " + name), "withdrew"));
    }
}

BOOST_AUTO_TEST_CASE(the_hint_for_an_empty_database_makes_the_event_in_it) {
    const CaseFolder here;
    const std::string location = " --db \"it's.db\" --event 'Spring open'";
    here.follow(here.refused("event standings" + location, "there is no event"));
    here.ok("event standings" + location);
}

BOOST_AUTO_TEST_CASE(the_draw_refuses_a_tie_break_by_a_column_that_nobody_has) {
    const CaseFolder here;
    here.ok("event new --format swiss --event other");
    here.ok("event new --players four-teams.csv --format 'round-robin:tiebreaks=column:fair play'");
    std::string hint = here.run("event pair --event main").errors;
    tourney::replace_all(hint, "NAME", "Ash");
    BOOST_TEST(contains(here.follow(hint), "Stored 0 in the column 'fair play' for Ash"));
}

BOOST_AUTO_TEST_CASE(the_hint_for_a_whole_event_in_place_of_a_table_imports_it) {
    const CaseFolder here;
    here.write("my open.trf", here.read("ongoing-z.trf"));
    BOOST_TEST(contains(here.follow(here.refused("event new --format swiss --players 'my open.trf'",
                                                 "a whole event")),
                        "Imported"));
}

BOOST_AUTO_TEST_CASE(a_message_is_worded_for_the_command_line_for_cpp_and_for_python) {
    for (const auto& [message, shell, cpp, python] : std::vector<std::array<const char*, 4>>{
             {"`event unreport ⟨round 2⟩ ⟨cascade⟩ ⟨board 1⟩`",
              "`event unreport --round 2 --cascade --board 1`",
              "`event.unreport({.board = 1, .cascade = true, .round = 2})`",
              "`event.unreport(board=1, cascade=True, round=2)`"},
             {"`event report ⟨match 3⟩ 0-1`", "`event report --match 3 0-1`",
              R"(`event.report({.match = {3}, .result = {"0-1"}})`)",
              R"(`event.report(match=3, result="0-1")`)"},
             {R"(`event pair "O'Neill" 'Bob "Rook"'`)", R"(`event pair "O'Neill" 'Bob "Rook"'`)",
              R"(`event.pair("O'Neill", "Bob \"Rook\"")`)",
              R"(`event.pair("O'Neill", "Bob \"Rook\"")`)"},
             {R"(`event import 'it'\''s.trf'`)", R"(`event import 'it'\''s.trf'`)",
              R"(`event.import_from({"it's.trf"})`)", R"(`event.import_from("it's.trf")`)"},
             {"⟨column club=⟩", "--column club=", R"(`.reading = {.column = {"club="}}`)",
              R"(`column="club="`)"},
             {"⟩ ⟨Ann⟩ ⟨⟩ ⟨ ⟨total-by⟩ `event horizon`", "⟩ ⟨Ann⟩ ⟨⟩ ⟨ --total-by `event horizon`",
              "⟩ ⟨Ann⟩ ⟨⟩ ⟨ `total_by` `event horizon`",
              "⟩ ⟨Ann⟩ ⟨⟩ ⟨ `total_by` `event horizon`"}}) {
        BOOST_TEST(tourney::commands::with_flags(message) == shell);
        BOOST_TEST(tourney::commands::with_members(message) == cpp);
        BOOST_TEST(tourney::commands::with_keywords(message) == python);
    }
}

BOOST_AUTO_TEST_SUITE_END()
