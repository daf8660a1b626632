#include "rules/fitting/lot_search.hpp"

#include <cmath>

namespace tourney {
namespace {

/// A search lists at most so many ways and positions.
constexpr std::size_t most_ways = 8192;
constexpr std::size_t most_positions = 1024;
/// It stops listing at once if one way suggests that there are more than this.
constexpr double hopeless_breadth = 1e10;

/// A partly shown draw counts as known if this many shuffles of it all leave the same matches.
constexpr std::size_t shuffles_compared = 64;
/// The sampler takes the greatest weight from this many samples.
constexpr std::size_t samples_weighed = 256;
constexpr int most_tries_in_a_run = 2'000'000;

/// More is better.
auto merit_of(const Fit& fit) {
    return std::tuple(!fit.misfit, fit.rows_taken().size(), fit.is_in_order);
}

/// What one try costs, in the units of `most_fitting_work`.
std::uint64_t work_of(const Offer& offer, std::size_t rows) {
    constexpr std::uint64_t overhead = 200;
    return overhead + rows + offer.way.machine.competition().entrants() + offer.fit.search_work;
}

class LotSearch {
public:
    LotSearch(Offer common, std::size_t rows, std::uint64_t most_work)
        : common_(std::move(common)), rows_(rows), most_work_(most_work) {}

    /// Nothing if every way came to a dead end.
    std::optional<Fit> run(const Lots& lots) && {
        if (common_.is_done()) {
            common_.judge();
            if (!common_.fit.misfit) {
                common_.fit.positions = positions_of(std::move(common_.way));
            }
            return std::move(common_.fit);
        }
        if (!list_ways(lots, false)) {
            if (const std::optional known = compare_shuffles(lots)) {
                best_.reset();
                work_ = 0;
                list_ways(*known, true);
            }
        } else if (work_ >= most_work_) {
            sample_ways(lots);
        }
        if (best_) {
            best_->search_work = work_;
        }
        return std::move(best_);
    }

private:
    /// Keeps the offer's fit if it is the best so far. Returns how it compares with the best.
    std::weak_ordering compare(Offer& offer) {
        offer.judge();
        const std::weak_ordering order =
            best_ ? merit_of(offer.fit) <=> merit_of(*best_) : std::weak_ordering::greater;
        if (order > 0) {
            best_ = offer.fit;
        }
        return order;
    }

    /// Goes through every way. Unless `keeps_shuffle` is set, it stops and returns false at a way
    /// that shuffles a partly shown draw.
    bool list_ways(const Lots& lots, bool keeps_shuffle) {
        PositionList list;
        std::size_t ways = 0;
        double weights = 0;
        Random random = lots[0];
        Chooser chooser;
        bool has_more = true;
        for (; has_more && work_ < most_work_ && ways < most_ways && list.size() <= most_positions;
             has_more = chooser.next()) {
            Offer offer = common_;
            Lots draws = lots;
            const bool is_whole = offer.go_on(chooser, draws);
            work_ += work_of(offer, rows_);
            if (offer.fit.shuffles_draw && !keeps_shuffle) {
                return false;
            }
            const std::weak_ordering order = is_whole ? compare(offer) : std::weak_ordering::less;
            if (order > 0) {
                list = {};
                ways = 0;
                weights = 0;
            }
            if (order < 0 || offer.fit.misfit) {
                continue;
            }
            // The fit reports one of the ways, which this picks in proportion to their weights.
            weights += std::exp(chooser.log_weight());
            if (fraction_from(random) * weights < std::exp(chooser.log_weight())) {
                best_ = std::move(offer.fit);
            }
            ways = chooser.breadth() > hopeless_breadth ? most_ways : ways + 1;
            list.add(std::move(offer.way), chooser.log_weight());
        }
        if (best_ && !best_->misfit) {
            best_->is_draw_open = has_more || list.size() > 1;
            best_->positions = has_more ? Positions() : std::move(list).finish();
        }
        return true;
    }

    /// A list that is cut short has tried only ways that begin alike. If none of them fits, a way
    /// from anywhere else still may, and then each run must sample its own.
    void sample_ways(Lots lots) {
        Random random = lots[0].split();
        while ((!best_ || best_->misfit) && work_ < most_work_ + (most_work_ / 8)) {
            Offer offer = common_;
            Chooser chooser(random);
            if (offer.go_on(chooser, lots)) {
                offer.fit.is_draw_open = true;
                compare(offer);
            }
            work_ += work_of(offer, rows_);
        }
    }

    /// Where the rows show a draw in part, they may still leave only one set of matches to play.
    /// If so, it returns lots that shuffle the draw in agreement with the rows.
    std::optional<Lots> compare_shuffles(Lots lots) {
        std::optional<Lots> known;
        std::vector<std::uint64_t> prospects;
        std::size_t agreed = 0;
        Random random = lots[0].split();
        while (work_ < most_work_ && agreed < shuffles_compared) {
            Offer offer = common_;
            const Lots before = lots;
            Chooser chooser(random);
            const bool is_whole = offer.go_on(chooser, lots);
            work_ += work_of(offer, rows_);
            const std::weak_ordering order = is_whole ? compare(offer) : std::weak_ordering::less;
            if (order < 0 || offer.fit.misfit) {
                continue;
            }
            if (order > 0 || agreed == 0) {
                known = before;
                prospects = prospects_of(offer.way.machine);
                agreed = 0;
            }
            ++agreed;
            // The order of shuffled groups decides who meets whom in a stage that has no rows yet.
            if (prospects != prospects_of(offer.way.machine) ||
                offer.fit.history.stages.back().placing.places.empty()) {
                best_.value().is_draw_open = true;
                known.reset();
            }
        }
        return known;
    }

    Offer common_;
    std::size_t rows_;
    std::uint64_t most_work_;
    std::uint64_t work_ = 0;
    std::optional<Fit> best_;
};

/// The options to try in turn. If no way fits, the rows may be out of order. Or the organiser has
/// counted the opponents' figures in another way, has used another table for an assignment, or has
/// cancelled a match.
std::vector<FitOptions> options_to_try(const Competition& competition, FitOptions given) {
    given.trusts_order = true;
    given.opponents = OpponentsTieBreaks::count;
    given.ignores_tables = false;
    given.cancels_unlisted = false;
    std::vector all{given};
    if (competition.stages.size() > 1) {
        all.emplace_back(given).trusts_order = false;
    }
    if (std::any_of(competition.stages.begin(), competition.stages.end() - 1, [](const auto& node) {
            return node.rules->table != nullptr &&
                   std::ranges::any_of(node.rules->table->tiebreaks, &TieBreak::goes_by_opponents);
        })) {
        all.emplace_back(given).opponents = OpponentsTieBreaks::left_to_lot;
    }
    if (std::ranges::any_of(competition.stages,
                            [](const auto& node) { return !node.entry.lookups.empty(); })) {
        all.emplace_back(given).ignores_tables = true;
    }
    if (competition.stages.size() > 1 && competition.rules(0).takes_any_match) {
        all.emplace_back(given).cancels_unlisted = true;
    }
    return all;
}

/// Whether the rows show the whole opening round of the first later stage that has any. One
/// mistyped row could not do that, so only then do the rows outweigh a rule.
bool shows_whole_round(const Fit& fit, const Competition& competition) {
    for (std::size_t index = 1; index < fit.rows.size(); ++index) {
        const StageHistory& stage = fit.history.stages[index];
        if (stage.results.empty()) {
            continue;
        }
        std::set<Entrant> named;
        for (const Result& result : stage.results) {
            for_each_entrant(result, [&](Entrant entrant) { named.insert(entrant); });
        }
        const std::size_t openers = competition.stages[index].entry.openers.size();
        return named.size() >= (openers > 0 ? 2 * openers : competition.stages[index].entrants);
    }
    return false;
}

}  // namespace

Fit search_lots(const Machine& start, std::span<const Result> rows, const FitOptions& given,
                const Lots& lots) {
    std::optional<Fit> best;
    bool has_lots = true;
    for (const FitOptions& options : options_to_try(start.competition(), given)) {
        if ((best && !best->misfit) || (!options.trusts_order && !has_lots)) {
            continue;
        }
        Offer common(start, rows, options);
        common.go_on_while_certain();
        has_lots = !common.is_done();
        std::optional fit = LotSearch(std::move(common), rows.size(),
                                      most_fitting_work / (options.trusts_order ? 2 : 8))
                                .run(lots);
        const bool bends_rule = options.ignores_tables || options.cancels_unlisted ||
                                options.opponents != OpponentsTieBreaks::count;
        if (fit && (bends_rule ? !fit->misfit && shows_whole_round(*fit, start.competition())
                               : !best || merit_of(*fit) > merit_of(*best))) {
            best = std::move(fit);
        }
    }
    if (!best) {
        best = Offer(start, rows, given).fit;
        best->misfit = {rows.size() - 1, "the lots leave no way for {0} and {1} to meet"};
    }
    return std::move(*best);
}

LotSampler::LotSampler(const Machine& start, const Fit& fit)
    : rows_(fit.rows_as_read), common_(start, rows_, fit.options), is_in_order_(fit.is_in_order) {
    common_.go_on_while_certain();
    if (start.stage_count() == 1) {
        return;
    }
    Lots draws;
    fill_lots(draws, start.competition(), {}, 0);
    Random random;
    std::vector<double> log_weights;
    double tries = 0;
    for (std::uint64_t work = 0; work < most_fitting_work && log_weights.size() < samples_weighed;
         ++tries) {
        Offer offer = common_;
        Chooser chooser(random);
        if (agrees(offer, chooser, draws)) {
            log_weights.push_back(chooser.log_weight());
        }
        work += work_of(offer, rows_.size());
    }
    tries_.reset();
    if (!log_weights.empty()) {
        most_log_weight_ = std::ranges::max(log_weights);
        double kept = 0;
        for (const double log_weight : log_weights) {
            kept += std::exp(log_weight - most_log_weight_);
        }
        tries_ = tries / kept;
    }
}

bool LotSampler::agrees(Offer& offer, Chooser& chooser, Lots& draws) const {
    if (!offer.go_on(chooser, draws)) {
        return false;
    }
    offer.judge();
    return !offer.fit.misfit && (offer.fit.is_in_order || !is_in_order_);
}

Position LotSampler::common_position() const {
    Way way = common_.way;
    way.finish_closed_stages();
    return {std::move(way.machine), 1, {{1, std::move(way.finishes)}}};
}

bool LotSampler::set_up(Machine& machine, bool has_own_draw, Lots& draws, Random& random) const {
    for (int tries = 0; tries < most_tries_in_a_run; ++tries) {
        Offer offer = has_own_draw ? Offer(machine, rows_, common_.fit.options) : common_;
        Chooser chooser(random);
        if (agrees(offer, chooser, draws) &&
            fraction_from(random) < std::exp(chooser.log_weight() - most_log_weight_)) {
            offer.way.draw_finishes(random);
            machine = std::move(offer.way.machine);
            return true;
        }
    }
    return false;
}

}  // namespace tourney
