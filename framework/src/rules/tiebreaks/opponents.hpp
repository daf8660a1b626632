/// Making one value of the opponents' measures.
#pragma once

#include "rules/tiebreaks/tiebreak.hpp"

namespace tourney {

/// `part / whole` of `parts`, rounded down. The whole must be above 0.
inline std::int32_t share_of(double parts, double part, double whole) {
    return static_cast<std::int32_t>(parts * part / whole);
}

/// The rating difference for a share of the points, by FIDE's B.02, table 8.1.1.
double rating_difference(double share);

/// A total or a mean, with its cuts.
class OpponentSum {
public:
    struct Part {
        double value;
        double weighted;
        bool is_voluntary;  // it is from a round that the entrant chose to miss
    };

    /// It uses `parts` as working memory.
    OpponentSum(const Measure& measure, std::vector<Part>& parts)
        : over_(measure.opponents),
          is_rate_(measure.of_each[0].kind == Measure::Kind::figure &&
                   measure.of_each[0].figure.whole),
          is_rating_(measure.of_each[0].kind == Measure::Kind::rating),
          parts_(&parts) {
        parts.clear();
    }

    void add(double value, const Meeting& meeting) {
        // The small addition keeps a rate that is a whole number of parts from falling short.
        value = is_rate_ ? std::floor((value * whole_rate) + 1e-7) : value;
        const double weighted = over_.is_weighted ? value * meeting.points : value;
        total_ += weighted;
        ++count_;
        if (over_.low_cuts > 0) {
            parts_->push_back({value, weighted, meeting.kind == Meeting::Kind::missed_by_choice});
        }
    }

    /// A mean of ratings is rounded, and one of rates is in whole parts.
    double value();

private:
    void cut(std::vector<Part>::iterator part);

    OverOpponents over_;
    bool is_rate_;
    bool is_rating_;
    std::vector<Part>* parts_;
    double total_ = 0;
    double count_ = 0;
};

}  // namespace tourney
