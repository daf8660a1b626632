#include <tourney/api.hpp>

#include <iostream>

namespace {

void read_a_forecast() {
    const auto odds = tourney::simulate({
        .players = {{"name", "rating"}, {"Ada", 1900}, {"Bram", 1700}, {"Cleo", 1500}},
        .format = "round-robin",
        .results = {{"winner", "loser"}, {"Cleo", "Ada"}},
        .method = tourney::Method::sample,
        .runs = 100'000,
        .seed = 1,
    });
    for (const auto& entrant : odds) {
        std::cout << entrant.name << ' ' << entrant.win << '\n';
    }
    std::cout << "Ada, at least " << odds.at("Ada").win_interval.low << '\n';
    std::cout << odds["mean_matches"] << " matches\n";
}

void stop_a_long_job() {
    std::stop_source stop;
    const auto watch = [&](std::uint64_t done, std::uint64_t /*total*/) {
        if (done >= 1'000'000) {
            stop.request_stop();  // any thread may do this
        }
    };
    const auto odds =
        tourney::simulate({.entrants = 16, .format = "swiss", .runs = 1'000'000'000'000},
                          {.on_progress = watch, .stop = stop.get_token()});
    std::cout << (odds.is_partial() ? "stopped" : "finished") << '\n';
}

void run_an_event() {
    const tourney::Event club("club.db");
    club.create({.format = "swiss:rounds=1"});
    club.add("Ada", {.rating = 1900});
    club.add("Bram");
    std::cout << club.pair();
    club.report("Ada", "Bram", {.score = "2-1"});
    std::cout << club.standings()[0].name << " leads\n";
}

}  // namespace

int main() try {
    read_a_forecast();
    stop_a_long_job();
    run_an_event();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
