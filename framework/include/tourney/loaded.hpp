/// Plugins as containers and draws for Bracket and Tournament. Link Tourney::framework.
///
/// A spec is NAME[:key=value,...]. NAME is looked for in `folders`, then in TOURNEY_PLUGIN_PATH,
/// then among the installed plugins. A wrong spec or table throws BadInput; a faulty plugin throws
/// std::runtime_error.
#pragma once

#include <tourney/bracket.hpp>

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace tourney {

namespace detail {
struct FieldHandle;
struct PluginHandle;
}  // namespace detail

/// A field that a container plugin built. Copies share it. A number that is no entrant's throws
/// std::out_of_range.
class TOURNEY_EXPORT LoadedField {
public:
    explicit LoadedField(detail::FieldHandle handle);

    [[nodiscard]] std::size_t size() const;

    /// The entrant's name from its table, or else the container's description.
    [[nodiscard]] std::string describe(Entrant entrant) const;

    Outcome play(Entrant first, Entrant second, Random& random) const;
    Outcome play(Entrant first, Entrant second, Random& random, const Context& context) const;

    /// Where the container keeps state within a run, this gives the field a state of its own, which
    /// only later copies share. Elsewhere it does nothing, and takes nothing from `random`.
    void start_run(Random& random);

    /// Tells that state of a match. Before `start_run` there is none to tell.
    void after_match(Entrant first, Entrant second, const Outcome& outcome,
                     const Context& context = {});

private:
    friend class LoadedDraw;
    std::shared_ptr<const detail::FieldHandle> handle_;
};

class TOURNEY_EXPORT LoadedContainer {
public:
    explicit LoadedContainer(const std::string& spec, const std::vector<std::string>& folders = {});

    /// Generates a field, as Tournament asks.
    LoadedField operator()(std::size_t count, Random& random) const;

    /// Reads a field from a table of players.
    [[nodiscard]] LoadedField read(const std::string& file) const;

private:
    std::shared_ptr<const detail::PluginHandle> handle_;
};

class TOURNEY_EXPORT LoadedDraw {
public:
    explicit LoadedDraw(const std::string& spec, const std::vector<std::string>& folders = {});
    explicit LoadedDraw(detail::PluginHandle handle);

    void fill(const LoadedField& field, std::span<Entrant> leaves, Random& random) const;

    /// Places a field of the user's own type, by its strengths if it has them.
    template <Container C>
    void fill(const C& field, std::span<Entrant> leaves, Random& random) const {
        std::vector<double> strengths;
        if constexpr (requires { field.strength(0U); }) {
            for (Entrant entrant = 0; entrant < field.size(); ++entrant) {
                strengths.push_back(field.strength(entrant));
            }
        }
        fill_by_strength(field.size(), strengths, leaves, random);
    }

private:
    void fill_by_strength(std::size_t count, std::span<const double> strengths,
                          std::span<Entrant> leaves, Random& random) const;

    std::shared_ptr<const detail::PluginHandle> handle_;
};

}  // namespace tourney
