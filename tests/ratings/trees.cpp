#include "support/checks.hpp"

#include <tourney/merge.hpp>
#include <tourney/order.hpp>

#include <algorithm>
#include <cmath>
#include <forward_list>
#include <map>
#include <memory>
#include <set>

using namespace tourney;
using namespace tourney::test;

namespace {

/// Ordered by key alone, so that the tag shows whether level items kept their order.
template <class Number> struct Tagged {
    Number key;
    Number tag;

    bool operator==(const Tagged&) const = default;
};

using Small = Tagged<std::int32_t>;  // fits a register
using Large = Tagged<std::int64_t>;

struct Counting {
    std::size_t* count;

    bool operator()(const auto& one, const auto& other) const {
        ++*count;
        return one.key < other.key;
    }
};

template <class Item> std::vector<Item> items(std::size_t size, int keys, Random& random) {
    std::vector<Item> made;
    made.reserve(size);
    while (made.size() < size) {
        made.push_back({random.between(1, keys), random.between(0, 1 << 30)});
    }
    return made;
}

template <class Item> std::vector<Item> stably_sorted(std::vector<Item> all) {
    std::ranges::stable_sort(all, {}, &Item::key);
    return all;
}

std::size_t levels(std::size_t size) {
    return static_cast<std::size_t>(std::ceil(std::log2(size)));
}

/// Reads every item, and checks the order and the comparisons so far after each.
bool sorts_within_bounds(const std::vector<Small>& all) {
    const std::size_t size = all.size();
    std::size_t count = 0;
    std::vector<Small> sorted;
    bool lazy = true;
    for (const Small& item : TournamentSort(all, Counting{&count})) {
        lazy = lazy && count <= size - 1 + (sorted.size() * (levels(size) - 1));
        sorted.push_back(item);
    }
    return lazy && sorted == stably_sorted(all) &&
           count <= (size * levels(size)) - (std::size_t{1} << levels(size)) + 1;
}

template <class Item> void check_loser_tree(std::size_t size, Random& random) {
    const std::vector<Item> keys = items<Item>(size, 5, random);
    std::set<std::pair<std::int64_t, std::size_t>> live;
    for (std::size_t leaf = 0; leaf < size; ++leaf) {
        live.emplace(keys[leaf].key, leaf);
    }
    std::size_t count = 0;
    LoserTree tree(keys, Counting{&count});
    BOOST_TEST(count == size - 1);
    while (!live.empty()) {
        const auto [key, leaf] = live.extract(live.begin()).value();
        BOOST_REQUIRE(!tree.empty() && tree.winner() == leaf && tree.top().key == key);
        const Item* second = tree.runner_up();
        BOOST_REQUIRE(second == nullptr ? live.empty() : second->key == live.begin()->first);
        count = 0;
        if (random.below(4) == 0) {
            tree.pop();
        } else {
            const int next = random.between(1, 5);
            live.emplace(next, leaf);
            tree.replace_top({next, 0});
        }
        BOOST_REQUIRE(count <= levels(size));
    }
    BOOST_TEST(tree.empty());
}

template <class Item> void check_merge(std::size_t range_count, Random& random) {
    std::vector<std::vector<Item>> ranges;
    std::vector<Item> all;
    while (ranges.size() < range_count) {
        ranges.push_back(stably_sorted(items<Item>(random.below(12), 20, random)));
        all.insert(all.end(), ranges.back().begin(), ranges.back().end());
    }
    all = stably_sorted(all);
    std::size_t count = 0;
    std::vector<Item> merged(all.size());
    BOOST_CHECK(merge_sorted(ranges, merged.begin(), Counting{&count}) == merged.end());
    BOOST_CHECK(merged == all);
    BOOST_TEST(count <= range_count - 1 + (all.size() * levels(range_count)));
    if (!all.empty()) {
        BOOST_CHECK(median_of_sorted(ranges, Counting{&count}) ==
                    std::pair(all[(all.size() - 1) / 2], all[all.size() / 2]));
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(trees)

BOOST_AUTO_TEST_CASE(a_winner_tree_replays_any_leaf_in_log_n_comparisons) {
    Random random(1);
    for (std::uint32_t size = 1; size <= 40; ++size) {
        const std::vector<Small> keys = items<Small>(size, 5, random);
        std::map<std::size_t, int> live;
        for (const Small& item : keys) {
            live.emplace(live.size(), item.key);
        }
        std::size_t count = 0;
        WinnerTree tree(keys, Counting{&count});
        BOOST_TEST(count == size - 1);
        for (int change = 0; change < 100; ++change) {
            count = 0;
            if (const std::size_t leaf = random.below(size); random.coin()) {
                live.erase(leaf);
                tree.remove(leaf);
            } else {
                tree.replace(leaf, {live[leaf] = random.between(1, 5), 0});
            }
            const auto best = std::ranges::min_element(live, {}, [](auto at) { return at.second; });
            BOOST_REQUIRE(count <= levels(size) && tree.empty() == live.empty());
            BOOST_REQUIRE(live.empty() || tree.winner() == best->first);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_loser_tree_replays_its_winner_in_log_n_comparisons) {
    Random random(2);
    for (std::size_t size = 1; size <= 40; ++size) {
        check_loser_tree<Small>(size, random);
        check_loser_tree<Large>(size, random);
    }
}

BOOST_AUTO_TEST_CASE(keys_need_only_be_movable) {
    std::vector<std::unique_ptr<int>> keys;
    for (const int key : {3, 1, 2}) {
        keys.push_back(std::make_unique<int>(key));
    }
    LoserTree tree(std::move(keys), [](auto& one, auto& other) { return *one < *other; });
    tree.replace_top(std::make_unique<int>(4));
    tree.pop();
    BOOST_TEST(*tree.top() == 3);
}

BOOST_AUTO_TEST_CASE(the_second_best_takes_at_most_n_plus_log_n_less_2_comparisons) {
    Random random(3);
    for (std::size_t size = 2; size <= 70; ++size) {
        std::size_t worst = 0;
        for (std::size_t place = 0; place < size; ++place) {
            std::vector<Small> all = items<Small>(size, 9, random);
            all[place].key = 0;
            std::size_t count = 0;
            const auto [best, second] = best_two(all, Counting{&count});
            BOOST_REQUIRE(&*best == &all[place] && *second == stably_sorted(all)[1]);
            worst = std::max(worst, count);
        }
        BOOST_TEST(worst == size + levels(size) - 2);
    }
}

BOOST_AUTO_TEST_CASE(the_sort_is_stable_and_lazy_and_within_its_bound) {
    Random random(4);
    for (int size = 1; size <= 7; ++size) {
        std::vector<Small> all;
        while (std::ssize(all) < size) {
            all.push_back({static_cast<int>(all.size()), 0});
        }
        do {
            BOOST_REQUIRE(sorts_within_bounds(all));
        } while (std::ranges::next_permutation(all, {}, &Small::key).found);
    }
    for (std::size_t size = 8; size <= 1100; size += 1 + (size / 20)) {
        BOOST_TEST(sorts_within_bounds(items<Small>(size, 4, random)));
        BOOST_TEST(sorts_within_bounds(items<Small>(size, 1'000'000, random)));
    }
    static_assert(std::ranges::input_range<TournamentSort<int*>>);
}

BOOST_AUTO_TEST_CASE(a_merge_is_stable_and_finds_the_median) {
    Random random(5);
    for (std::size_t ranges = 1; ranges <= 70; ++ranges) {
        check_merge<Small>(ranges, random);
        check_merge<Large>(ranges, random);
    }
    const std::vector<std::forward_list<std::string>> words{{"pear", "fig"}, {}, {"kiwi"}};
    BOOST_TEST(median_of_sorted(words, std::greater()).first == "kiwi");
}

BOOST_AUTO_TEST_CASE(integers_merge_with_long_streaks_and_extreme_keys) {
    Random random(6);
    for (std::uint32_t trial = 0; trial < 200; ++trial) {
        std::vector<std::vector<std::int64_t>> ranges(1 + (trial % 20));
        std::vector<std::int64_t> all{INT64_MAX, INT64_MAX};
        for (std::int64_t key = 100; all.size() < 200 + trial; key -= random.below(2)) {
            all.push_back(key);
        }
        all.push_back(INT64_MIN);
        for (std::uint32_t range = 0; const std::int64_t key : all) {
            range = random.below(1 + (trial % 13)) == 0 ? random.below(1 + (trial % 20)) : range;
            ranges[range].push_back(key);
        }
        std::vector<std::int64_t> merged;
        merge_sorted(ranges, std::back_inserter(merged), std::greater());
        BOOST_CHECK(merged == all);
        BOOST_CHECK(median_of_sorted(ranges, std::greater()) ==
                    std::pair(all[(all.size() - 1) / 2], all[all.size() / 2]));
    }
}

BOOST_AUTO_TEST_CASE(selection_follows_its_closed_form) {
    const std::vector<Small> ranks{{3, 0}, {1, 0}, {6, 0}, {2, 0}, {5, 0}, {4, 0}};
    constexpr std::size_t runs = 30'000;
    Random random(7);
    for (const std::size_t size : {1U, 2U, 3U, 7U}) {
        std::map<int, double> shares;
        std::size_t count = 0;
        for (std::size_t run = 0; run < runs; ++run) {
            shares[tournament_select(ranks, size, random, Counting{&count})->key] += 1.0 / runs;
        }
        BOOST_TEST(count == runs * (size - 1));
        for (int rank = 1; rank <= 6; ++rank) {
            const double chance =
                std::pow((7 - rank) / 6.0, size) - std::pow((6 - rank) / 6.0, size);
            BOOST_TEST(near_in_sample(shares[rank], chance, runs));
        }
    }
}

BOOST_AUTO_TEST_CASE(too_few_items_give_nothing_or_are_refused) {
    const std::vector<int> none;
    const std::vector<std::vector<int>> empties(3);
    Random random;
    BOOST_TEST((WinnerTree(none).empty() && LoserTree(none).empty()));
    BOOST_CHECK(TournamentSort(none).begin() == std::default_sentinel);
    BOOST_CHECK(merge_sorted(empties, static_cast<int*>(nullptr)) == nullptr);
    BOOST_CHECK_THROW(best_two(std::views::iota(0, 1)), std::invalid_argument);
    BOOST_CHECK_THROW(median_of_sorted(empties), std::invalid_argument);
    BOOST_CHECK_THROW(tournament_select(none, 2, random), std::invalid_argument);
    BOOST_CHECK_THROW(tournament_select(empties, 0, random), std::invalid_argument);
}

BOOST_AUTO_TEST_SUITE_END()
