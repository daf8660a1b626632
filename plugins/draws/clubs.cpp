#include <tourney/sdk.hpp>

#include <bit>
#include <numeric>
#include <vector>

namespace {

using tourney::bye;
using tourney::Entrant;
using tourney::Entries;
using tourney::Random;

/// Club mates, who stand together in a queue. Someone without a club is a club of one.
struct Club {
    std::uint32_t begin;
    std::uint32_t size;
};

std::size_t byes(std::span<const Entrant> places) {
    return static_cast<std::size_t>(std::ranges::count(places, bye));
}

/// Halves every club at every node of a bracket.
class Halver {
public:
    Halver(std::span<const Entrant> queue, Random random) : queue_(queue), random_(random) {}

    /// `clubs` have `count` members in all. `spare` has room for two such lists at each level.
    void deal(std::span<const Club> clubs, std::size_t count, std::span<Entrant> places,
              Club* spare) {
        if (clubs.size() == count) {
            scatter(clubs, places);
            return;
        }
        std::array halves{places.first(places.size() / 2), places.last(places.size() / 2)};
        const std::size_t first_count =
            halves[0].size() - (count < places.size() ? byes(halves[0]) : 0);
        std::uint32_t odd = 0;
        for (const Club& club : clubs) {
            odd += club.size % 2;
        }
        // Of the clubs with one over, so many send it to the first half, and any as likely as
        // others.
        auto wanted = static_cast<std::uint32_t>(first_count - ((count - odd) / 2));
        const std::array lists{spare, spare + clubs.size()};
        std::array<std::size_t, 2> sizes{};
        Random random = random_;  // a local copy stays in registers
        for (const Club club : clubs) {
            const std::uint32_t extra =
                club.size & (random.below(std::max(odd, 1U)) < wanted ? 1U : 0U);
            odd -= club.size % 2;
            wanted -= extra;
            const std::uint32_t first = (club.size / 2) + extra;
            lists[0][sizes[0]] = {club.begin, first};
            lists[1][sizes[1]] = {club.begin + first, club.size - first};
            sizes[0] += first > 0 ? 1U : 0U;
            sizes[1] += first < club.size ? 1U : 0U;
        }
        random_ = random;
        deal({lists[0], sizes[0]}, first_count, halves[0], spare + (2 * clubs.size()));
        deal({lists[1], sizes[1]}, count - first_count, halves[1], spare + (2 * clubs.size()));
    }

    [[nodiscard]] Random random() const { return random_; }

private:
    /// Where no mates are left, any order will do.
    void scatter(std::span<const Club> clubs, std::span<Entrant> places) {
        const bool has_byes = clubs.size() < places.size();
        if (has_byes) {
            shuffled_.resize(clubs.size());
        }
        Entrant* const order = has_byes ? shuffled_.data() : places.data();
        Random random = random_;
        for (std::uint32_t last = 0; last < clubs.size(); ++last) {
            const std::uint32_t other = random.below(last + 1);
            order[last] = order[other];
            order[other] = queue_[clubs[last].begin];
        }
        random_ = random;
        for (std::size_t place = 0, next = 0; has_byes && place < places.size(); ++place) {
            places[place] = places[place] == bye ? bye : order[next++];
        }
    }

    std::span<const Entrant> queue_;
    Random random_;
    std::vector<Entrant> shuffled_;
};

/// Dealing out the clubs in turn spreads each one evenly.
void deal_groups(std::span<const Entrant> queue, std::vector<Club> clubs, std::span<Entrant> places,
                 std::size_t count, Random& random) {
    const std::size_t width = places.size() / count;
    const auto group = [&](std::size_t index) { return places.subspan(index * width, width); };
    std::vector<std::size_t> turns(count);
    std::iota(turns.begin(), turns.end(), std::size_t{0});
    random.shuffle(turns);
    // The deal ends part of the way round, so the larger groups go first.
    std::ranges::stable_sort(turns, {}, [&](std::size_t index) { return byes(group(index)); });
    random.shuffle(clubs);
    std::size_t dealt = 0;
    for (const Club& club : clubs) {
        for (const Entrant entrant : queue.subspan(club.begin, club.size)) {
            group(turns[dealt % count])[dealt / count] = entrant;
            ++dealt;
        }
    }
    for (std::size_t index = 0; index < count; ++index) {
        random.shuffle(group(index).first(width - byes(group(index))));
    }
}

class Clubs {
public:
    static constexpr auto name = "clubs";
    static constexpr auto summary = "Random, with club mates kept apart for as long as possible";
    static constexpr std::array columns{tourney::Column{"club", "an empty cell is no club"}};

    explicit Clubs(const Entries& entries) : queue_(entries.size()) {
        const auto club = [&](Entrant entrant) {
            return entries.clubs().empty() ? 0 : entries.clubs()[entrant];
        };
        std::iota(queue_.begin(), queue_.end(), Entrant{0});
        std::ranges::stable_sort(queue_, {}, club);
        for (std::uint32_t index = 0; index < queue_.size(); ++index) {
            if (index == 0 || club(queue_[index]) == 0 ||
                club(queue_[index]) != club(queue_[index - 1])) {
                clubs_.push_back({index, 0});
            }
            ++clubs_.back().size;
        }
    }

    void fill(const Entries& entries, std::span<Entrant> places, Random& random) const {
        std::vector<Entrant> queue = queue_;
        if (entries.shape() == tourney::Shape::list) {
            random.shuffle(queue);
            std::ranges::copy(queue, places.begin());
            return;
        }
        Random stream = random;
        for (const Club& club : clubs_) {
            stream.shuffle(std::span(queue).subspan(club.begin, club.size));
        }
        if (entries.shape() == tourney::Shape::groups) {
            deal_groups(queue, clubs_, places, entries.group_count(), stream);
            random = stream;
            return;
        }
        // A node has no more clubs than places, so the lists of all levels are that short.
        std::vector<Club> spare(
            2 * std::min(2 * places.size(), clubs_.size() * std::bit_width(places.size())));
        Halver halver(queue, stream);
        halver.deal(clubs_, queue.size(), places, spare.data());
        random = halver.random();
    }

private:
    std::vector<Entrant> queue_;
    std::vector<Club> clubs_;
};

}  // namespace

TOURNEY_DRAW(Clubs)
