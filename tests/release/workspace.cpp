#include "release/workspace.hpp"

#include "release/agreement.hpp"
#include "release/recording.hpp"
#include "support/server.hpp"

#include <sqlite3.h>

#include <algorithm>
#include <filesystem>

namespace tourney::test {
namespace {

/// A step's sample is this many times smaller than the recorded one.
constexpr std::uint64_t sample_ratio = 50;

void run_sqlite(const std::string& file, const std::string& statements) {
    sqlite3* database = nullptr;
    sqlite3_open(file.c_str(), &database);
    const int status = sqlite3_exec(database, statements.c_str(), nullptr, nullptr, nullptr);
    const std::string message = sqlite3_errmsg(database);
    sqlite3_close(database);
    BOOST_REQUIRE_MESSAGE(status == SQLITE_OK, message);
}

Json sorted_by_id(Json rows) {
    std::sort(rows.begin(), rows.end(),
              [](const Json& one, const Json& other) { return one.at("id") < other.at("id"); });
    return rows;
}

}  // namespace

Workspace::Workspace() {
    std::filesystem::copy(source_file("tests/release/inputs"), scratch_.folder());
}

void Workspace::restore_events() {
    const std::string statements = read_file(recorded_file("events.sql"));
    if (Server* server = Server::get()) {
        database_ = server->new_database();
        server->run_sql(database_, statements);
    } else {
        run_sqlite(scratch_.folder() + "/" + database_, statements);
    }
}

void Workspace::restore_checkpoint(const std::string& name) const {
    scratch_.write(name, read_file(recorded_file("checkpoints/" + name)));
}

Ran Workspace::run(const std::string& arguments) const {
    Ran ran = shell("cd " + word(scratch_.folder()) + " && TOURNEY_DB=" + word(database_) +
                    " tourney " + arguments);
    BOOST_REQUIRE_MESSAGE(ran.status == 0, "tourney " << arguments << " ended with " << ran.status
                                                      << ": " << ran.errors);
    return ran;
}

Json Workspace::answer(const std::string& arguments) const {
    return Json::parse(run(arguments + " --output json").output);
}

Json Workspace::exported(const std::string& event) const {
    run("event export " + event + ".json --event " + event);
    return Json::parse(read_file(scratch_.folder() + "/" + event + ".json"));
}

void Workspace::replay(const Json& step) const {
    if (step.contains("export")) {
        BOOST_TEST(same_answer(exported(step["export"]), step.at("same")));
        return;
    }
    const std::string arguments = step.at("run");
    BOOST_TEST_INFO_SCOPE("tourney " << arguments);
    if (step.contains("sampled")) {
        const std::uint64_t runs = step.at("runs");
        const Json sample = answer(arguments + " --method sample --seed 1 --runs " +
                                   std::to_string(runs / sample_ratio));
        BOOST_TEST(same_estimates(sample, step["sampled"], runs));
    } else if (step.contains("same")) {
        Json given = answer(arguments);
        if (step["same"].contains("by_id")) {
            given["by_id"] = sorted_by_id(given.at("standings"));
        }
        BOOST_TEST(same_answer(given, step["same"]));
    } else {
        run(arguments);
    }
}

}  // namespace tourney::test
