#include "reports/progress_bar.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cmath>
#include <iostream>

namespace tourney {
namespace {

constexpr auto wipe_line = "\r\x1b[K";

std::string duration(double seconds) {
    if (seconds < 100) {
        return fmt::format("{:.0f} s", std::ceil(seconds));
    }
    return seconds < 6000 ? fmt::format("{:.0f} min", seconds / 60)
                          : fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace

Progress ProgressBar::progress() {
    if (isatty(STDERR_FILENO) == 0) {
        return {};
    }
    return [this](std::uint64_t done, std::uint64_t total) { draw(done, total); };
}

double ProgressBar::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void ProgressBar::clear() {
    if (drawn_) {
        std::cerr << wipe_line << std::flush;
    }
    drawn_ = false;
}

void ProgressBar::draw(std::uint64_t done, std::uint64_t total) {
    const double now = seconds();
    if (first_done_ == 0) {
        first_done_ = done;
        first_seen_ = now;
    }
    if (now < next_draw_ || done == first_done_) {
        return;
    }
    next_draw_ = now + 0.1;
    drawn_ = true;
    constexpr std::size_t width = 30;
    const double share = static_cast<double>(done) / static_cast<double>(total);
    const double each = (now - first_seen_) / static_cast<double>(done - first_done_);
    const std::string filled(static_cast<std::size_t>(share * width), '#');
    std::cerr << fmt::format("{}[{:.<{}}] {:3.0f}%  {} left{}", wipe_line, filled, width,
                             std::floor(100 * share),
                             duration(each * static_cast<double>(total - done)), status_)
              << std::flush;
}

}  // namespace tourney
