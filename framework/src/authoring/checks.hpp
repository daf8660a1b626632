/// What the checks of containers and of draws share.
#pragma once

#include "authoring/check.hpp"

#include <tourney/sdk/field.hpp>

#include <algorithm>
#include <functional>

namespace tourney {

/// It returns what it found, or `skip` of why it does not apply, and throws if the plugin fails.
struct Check {
    std::string name;
    std::function<std::string(const CheckJob&, const PluginPointer&)> run;
};

std::string skip(const std::string& why);

/// Throws unless it holds.
void expect(bool holds, const std::string& otherwise);

/// A check stops taking on work once a small part of its time is gone, so that only a plugin that
/// hangs, and not one that is slow, meets the limit.
class Allowance {
public:
    explicit Allowance(const CheckJob& job)
        : length_(std::chrono::duration<double>(job.limit).count() / 40) {}

    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }
    [[nodiscard]] bool is_spent() const { return seconds() > length_; }

    /// "1,200,000 matches per second"
    [[nodiscard]] std::string rate(std::uint64_t count, const std::string& things) const;

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    double length_;
};

/// Whether it holds on each of four threads that run at once.
bool holds_on_threads(const std::function<bool()>& test);

/// Each of four threads repeats the test, at most `passes` times. Throws if it ever fails.
std::string check_on_threads(const CheckJob& job, int passes, const std::function<bool()>& agrees);

/// Whether the work throws BadInput. A fault of the plugin goes through.
bool is_refused(const std::function<void()>& work);

/// Hands `use` the plugin with each option at each of its edges. It may refuse them, but not fail.
std::string try_options(const CheckJob& job, const Plugin& plugin,
                        const std::function<void(const PluginPointer&)>& use);

std::vector<Check> container_checks();
std::vector<Check> draw_checks();

}  // namespace tourney
