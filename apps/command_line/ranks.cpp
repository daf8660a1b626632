#include "command_line/ranks.hpp"

#include "command_line/interruption.hpp"
#include "command_line/program.hpp"
#include "commands/table.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "loader/library.hpp"
#include "parallel/follower.hpp"
#include "parallel/leader.hpp"

#include <tourney/sdk/input.hpp>

#include <cstdlib>
#include <iostream>

namespace tourney {
namespace {

MpiRole current;

bool is_turned_off() {
    const char* variable = std::getenv("TOURNEY_MPI");
    const std::string value = variable != nullptr ? variable : "";
    if (!value.empty() && value != "on" && value != "off") {
        throw BadInput("TOURNEY_MPI must be on or off, not " + quote(value));
    }
    return value == "off";
}

std::chrono::seconds chosen_patience() {
    const char* variable = std::getenv("TOURNEY_MPI_WAIT");
    return std::chrono::seconds(
        variable != nullptr ? parse_count("TOURNEY_MPI_WAIT", variable, 1, 86'400) : 120);
}

void follow(Follower& follower, const std::function<void()>& help) {
    if (!follower.await_briefing()) {
        return;
    }
    std::cout.setstate(std::ios::badbit);
    std::cerr.setstate(std::ios::badbit);
    try {
        help();
        refuse_other_job("it has no runs to share");
    } catch (const Dismissed&) {
        return;
    } catch (const HelpGiven&) {
        follower.give_up(RankReply::Fault::bad_input, "it was asked for --help");
    } catch (const std::exception& error) {
        follower.give_up(
            is_bad_input(error) ? RankReply::Fault::bad_input : RankReply::Fault::other,
            message_of(error));
    }
}

}  // namespace

const MpiRole& mpi_role() {
    return current;
}

int take_role(Words words, const std::function<int()>& work, const std::function<void()>& help) {
    const std::optional launch = find_launch();
    current.launched = launch.has_value();
    if (!launch || launch->size == 1U || is_turned_off()) {
        return work();
    }
    // MPI is not even started for a command that shares no work.
    const commands::Command* command = words.empty() ? nullptr : commands::find_command(words[0]);
    if (command == nullptr || command->work != commands::Work::mpi_job) {
        return launch->rank == 0 ? work() : 0;
    }
    const MpiWorld world(*launch, install_prefix(), chosen_patience());
    current.ranks.neighbours = world.neighbours();
    if (world.rank() == 0) {
        Leader leader(world);
        current.ranks.leader = &leader;
        const int status = work();
        current.ranks.leader = nullptr;
        return status;
    }
    Follower follower(world, Interruption::signal);
    current.ranks.follower = &follower;
    try {
        follow(follower, help);
    } catch (const std::exception& error) {
        // Rank 0 is not listening: this rank could not even take the briefing in.
        std::cerr.clear();
        std::cerr << "rank " << world.rank() << ": " << with_flags(message_of(error)) << '\n';
        world.abort(1);
    }
    current.ranks.follower = nullptr;
    return 0;  // the launcher takes the job's status from the rank that has one
}

}  // namespace tourney
