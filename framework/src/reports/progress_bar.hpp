#pragma once

#include "parallel/share.hpp"

#include <chrono>
#include <string>

namespace tourney {

/// A bar on standard error, if that is a terminal and the work takes a while. It clears itself.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { clear(); }

    /// For a Workload. It must not outlive the bar.
    [[nodiscard]] Progress progress();

    /// A few words that follow the bar.
    void set_status(const std::string& status) { status_ = "; " + status; }

    [[nodiscard]] double seconds() const;
    void clear();

private:
    void draw(std::uint64_t done, std::uint64_t total);

    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    double next_draw_ = 0.3;
    // The first count that was seen; resumed work does not start at 0.
    std::uint64_t first_done_ = 0;
    double first_seen_ = 0;
    std::string status_;
    bool drawn_ = false;
};

}  // namespace tourney
