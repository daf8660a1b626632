# shellcheck shell=bash
# Exact odds, and the odds of long samples.

while read -r arguments; do
    same "simulate --players $arguments" exact
done >"$recorded/exact.jsonl" <<'END'
rated-8.csv
rated-11.csv
rated-6.csv --draw manual
rated-7.csv --format knockout:best-of=3/5/7
rated-6.csv --format knockout:third-place=yes,best-of=1/3
rated-8.csv --format knockout:places=all
rated-6.csv --format knockout:places=all
rated-5.csv --container elo:ties=0.3,scale=300 --format knockout:best-of=3
teams.csv --container goals:home=1.3 --draw seeded
rated-11.csv --results knockout-results.csv
rated-11.csv --results knockout-results.csv --format knockout:third-place=yes
END

football='teams.csv --container goals:home=1.2 --format round-robin:points=3/1/0'
chess='--container elo:ties=0.3 --format swiss:rounds=3'
{
    while read -r arguments; do
        sampled "simulate --players $arguments" 1000000
    done <<END
rated-6.csv --draw random --format knockout:third-place=yes
rated-8.csv --draw cohort --format knockout:best-of=3
rated-8.csv --draw clubs --format knockout:places=all
rated-7.csv --format knockout:reseed=yes
rated-6.csv --format double-elimination
rated-8.csv --format double-elimination:reset=no --draw random
rated-5.csv --container elo:ties=0.3 --format round-robin:legs=2
rated-4.csv --format round-robin:playoff=yes
rated-6.csv --format round-robin:groups=2 --draw random
$football,tiebreaks=goal-difference/goals --draw seeded
$football,groups=2,advance=2,tiebreaks=head-to-head/goal-difference/goals+knockout
$football,groups=2,advance=2,tiebreaks=goal-difference+knockout --results team-results.csv
rated-7.csv $chess
rated-8.csv $chess,pairing=split
rated-8.csv $chess,pairing=fold
rated-7.csv $chess,pairing=random
rated-8.csv --format swiss:rounds=3,pairing=split --results swiss-results.csv
rated-8.csv --format swiss:wins=2,losses=2,deciders=3
rated-8.csv $chess,advance=4+double-elimination
END
    # The release leaves out Valve's own order among equal records, so the places are not held.
    sampled 'simulate --players rated-16.csv --format swiss:pairing=valve,wins=3,losses=3' 1000000 \
        without_places
    sampled 'compare --entrants 6 --regenerate --format knockout --format swiss --draw random' \
        1000000
} >"$recorded/sampled.jsonl"
