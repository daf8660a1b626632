#include "ratings/forecasts/history.hpp"

#include "core/text.hpp"

#include <tourney/sdk/random.hpp>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace tourney {
namespace {

/// A played match or a fixture, with where it comes from.
struct HistoryRow {
    PastMatch match;
    std::size_t part;
    std::uint32_t file;
    bool is_played;
    std::int32_t date;
};

/// `numbers` are those of the history, by the row's entrants. A heat to come gets no sides.
void set_sides(const Result& row, std::span<const Entrant> numbers, PastMatch& match) {
    if (!row.heat) {
        match.first = numbers[row.first];
        match.second = numbers[row.second];
    } else if (row.is_decided()) {
        HeatOrder order(*row.heat);
        for (Entrant& entrant : order.entrants) {
            entrant = numbers[entrant];
        }
        match.first = order.entrants[0];
        match.second = order.entrants[1];
        match.heat = std::make_shared<const HeatOrder>(std::move(order));
    }
}

class HistoryJoiner {
public:
    explicit HistoryJoiner(std::span<const HistoryPart> parts) : parts_(parts) {
        for (std::size_t part = parts.size(); part-- > 0;) {
            add(part);
        }
        history_.field_size = static_cast<std::uint32_t>(parts.back().results.names.size());
    }

    MatchHistory join() && {
        const bool is_dated = std::ranges::none_of(rows_, [](const HistoryRow& row) {
            return row.is_played && row.match.when.day == no_date;
        });
        std::ranges::stable_sort(rows_, {}, [&](const HistoryRow& row) {
            const std::int32_t day = row.match.when.day;
            return std::tuple(!row.is_played, is_dated && row.is_played ? 0 : row.part,
                              day == no_date, day);
        });
        number_seasons(is_dated);
        bool has_last_part = false;
        for (const HistoryRow& row : rows_) {
            const bool is_last_part = row.part + 1 == parts_.size();
            has_last_part = has_last_part || is_last_part;
            history_.season = row.match.when.season;
            if (row.is_played) {
                history_.matches.push_back(row.match);
                history_.earlier_matches += is_last_part ? 0 : 1;
            } else {
                history_.fixtures.push_back({row.match, row.date});
            }
        }
        if (std::ranges::any_of(history_.matches, is_heat)) {
            check_pairs_in_heats(pairs_in(history_.matches));
        }
        history_.season += has_last_part ? 0 : 1;
        for (std::span<PastMatch> rest = history_.matches; !rest.empty();) {
            const std::size_t count = first_occasion(rest).size();
            mix(rest.first(count));
            rest = rest.subspan(count);
        }
        return std::move(history_);
    }

private:
    Entrant number_of(const std::string& name) {
        const auto [known, is_new] =
            numbers_.try_emplace(fold(name), static_cast<Entrant>(history_.names.size()));
        if (is_new) {
            history_.names.push_back(name);
            keys_.push_back(known->first);
        }
        return known->second;
    }

    /// A row without a date takes that of the row before it. Dates that could be read in two ways
    /// are not used.
    void add(std::size_t part) {
        const Results& results = parts_[part].results;
        std::vector<Entrant> numbers;
        numbers.reserve(results.names.size());
        for (const std::string& name : results.names) {
            numbers.push_back(number_of(name));
        }
        history_.is_chess = history_.is_chess || results.has_colours;
        const std::vector rows = in_order_of_play(results);
        const bool has_days = !results.open_questions.contains(Question::days);
        const auto dated = std::ranges::find_if(
            rows, [](const Result& row) { return row.is_decided() && row.date != no_date; });
        std::int32_t day = has_days && dated != rows.end() ? dated->date : no_date;
        // A fixture of a season that is over will never be played.
        const bool is_over =
            parts_[part].is_background || std::ranges::any_of(rows_, &HistoryRow::is_played);
        for (const Result& row : rows) {
            const bool is_fixture = row.kind == Result::Kind::fixture;
            if (is_fixture ? is_over : !shows_strength(row)) {
                continue;
            }
            const std::int32_t date = has_days ? row.date : no_date;
            day = date != no_date && !is_fixture ? date : day;
            PastMatch match = past_match_of(row, results);
            set_sides(row, numbers, match);
            match.when.day = is_fixture ? date : day;
            match.is_background = parts_[part].is_background;
            if (is_fixture || date == no_date || owns(match, part)) {
                rows_.push_back({match, part, row.file, !is_fixture, date});
            }
        }
    }

    /// Whether no later part has a match of these two on this day.
    bool owns(const PastMatch& match, std::size_t part) {
        const auto [one, other] = std::minmax(match.first, match.second);
        return parts_.size() == 1 ||
               owners_.try_emplace({match.when.day, one, other}, part).first->second == part;
    }

    /// A season begins with each season that the results name. It also begins with a new file or
    /// season after a pause of three weeks, and in a file that names none, after 75 days.
    void number_seasons(bool is_dated) {
        std::set<std::pair<std::size_t, std::uint32_t>> files;
        std::set<std::size_t> parts;
        std::int32_t last = no_date;
        std::uint32_t season = 0;
        bool has_own_season = false;  // the current one has a row that is no background
        for (HistoryRow& row : rows_) {
            const HistoryPart& part = parts_[row.part];
            const std::int32_t day = row.match.when.day;
            const bool is_new_part = parts.insert(row.part).second;
            const bool is_new_file = files.emplace(row.part, row.file).second;
            const std::int32_t pause = day == no_date || last == no_date ? 0 : day - last;
            const bool is_by_part = !is_dated || day == no_date ||
                                    (part.is_named_season && !part.is_background && has_own_season);
            const bool begins = (is_new_part && is_by_part) || (is_new_file && pause >= 21) ||
                                (!part.is_named_season && pause >= 75);
            if (begins && &row != rows_.data()) {
                ++season;
                has_own_season = false;
            }
            has_own_season = has_own_season || !part.is_background;
            row.match.when.season = season;
            last = std::max(last, day);
        }
    }

    /// Sorts the matches of one occasion, so that the order of their rows is lost. Then it shuffles
    /// them, since a run of equal results would mislead a fit that takes them one at a time.
    void mix(std::span<PastMatch> matches) const {
        const auto key = [&](const PastMatch& match) {
            return std::tie(keys_[match.first], keys_[match.second], match.at_home, match.winner,
                            match.score);
        };
        std::ranges::stable_sort(matches, [&](const PastMatch& one, const PastMatch& other) {
            return key(one) < key(other);
        });
        Random random(matches.size());
        for (std::size_t left = matches.size(); left > 1; --left) {
            std::swap(matches[left - 1], matches[random.below(static_cast<std::uint32_t>(left))]);
        }
    }

    std::span<const HistoryPart> parts_;
    MatchHistory history_;
    std::unordered_map<std::string, Entrant> numbers_;
    std::vector<std::string> keys_;  // the folded names
    std::map<std::tuple<std::int32_t, Entrant, Entrant>, std::size_t> owners_;
    std::vector<HistoryRow> rows_;
};

}  // namespace

MatchHistory join_history(std::span<const HistoryPart> parts) {
    return HistoryJoiner(parts).join();
}

}  // namespace tourney
