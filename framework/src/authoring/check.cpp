#include "authoring/checks.hpp"
#include "authoring/trial_entries.hpp"
#include "core/text.hpp"
#include "loader/child.hpp"
#include "loader/plugin_field.hpp"

#include <fmt/format.h>

#include <cmath>
#include <future>

namespace tourney {
namespace {

constexpr char skip_mark = '\x01';

using Status = CheckResult::Status;

CheckResult run_check(const std::string& name, const CheckJob& job,
                      const std::function<std::string()>& work) {
    const auto [end, text] = run_in_child(work, job.limit);
    if (end != ChildReport::End::returned) {
        return {name, Status::failed, without_file(text, job.file)};
    }
    return text.starts_with(skip_mark) ? CheckResult{name, Status::skipped, text.substr(1)}
                                       : CheckResult{name, Status::passed, text};
}

std::string check_boundary(const CheckJob& job) {
    const tourney_plugin& table = load_library(job.file);
    return fmt::format("version {}, with tables of {} and {} bytes", table.major, table.size,
                       table.draw != nullptr ? table.draw->size : table.container->size);
}

std::vector<std::string> extreme_values(const Option& option) {
    switch (option.type) {
        case TOURNEY_OPTION_FLAG:
            return {"yes", "no"};
        case TOURNEY_OPTION_CHOICE:
            return split(option.choices, '/');
        case TOURNEY_OPTION_TEXT:
            return {"", "?nonsense?"};
        default:
            return {to_text(option.minimum), to_text(option.maximum)};
    }
}

}  // namespace

std::string skip(const std::string& why) {
    return skip_mark + why;
}

void expect(bool holds, const std::string& otherwise) {
    if (!holds) {
        throw std::runtime_error(otherwise);
    }
}

std::string TimeBudget::rate(std::uint64_t count, const std::string& things) const {
    const double rate = static_cast<double>(count) / seconds();
    const double step = std::pow(10.0, std::floor(std::log10(rate)) - 1);
    const std::string number =
        rate < 10
            ? fmt::format("{:.2g}", rate)
            : with_commas(static_cast<std::uint64_t>(std::llround(std::round(rate / step) * step)));
    return fmt::format("{} {} per second", number, things);
}

bool holds_on_threads(const std::function<bool()>& test) {
    std::array<std::future<bool>, 4> threads;
    for (std::future<bool>& thread : threads) {
        thread = std::async(std::launch::async, test);
    }
    return std::ranges::all_of(threads, [](std::future<bool>& thread) { return thread.get(); });
}

std::string check_on_threads(const CheckJob& job, int passes, const std::function<bool()>& agrees) {
    const TimeBudget budget(job);
    const auto always_agrees = [&] {
        bool same = true;
        for (int pass = 0; same && pass < passes && (pass == 0 || !budget.is_spent()); ++pass) {
            same = agrees();
        }
        return same;
    };
    expect(holds_on_threads(always_agrees),
           "threads that ran at once changed each other's results; share nothing that changes");
    return "four threads at once agree with one";
}

bool is_refused(const std::function<void()>& work) {
    try {
        work();
        return false;
    } catch (const BadInput&) {
        return true;
    }
}

std::string try_options(const CheckJob& job, const Plugin& plugin,
                        const std::function<void(const PluginPointer&)>& use) {
    std::size_t tried = 0;
    std::size_t refused = 0;
    for (const Option& option : plugin.options()) {
        const auto with = [&](const std::string& value) {
            Spec spec = job.spec;
            std::erase_if(spec.settings,
                          [&](const auto& setting) { return setting.first == fold(option.name); });
            spec.settings.emplace_back(fold(option.name), value);
            return std::make_shared<const Plugin>(job.file, spec);
        };
        expect(!is_refused([&] { with(describe_default(option)); }),
               fmt::format("the default of {} is not {}", option.name, describe_type(option)));
        for (const std::string& value : extreme_values(option)) {
            ++tried;
            refused += is_refused([&] { use(with(value)); }) ? 1U : 0U;
        }
    }
    return tried == 0
               ? skip("it has no options")
               : fmt::format("of {} at the edges, it refused {}", counted(tried, "value"), refused);
}

std::vector<CheckResult> check_plugin(const CheckJob& job) {
    std::vector results{run_check("boundary", job, [&] { return check_boundary(job); })};
    if (results[0].status == Status::failed) {
        return results;
    }
    // The library loaded safely in a child, so it may be loaded here. Its functions still run only
    // in children.
    const auto plugin = std::make_shared<const Plugin>(job.file, job.spec);
    results.push_back(run_check(
        "members found", job, [&] { return fmt::to_string(fmt::join(plugin->members(), ", ")); }));
    CheckJob with_roster = job;
    if (!job.players.empty()) {
        with_roster.roster = plugin->kind() == Kind::draw
                                 ? read_for_draw(job, *plugin)
                                 : read_roster(job.players, *plugin, job.table_options);
    }
    for (const Check& check : plugin->kind() == Kind::draw ? draw_checks() : container_checks()) {
        const bool can_run = results.size() < 3 || results[2].status != Status::failed;
        results.push_back(can_run ? run_check(check.name, with_roster,
                                              [&] { return check.run(with_roster, plugin); })
                                  : CheckResult{check.name, Status::skipped,
                                                "it needs '" + results[2].name + "' to pass"});
    }
    return results;
}

}  // namespace tourney
