# shellcheck shell=bash
# The JSON keys and the CSV header of every command. The event's verbs build on each other.

while read -r arguments; do
    types=$(TOURNEY_DB=json.db run "$arguments --output json" | filter types_by_path)
    table=$(TOURNEY_DB=csv.db run "$arguments --output csv")
    filter '{run: $run, header: $header, types: .}' --arg run "$arguments" \
        --arg header "${table%%$'\n'*}" <<<"$types"
done >"$recorded/keys.jsonl" <<'END'
simulate --players rated-6.csv
simulate --entrants 4 --regenerate --format double-elimination --runs 100
simulate --players rated-4.csv --format round-robin --runs 100
simulate --players rated-8.csv --format swiss:wins=2,losses=2+knockout --runs 100
simulate --players rated-6.csv --replay 1 --seed 1
simulate --players teams.csv --container goals --format round-robin --replay 1 --seed 1
compare --entrants 4 --format knockout --format swiss --runs 100
rank --results team-results.csv
rank --results team-results.csv --by upsets
rank --players rated-4.csv --top 2 --seed 1
rank --players rated-4.csv --games 200 --seed 1
schedule --entrants 5 --legs 2
schedule --entrants 6 --periods
plugin list
plugin show elo
plugin show cohort
plugin check seeded
event new --format swiss:rounds=3,pairing=split --players rated-4.csv --seed 1
event add Esme Finn Gita --rating 1500
event edit Esme --club Quay
event remove Gita
event bye Finn
event pair
event report Ada Cleo --score 2-1
event matches
event matches --round 1
event show
event standings
event standings --tiebreaks buchholz/wins
event odds --runs 100
event odds --replay 1 --seed 1
event unreport Ada Cleo
event withdraw Dov
event log
event list
event export saved.json
event reset --yes
event delete --yes
event import team-results.csv --players teams.csv --format round-robin:groups=2
event standings
END
