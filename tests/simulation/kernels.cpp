#include "core/text.hpp"
#include "simulation/kernel_checks.hpp"
#include "simulation/kernels/lane_source.hpp"
#include "simulation/plain/replay.hpp"
#include "simulation/random_competition.hpp"
#include "support/checks.hpp"
#include "support/ordinary_jobs.hpp"
#include "support/random_setting.hpp"

#include <fmt/core.h>

using namespace tourney;
using namespace tourney::test;

BOOST_AUTO_TEST_CASE(the_bracket_kernels_give_what_the_rules_give) {
    Random random(1);
    for (const std::string format :
         {"knockout", "knockout:best-of=1/3/5", "knockout:third-place=yes", "knockout:places=all",
          "knockout:reseed=yes", "knockout:reseed=yes,third-place=yes", "double-elimination",
          "double-elimination:reset=no,best-of=3"}) {
        for (std::uint32_t trial = 0; trial < 8; ++trial) {
            const Setting setting =
                random_setting(random, 2 + random.below(trial < 2 ? 3 : 70), format);
            hold_to_the_rules(setting, random);
            hold_to_the_rules(from_mid_event(setting, random), random);
        }
    }
    hold_to_the_rules({rated_players(64)}, random, Kernels::all, 2000);
}

BOOST_AUTO_TEST_CASE(the_kernels_go_on_from_a_series_under_way_and_from_a_named_home_side) {
    Random random(8);
    for (const auto& [format, rows] : std::vector<std::pair<std::string, std::string>>{
             {"knockout:best-of=7", "P0,P1,1,3\nP5,P4,107,89\n"},
             {"double-elimination:best-of=3", "P1,P0,1,0\n"},
             {"knockout", "P1,P0,,\nP4,P5,,\n"},
             {"round-robin:tiebreaks=goals/seed", "P7,P0,,\nP0,P1,,\nP2,P1,,\n"},
             {"swiss:rounds=3", "P7,P0,,\nP1,P2,,\n"}}) {
        hold_to_the_rules({rated_players(8), format, "manual", "goals:home=1.8",
                           "home,away,home_score,away_score\n" + rows},
                          random);
    }
}

// Few runs must reject a word, so the test looks for a seed with which one does.
BOOST_AUTO_TEST_CASE(a_lane_that_rejects_a_word_stays_in_step) {
    Setting setting{rated_players(700), "knockout", "random"};
    const auto rejects = [](std::uint64_t seed) {
        Random stream = keyed_stream({seed}, 1ULL << 32U, Purpose::draw);
        const std::uint32_t before = stream.state().counter;
        stream.shuffle(std::array<char, 700>{});
        return stream.state().counter - before > 699;
    };
    while (!rejects(setting.seed)) {
        ++setting.seed;
    }
    Random random;
    hold_to_the_rules(setting, random, Kernels::all, 12);
}

BOOST_AUTO_TEST_CASE(the_kernel_for_round_robins_and_groups_gives_what_the_rules_give) {
    Random random(2);
    for (int trial = 0; trial < 60; ++trial) {
        const std::uint32_t groups = trial % 2 == 0 ? 1 : 2 + random.below(4);
        const std::string format = "round-robin:legs=" + std::to_string(1 + random.below(3)) +
                                   ",groups=" + std::to_string(groups) + "," +
                                   table_options(random);
        const Setting setting = random_setting(random, (2 * groups) + random.below(16), format);
        hold_to_the_rules(setting, random);
        hold_to_the_rules(from_mid_event(setting, random), random);
        hold_to_the_rules(
            random_setting(random, (2 * groups) + random.below(8), format + ",playoff=yes"), random,
            Kernels::all, 30);
    }
}

BOOST_AUTO_TEST_CASE(the_kernels_order_by_the_lists_of_real_competitions) {
    Random random(9);
    const std::string mutual = "head-to-head/head-to-head-goal-difference/head-to-head-goals/";
    const std::string twice = "tiebreaks=" + mutual + mutual;
    for (const auto& [format, size] : std::vector<std::pair<std::string, std::uint32_t>>{
             {"round-robin:groups=12," + twice + "goal-difference/goals", 48},
             {"round-robin:groups=2,tiebreaks=head-to-head/wins/head-to-head-goals/head-to-head",
              13},
             {"round-robin:legs=2,tiebreaks=goal-difference/goals/head-to-head", 12},
             {"swiss:rounds=4,tiebreaks=goal-difference/goals/away-goals/wins/away-wins", 36},
             {"swiss:rounds=4," + twice + "away-wins", 9},
             {"round-robin:legs=2,tiebreaks=head-to-head/head-to-head-away-goals", 7},
             {"swiss:rounds=4,tiebreaks=head-to-head-away-goals/opponents-points/"
              "opponents-goal-difference/opponents-goals",
              9},
             {"swiss:rounds=4,tiebreaks=opponents-win-rate/game-win-rate/cumulative", 15}}) {
        const Setting setting{rated_players(size), format + ",points=3/1/0", "seeded", "goals"};
        hold_to_the_rules(setting, random);
        hold_to_the_rules(from_mid_event(setting, random), random);
    }
}

BOOST_AUTO_TEST_CASE(the_kernels_count_starting_points) {
    Random random(10);
    for (int trial = 0; trial < 16; ++trial) {
        const bool is_swiss = trial % 2 == 0;
        const std::string format = is_swiss ? "swiss:rounds=4," : "round-robin:groups=2,";
        Setting setting =
            random_setting(random, 6 + random.below(8), format + table_options(random));
        setting.draw = is_swiss ? "seeded" : setting.draw;
        std::string players;
        for (const std::string& line : split(trim(setting.players), '\n')) {
            players += line + "," +
                       (players.empty() ? "start_points"
                                        : one_of(random, Words{"", "", "-12", "-1", "0.25", "3"})) +
                       "\n";
        }
        setting.players = players;
        hold_to_the_rules(setting, random, Kernels::all, 30);
        hold_to_the_rules(from_mid_event(setting, random), random, Kernels::all, 30);
        setting.format += ",advance=2+round-robin:tiebreaks=column:start_points";
        hold_to_the_rules(setting, random, Kernels::all, 10);
    }
}

BOOST_AUTO_TEST_CASE(a_score_outside_the_grid_sends_its_lane_to_the_plain_path) {
    Random random(5);
    for (const std::string format : {"round-robin:legs=2", "swiss:rounds=3"}) {
        hold_to_the_rules(
            {rated_players(6), format + ",tiebreaks=goals", "seeded", "goals:base=0.3"}, random,
            Kernels::all, 300);
    }
}

BOOST_AUTO_TEST_CASE(the_swiss_kernel_gives_what_the_rules_give) {
    Random random(3);
    for (int trial = 0; trial < 70; ++trial) {
        const std::uint32_t size = trial == 0 ? 99 : 2 + random.below(trial % 2 == 0 ? 70 : 12);
        const std::string format =
            "swiss:rounds=" + std::to_string(1 + random.below(std::min(size - 1, 9U))) +
            ",pairing=" + one_of(random, Words{"adjacent", "adjacent", "split", "fold", "valve"}) +
            "," + table_options(random);
        const Setting setting = random_setting(random, size, format);
        hold_to_the_rules(setting, random, Kernels::all, 40);
        hold_to_the_rules(from_mid_event(setting, random), random, Kernels::all, 40);
    }
    for (int trial = 0; trial < 12; ++trial) {
        const std::string format = "swiss:pairing=valve,wins=3,losses=3,deciders=3";
        const Setting setting =
            random_setting(random, trial % 4 == 3 ? 32 : 16,
                           trial == 0 ? format : format + "," + table_options(random, false));
        hold_to_the_rules(setting, random, Kernels::all, 200);
        hold_to_the_rules(from_mid_event(setting, random), random);
    }
}

BOOST_AUTO_TEST_CASE(the_kernels_of_stages_join_up_as_the_stages_do) {
    Random random(4);
    constexpr auto football = ",points=3/1/0,tiebreaks=head-to-head/goal-difference/goals/seed";
    for (const auto& [format, size] : std::vector<std::pair<std::string, std::uint32_t>>{
             {std::string("round-robin:groups=8,advance=2") + football + "+knockout", 32},
             {std::string("round-robin:groups=4,advance=2") + football + "+knockout:reseed=yes",
              18},
             {std::string("round-robin:groups=3,advance=3") + football + "+double-elimination", 14},
             {"round-robin:groups=4,advance=2,tiebreaks=seed+round-robin:groups=2,advance=1,"
              "tiebreaks=goals/seed+knockout",
              16},
             {"swiss:pairing=valve,wins=3,losses=3,tiebreaks=buchholz/seed+knockout", 16},
             {"round-robin:advance=7,tiebreaks=wins/seed+swiss:rounds=3,tiebreaks=buchholz/seed",
              9}}) {
        for (int trial = 0; trial < 6; ++trial) {
            const Setting setting = random_setting(random, size, format);
            hold_to_the_rules(setting, random);
            hold_to_the_rules(from_mid_event(setting, random), random);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_kernels_keep_ratings_that_move_or_are_in_doubt_as_the_plain_path_does) {
    Random random(16);
    constexpr std::uint32_t size = 12;
    auto uncertainty = std::make_shared<Uncertainty>();
    uncertainty->rule = {.play = RatedPlay::goals, .rho = -0.2};
    for (std::size_t column = 0; column <= 2 * std::size_t{size}; ++column) {
        uncertainty->means.push_back(random.normal(0.3, 0.4));
        for (std::size_t row = column; row <= 2 * std::size_t{size}; ++row) {
            uncertainty->factor.push_back(random.normal(0, 0.06));
        }
    }
    auto margins = std::make_shared<Uncertainty>();
    margins->rule = {.play = RatedPlay::margin, .deviation = 4, .ties = 0.1, .base = 8};
    margins->stride = size + 1;
    for (std::size_t row = 0; row <= size; ++row) {
        margins->means.push_back(random.normal(0, 2));
        margins->factor.push_back(1);
    }
    std::string players;
    for (const std::string& line : split(trim(rated_players(size)), '\n')) {
        players +=
            line +
            (players.empty() ? ",rating_sd,host" : one_of(random, Words{",,0", ",80,1", ",30,0"})) +
            "\n";
    }
    const auto hold = [&](const Design& design) {
        Contest contest = design.contest();
        contest.uncertainty = contest.field->has_scores() ? uncertainty : nullptr;
        if (contest.field->container()->name() == "margin") {
            margins->rule.base = random.below(2) == 0 ? 8 : 110;
            contest.uncertainty = margins;
        }
        const Design rated(contest, design.lineup().draw.plugin(),
                           design.start().competition_pointer());
        BOOST_REQUIRE(rated.ratings() != nullptr);
        hold_to_the_rules(rated, random, Kernels::all, 24);
    };
    for (const char* container : {"elo:k=30,home=50,ties=0.3", "elo", "goals", "margin"}) {
        for (const char* format :
             {"knockout:best-of=1/3/5,reseed=yes", "double-elimination",
              "swiss:rounds=4,tiebreaks=goals/buchholz",
              "round-robin:legs=2,playoff=yes,advance=4,tiebreaks=head-to-head/away-goals+knockout",
              "round-robin:groups=3,advance=2,tiebreaks=wins/seed+knockout", "fixtures:rounds=4"}) {
            const Setting setting{players,   format, one_of(random, Words{"seeded", "random"}),
                                  container, "",     random.word()};
            hold(design_of(setting));
            hold(design_of(from_mid_event(setting, random)));
        }
        hold(design_of_file("version = 1\n[[stage]]\nname = 'cup'\nformat = 'knockout'\n"
                            "match = { legs = 2, home = 'seed', extra-time = true }\n"
                            "final = { venues = 'N', hosts = 'host', extra-time = true }",
                            field_of(container, players)));
        uncertainty->rule.rho = -uncertainty->rule.rho;
    }
}

BOOST_AUTO_TEST_CASE(a_stage_without_a_kernel_leaves_the_others_theirs) {
    Random random(6);
    Design design = design_of({rated_players(12), "swiss:bye=0.5,advance=4+knockout"});
    hold_to_the_rules(design, random, Kernels::some);
    design.tabulate(1U << 30U);
    BOOST_TEST((stages_with_kernels(design) == std::vector{false, true}));
}

BOOST_AUTO_TEST_CASE(every_pairing_system_has_a_kernel_at_any_size) {
    Random random(31);
    for (int trial = 0; trial < 60; ++trial) {
        const std::string pairing = one_of(random, Words{"split", "fold", "random", "dutch"});
        const std::string rounds = std::to_string(3 + random.below(trial % 3 == 0 ? 12 : 4));
        const Setting setting =
            random_setting(random, 16 + random.below(70),
                           fmt::format("swiss:pairing={},rounds={}", pairing, rounds));
        // The plain path pairs the rest of a round that has begun, if that takes lots.
        hold_to_the_rules(
            trial % 2 == 0 || pairing == "random" ? setting : from_mid_event(setting, random),
            random, Kernels::all, 17);
    }
    for (const std::uint32_t size : {150U, 1024U}) {
        Setting setting{rated_players(size), "swiss:rounds=5", "random", "elo:scale=9000,ties=0.3"};
        hold_to_the_rules(setting, random, Kernels::all, 3);
    }
}

BOOST_AUTO_TEST_CASE(a_swiss_by_wins_and_losses_has_a_kernel_whatever_its_groups) {
    Random random(32);
    for (int trial = 0; trial < 40; ++trial) {
        Setting setting = random_setting(
            random, 11 + random.below(30),
            "swiss:wins=3,losses=" + one_of(random, Words{"2", "3", "3,deciders=3"}) +
                ",pairing=" + one_of(random, Words{"split", "adjacent", "random", "valve"}));
        setting.container = trial % 5 == 0 ? "elo:k=30" : setting.container;
        hold_to_the_rules(setting, random, Kernels::all, 21);
    }
}

BOOST_AUTO_TEST_CASE(ordinary_jobs_stay_on_kernels_and_keep_to_the_rules) {
    Random random(33);
    int on_kernels = 0;
    constexpr int jobs = 100;
    for (int number = 0; number < jobs; ++number) {
        const OrdinaryJob job = ordinary_job(static_cast<std::uint64_t>(number));
        BOOST_TEST_INFO_SCOPE(job.text());
        const Design design = job.design();
        const bool stays = share_on_kernels(design, 32) > 0.8;
        on_kernels += stays ? 1 : 0;
        if (stays && job.size <= 64) {
            hold_to_the_rules(design, random, Kernels::some, 17);
        }
    }
    BOOST_TEST(on_kernels >= 0.85 * jobs);
}

BOOST_AUTO_TEST_CASE(the_kernels_go_on_from_withdrawals_forfeits_and_requested_byes) {
    Random random(7);
    for (int trial = 0; trial < 60; ++trial) {
        const std::string format = one_of(
            random, Words{"knockout", "double-elimination", "round-robin:" + table_options(random),
                          "swiss:rounds=5," + table_options(random),
                          "swiss:rounds=4,advance=4," + table_options(random) + "+round-robin",
                          "round-robin:groups=2,advance=2," + table_options(random) + "+knockout"});
        Setting setting = random_setting(random, 8 + random.below(6), format);
        setting.draw = "seeded";
        const Design fresh = design_of(setting);
        Machine machine = fresh.start();
        Stage& stage = machine.stage(0);
        for (std::uint32_t round = random.below(3); round > 0; --round) {
            const std::span next = stage.next_round(random);
            for (const Fixture& fixture : std::vector(next.begin(), next.end())) {
                const bool left_wins = random.coin();
                const Result played = fixture.result(higher_wins(left_wins ? 2 : 0, 1));
                const bool is_forfeit = random.below(5) == 0;
                Result result = walkover(fixture, is_forfeit && !left_wins, is_forfeit && left_wins)
                                    .value_or(played);
                result.outcome =
                    trial % 2 == 0 ? played.outcome : result.outcome;  // an awarded score
                stage.take(result);
            }
        }
        stage.take({.first = random.below(8),
                    .second = bye,
                    .kind = Result::Kind::requested_bye,
                    .points = 25});
        for (std::uint32_t count = random.below(4); count > 0; --count) {
            machine.withdraw(random.below(8));
        }
        hold_to_the_rules(Design(fresh.contest(), machine), random);
    }
}

BOOST_AUTO_TEST_CASE(a_container_that_only_plays_has_kernels_too) {
    Random random(15);
    std::string dice = "name,sides,seed\n";
    for (int die = 0; die < 21; ++die) {
        dice += "P" + std::to_string(die) + "," + std::to_string(2 + (die % 5)) + "," +
                std::to_string(die + 1) + "\n";
    }
    for (const char* format :
         {"knockout:third-place=yes", "double-elimination", "round-robin:legs=2", "swiss:rounds=4",
          "swiss:pairing=fold,advance=5+knockout", "stepladder", "fixtures:rounds=3"}) {
        hold_to_the_rules({dice, format, one_of(random, Words{"seeded", "random"}), "dice"}, random,
                          Kernels::some, 21);
    }
    const std::string neutral = "version = 1\n[[stage]]\nname = 'cup'\nformat = 'knockout'\n"
                                "match.venues = 'N'\nfinal = { venues = 'A', home = 'lot' }";
    hold_to_the_rules(design_of_file(neutral, field_of("dice", dice)), random);
}

BOOST_AUTO_TEST_CASE(brackets_with_no_table_of_all_pairs_count_what_the_plain_path_counts) {
    const auto hold = [](const Design& plain, std::uint64_t count) {
        Design called = plain;
        called.tabulate(1000);
        BOOST_REQUIRE(called.tables().asks_in_lanes);
        BOOST_TEST((counters_of(called, 5, count) == counters_of(plain, 5, count)),
                   plain.competition().spec);
    };
    const auto generated = [](const char* container, std::uint32_t size, bool regenerate) {
        return Contest{
            field_of_run(plugin_of(Kind::container, container), size, 3, 0), {}, 3, regenerate};
    };
    hold({generated("elo:ties=0.2", 2049, false), plugin_of(Kind::draw, "seeded"), "knockout"}, 7);
    hold({generated("elo", 2049, false), plugin_of(Kind::draw, "random"), "knockout:best-of=3"}, 4);
    for (const char* format : {"knockout", "double-elimination"}) {
        for (const char* draw : {"seeded", "random"}) {
            hold({generated("cards", 13, true), plugin_of(Kind::draw, draw), format}, 50);
        }
    }
}

BOOST_AUTO_TEST_CASE(random_competition_files_play_alike_in_kernels_from_any_point) {
    Random random = keyed_stream({12}, 0, Purpose::field);
    for (int trial = 0; trial < 40; ++trial) {
        const auto [text, players] = random_competition(random);
        BOOST_TEST_INFO_SCOPE(text);
        const FieldPointer field = field_of(
            one_of(random, Words{"elo:ties=0.3,home=80", "goals:home=1.4,base=4"}), players);
        const Design fresh = design_of_file(text, field);
        hold_to_the_rules(trial % 4 == 0 ? design_of_file(text, field, {}, "random") : fresh,
                          random, Kernels::some, 21);

        const Replay replay(fresh, 0);
        std::vector<Result> results;
        for (const Replay::Played& match : replay.matches) {
            if (match.second != bye) {
                results.push_back({match.first, match.second, match.outcome, true});
            }
        }
        results.resize(1 + random.below(static_cast<std::uint32_t>(results.size())));
        if (const Design later = design_of_file(text, field, results); !later.refits()) {
            hold_to_the_rules(later, random, Kernels::some, 21);
        }
    }
}
