/// Results as short lines of text, so that a test can state a whole reading at once.
#pragma once

#include "support/checks.hpp"
#include "tables/results/results.hpp"

namespace tourney::test {

struct Reading {
    Results results;
    std::vector<std::string> names;  // in the order in which they appear

    /// In order of play, parted by " | ": "A>B 2-1", "A=B 1-1", "A<B forfeit", "A v B", "A bye 50".
    /// A heat is "final (sprint): A1=9+100 B2=7 C-DNF", with places, scores and bonuses.
    [[nodiscard]] std::string text() const;
};

/// The files are called a.csv, b.csv and so on. Every name but "bye" is an entrant.
Reading read_files(const std::vector<std::string>& files, const TableOptions& options = {});

inline std::string played(const std::string& file, const TableOptions& options = {}) {
    return read_files({file}, options).text();
}

/// Whether the file is read, and then refused by a job that asks the question.
Verdict leaves_open(const std::string& file, Question question, std::string_view message);

inline bool leaves_nothing_open(const std::string& file) {
    return read_files({file}).results.open_questions.empty();
}

inline Verdict refuses_results(const std::string& file, std::string_view message) {
    return refuses([&] { played(file); }, message);
}

}  // namespace tourney::test
