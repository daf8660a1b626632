#include "tables/results/misspelt_names.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>

namespace tourney {
namespace {

/// A name without its case, accents and punctuation. A sign at its end, as in A- or C++, stays.
struct PlainName {
    std::vector<std::string> words{""};  // of letters
    std::string numbers;                 // Town 01 is never a slip for Town 02
    std::string joined;                  // the letters and the digits, in their order

    explicit PlainName(std::string_view name) {
        for (const char c : alphabet_key(name)) {
            const bool is_digit = c >= '0' && c <= '9';
            const bool parts = c == ' ' || c == ',' || c == '_' || (c == '-' && !name.ends_with(c));
            const bool is_letter = !is_digit && !parts && c != '.' && c != '\'' && c != '*';
            if (is_digit || (!numbers.empty() && numbers.back() != ' ')) {
                numbers += is_digit ? c : ' ';
            }
            if (is_letter) {
                words.back() += c;
            } else if ((is_digit || parts) && !words.back().empty()) {
                words.emplace_back();
            }
            joined.append(is_letter || is_digit ? 1 : 0, c);
        }
        numbers.resize(trim(numbers).size());
    }

    [[nodiscard]] std::string letters() const {
        return std::accumulate(words.begin(), words.end(), std::string());
    }
};

/// Returns the name's letters, and the variants that one slip would give. Two names that share a
/// variant differ by a letter that is missing, added, changed or swapped, by an "FC", or by the
/// order of their words. "Birch" and "Birtch" share "birch", for example. Short words get no
/// variants, since Team A and Team B, or Iran and Iraq, are different names.
std::vector<std::string> slips_of(PlainName name) {
    constexpr std::size_t longest = 100;
    std::erase_if(name.words, [](const std::string& word) {
        return word == "fc" || word == "afc" || word == "cf" || word == "sc";
    });
    const std::string whole = name.letters();
    std::vector<std::string> slips{whole};
    std::size_t start = 0;
    for (const std::string& word : name.words) {
        std::vector<std::string_view> letters;
        for (std::string_view rest = word; !rest.empty() && whole.size() <= longest;) {
            letters.push_back(take_character(rest));
        }
        for (std::size_t index = 0; letters.size() >= 4 && index < letters.size(); ++index) {
            const std::size_t at =
                start + static_cast<std::size_t>(letters[index].data() - word.data());
            std::string slip = std::string(whole).erase(at, letters[index].size());
            if (whole.size() > word.size() || letters.size() > 4) {
                slips.push_back(std::move(slip));
            } else if (index + 1 < letters.size()) {
                slips.push_back(slip.insert(at + letters[index + 1].size(), letters[index]));
            }
        }
        start += word.size();
    }
    std::ranges::sort(name.words);
    slips.push_back(name.letters());
    return slips;
}

/// Two words are alike if they have the same first letter, and two thirds of the shorter one's
/// letters appear in the other in the same order.
bool are_like_words(std::string_view one, std::string_view other) {
    constexpr std::size_t longest = 40;
    one = one.substr(0, longest);
    other = other.substr(0, longest);
    return one.substr(0, 1) == other.substr(0, 1) &&
           3 * common_letters(one, other) >= 2 * std::min(one.size(), other.size());
}

/// Man Utd is like Man United, Luton like Luton Town, and Ahs like Ash.
bool are_loosely_alike(const PlainName& one, const PlainName& other) {
    const auto [mine, theirs] = std::ranges::mismatch(one.words, other.words, are_like_words);
    return one.numbers == other.numbers && !one.words[0].empty() &&
           (mine == one.words.end() || theirs == other.words.end());
}

class MisspeltNames {
public:
    MisspeltNames(std::span<const ResultRow> rows, const ResultNames& names, const Results& results)
        : names_(&names), results_(&results), rows_of_(names.all().size()) {
        for (const ResultRow& row : rows) {
            for_each_entrant(row.result,
                             [&](Entrant entrant) { rows_of_[entrant].push_back(&row.result); });
        }
        std::vector<std::size_t> counts(rows_of_.size());
        std::ranges::transform(rows_of_, counts.begin(),
                               [](const auto& rows_of_one) { return rows_of_one.size(); });
        std::ranges::sort(counts);
        usual_rows_ = counts.empty() ? 0 : counts[(counts.size() - 1) / 2];
    }

    void search() {
        std::vector<std::pair<std::string, Entrant>> by_numbers;
        for (Entrant entrant = 0; entrant < rows_of_.size(); ++entrant) {
            if (!rows_of_[entrant].empty()) {
                by_numbers.emplace_back(PlainName(name(entrant)).numbers, entrant);
            }
        }
        for_each_group(by_numbers, [&](std::span<const Entrant> group) { search_among(group); });
        search_league();
    }

private:
    /// An entrant's facts share one range of numbers: an opponent is its own number, and rounds,
    /// days and heats are counted from these offsets.
    static constexpr std::int64_t first_round = std::int64_t{1} << 34U;
    static constexpr std::int64_t first_day = std::int64_t{1} << 36U;
    static constexpr std::int64_t first_heat = std::int64_t{1} << 40U;

    [[nodiscard]] const std::string& name(Entrant entrant) const { return names_->all()[entrant]; }
    [[nodiscard]] std::size_t count(Entrant entrant) const { return rows_of_[entrant].size(); }

    /// Calls `take` with each set of entrants who share a key. Those with the most rows come first.
    template <class Key, class Take>
    void for_each_group(std::vector<std::pair<Key, Entrant>>& keyed, const Take& take) const {
        std::ranges::sort(keyed);
        keyed.erase(std::ranges::unique(keyed).begin(), keyed.end());
        std::vector<Entrant> group;
        for (std::size_t index = 0; index < keyed.size(); ++index) {
            group.push_back(keyed[index].second);
            if (index + 1 == keyed.size() || keyed[index + 1].first != keyed[index].first) {
                if (group.size() > 1) {
                    std::ranges::stable_sort(group, std::greater(),
                                             [&](Entrant entrant) { return count(entrant); });
                    take(group);
                }
                group.clear();
            }
        }
    }

    void search_among(std::span<const Entrant> entrants) {
        std::vector<std::pair<std::size_t, Entrant>> by_letters;
        std::vector<std::pair<std::size_t, Entrant>> by_slip;
        const std::hash<std::string> hash;
        for (const Entrant entrant : entrants) {
            const PlainName plain(name(entrant));
            by_letters.emplace_back(hash(plain.joined), entrant);
            for (const std::string& slip : slips_of(plain)) {
                if (slip.size() > 2) {
                    by_slip.emplace_back(hash(slip), entrant);
                }
            }
        }
        for_each_group(by_letters,
                       [&](std::span<const Entrant> group) { refuse_any_pair(group, false); });
        for_each_group(by_slip,
                       [&](std::span<const Entrant> group) { refuse_any_pair(group, true); });
    }

    /// In a league, all entrants have about as many rows. So if one name has very few rows, and
    /// another lacks about that many, a loose likeness between them is enough.
    void search_league() {
        constexpr std::size_t largest_league = 200;
        if (rows_of_.size() > largest_league) {
            return;
        }
        std::size_t most = 0;
        for (const auto& rows : rows_of_) {
            most = std::max(most, rows.size());
        }
        for (Entrant rare = 0; rare < rows_of_.size(); ++rare) {
            const bool is_rare = count(rare) > 0 && 3 * count(rare) <= usual_rows_;
            for (Entrant common = 0; is_rare && common < rows_of_.size(); ++common) {
                const std::size_t both = count(rare) + count(common);
                if (count(common) > count(rare) && both <= most && 4 * both >= 3 * usual_rows_ &&
                    are_loosely_alike(PlainName(name(rare)), PlainName(name(common))) &&
                    !are_distinct(rare, common)) {
                    refuse(rare, common);
                }
            }
        }
    }

    /// Compares each name with only the few commonest of its group, so that a large group stays
    /// cheap.
    void refuse_any_pair(std::span<const Entrant> group, bool only_rare) {
        constexpr std::size_t commonest = 4;
        for (std::size_t index = 1; index < group.size(); ++index) {
            const Entrant rare = group[index];
            for (const Entrant common : group.first(std::min(index, commonest))) {
                const bool is_rare =
                    3 * count(rare) <= count(common) || 2 * count(rare) <= usual_rows_;
                if ((is_rare || !only_rare) && !are_distinct(rare, common)) {
                    refuse(rare, common);
                }
            }
        }
    }

    static std::vector<std::int64_t> occasions_of(const Result& result) {
        std::vector<std::int64_t> occasions;
        if (result.round != 0) {
            occasions.push_back(first_round + result.round);
        }
        if (result.date != no_date) {
            occasions.push_back(first_day + result.date);
        }
        if (result.heat) {
            occasions.push_back(first_heat + (std::int64_t{result.file} << 32U) + result.line);
        }
        return occasions;
    }

    void index_rows() {
        for (Entrant entrant = 0; entrant < rows_of_.size(); ++entrant) {
            std::vector<std::int64_t>& facts = facts_.emplace_back();
            for (const Result* result : rows_of_[entrant]) {
                std::ranges::copy(occasions_of(*result), std::back_inserter(facts));
                facts.push_back(result->first == entrant ? result->second : result->first);
            }
            std::ranges::sort(facts);
            for (std::size_t index = 1; index < facts.size(); ++index) {
                if (facts[index] >= first_round && facts[index] == facts[index - 1]) {
                    played_twice_.insert(facts[index]);
                }
            }
        }
    }

    /// Two names are different entrants if both have ids, if they meet, or if both play in a round
    /// or on a day in which nobody plays twice.
    bool are_distinct(Entrant rare, Entrant common) {
        if (facts_.empty()) {
            index_rows();
        }
        return (names_->has_id(rare) && names_->has_id(common)) ||
               std::ranges::any_of(facts_[rare], [&](std::int64_t fact) {
                   return fact == common || (fact >= first_round && !played_twice_.contains(fact) &&
                                             std::ranges::binary_search(facts_[common], fact));
               });
    }

    [[noreturn]] void refuse(Entrant rare, Entrant common) const {
        const Result& first = *rows_of_[rare][0];
        results_->refuse(
            {first.file, first.line,
             fmt::format("{} looks like {} ({}), and never meets it; spell both alike, or if they "
                         "are two, list every name in a table and add ⟨players FILE⟩",
                         quote(name(rare)), quote(name(common)),
                         results_->place_of(*rows_of_[common][0]))});
    }

    const ResultNames* names_;
    const Results* results_;
    std::vector<std::vector<const Result*>> rows_of_;  // by entrant
    std::size_t usual_rows_ = 0;                       // the median

    std::vector<std::vector<std::int64_t>> facts_;  // by entrant: its opponents, rounds and days
    std::set<std::int64_t> played_twice_;           // rounds and days in which anyone plays twice
};

}  // namespace

void refuse_misspelt_names(std::span<const ResultRow> rows, const ResultNames& names,
                           const Results& results) {
    MisspeltNames(rows, names, results).search();
}

}  // namespace tourney
