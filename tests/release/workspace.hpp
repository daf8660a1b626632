#pragma once

#include "support/json.hpp"

namespace tourney::test {

/// A folder with the input tables and a database, in which recorded commands run as they stand.
class Workspace {
public:
    Workspace();

    /// Fills the database with the release's events. It is PostgreSQL if the test has a server.
    void restore_events();

    void restore_checkpoint(const std::string& name) const;

    /// Runs `tourney`. Any other status than 0 fails the test.
    Ran run(const std::string& arguments) const;  // NOLINT(*-nodiscard)

    [[nodiscard]] Json answer(const std::string& arguments) const;

    /// Takes a recorded step, and checks the answer as the step says: `same` or `sampled`.
    void replay(const Json& step) const;

private:
    [[nodiscard]] Json exported(const std::string& event) const;

    Scratch scratch_;
    std::string database_ = "tourney.db";
};

}  // namespace tourney::test
