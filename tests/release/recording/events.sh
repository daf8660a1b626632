# shellcheck shell=bash
# Events in mid-play, the database that holds them, and how each goes on from there.
#
# `start` makes an event and `store` freezes it. The steps after that are played on a copy.

verb() {
    run "event $1 --event $event" >/dev/null
}

# start NAME PLAYERS FORMAT [OPTIONS]
start() {
    event=$1
    ranked=''
    verb "new --players $2.csv --format $3 --seed 5 ${4:-}"
}

# The arguments of `report` for the open matches. A rule on the ids gives upsets, scores and ties.
results() {
    run "event matches --event $event --output json" | jq -r --arg ties "$ties" '
        .matches[] | select(.status == "open")
        | (.first.id * 5 + .second.id * 3 + .id) as $key | ($key % 2) as $low
        | "\(.first.name) \(.second.name)" as $sides
        | if $key % 5 == 0 and $ties != "" and (.label | test($ties))
          then "\($sides) --tie --score \($low)-\($low)"
          elif $key % 3 == 0 then "\(.second.name) \(.first.name) --score \($low + 1)-\($low)"
          else "\($sides) --score \($low + 1 + $key % 4)-\($low)" end'
}

# report [COUNT]: the results of so many open matches, or of all.
report() {
    local lines result
    lines=$(results | sed -n "1,${1:-\$}p")
    while read -r result; do
        [[ -z $result ]] || verb "report $result"
    done <<<"$lines"
}

rounds() {
    for _ in $(seq "$1"); do
        verb pair
        report
    done
}

# forfeit [--tie]: the first open match is not played.
forfeit() {
    verb "report $(results | sed -n '1s/ --.*//p') --forfeit ${1:-}"
}

# Where `ranked` is set, the order below so many places is one that the release gets wrong.
standings() {
    same "event standings --event $event" "${ranked:+ranked_down_to($ranked)}"
}

# store [RANKED AT THE END] [FILTER OF THE ODDS] [FILTER OF THE PAIRINGS]
store() {
    local steps=$recorded/events/$event.jsonl result
    verb 'export saved.json'
    cp tourney.db frozen.db
    {
        filter '{export: $event, same: packed}' --arg event "$event" <saved.json
        standings
        same "event matches --event $event" pairings
        sampled "event odds --event $event" 200000 "${2:-}"
        ranked=${1:-$ranked}
        while true; do
            for result in $(results | tr ' ' ,); do
                verb "report ${result//,/ }"
                echo "{\"run\":\"event report ${result//,/ } --event $event\"}"
            done
            [[ $(run "event standings --event $event --output json" | jq .over) == false ]] || break
            same "event pair --event $event" "pairings | ${3:-.}"
        done
        standings
    } >"$steps"
    mv frozen.db tourney.db
}

ties='' # a pattern for the labels of matches that may be tied

start undrawn rated-6 knockout '--draw random'
store

start knockout rated-11 knockout
rounds 1; verb pair; forfeit; report 1; verb 'withdraw Bram'
store

start reseed rated-7 knockout:reseed=yes
rounds 1
store

start third-place rated-6 knockout:third-place=yes,best-of=3 '--draw clubs'
rounds 1; verb pair; report 1
store

start all-places rated-7 knockout:places=all '--draw cohort'
rounds 1; verb pair; report 2
store

start double rated-7 double-elimination
rounds 2; verb pair; forfeit
store

start double-withdrawal rated-5 double-elimination:reset=no '--draw random'
rounds 1; verb 'withdraw Cleo'; verb pair
store

start record rated-8 swiss:wins=2,losses=2
rounds 1; verb pair; report 2
store

start record-cut rated-8 swiss:wins=2,losses=2+knockout
rounds 3
store

# The release leaves out Valve's own order among equal records.
start valve rated-16 swiss:pairing=valve,wins=3,losses=3,deciders=3
rounds 2; verb pair; report 3
ranked=0
# In round 4 the release makes player 13 second for the third time running, against player 5.
store 0 without_places '(.matches[] | select(any(.first, .second; .id == 5))) |= del(.first, .second)'

start play-off rated-4 round-robin:playoff=yes
for result in 'Ada Dov' 'Bram Cleo' 'Ada Bram' 'Cleo Dov' 'Cleo Ada' 'Bram Dov'; do
    [[ -n $(results) ]] || verb pair
    verb "report $result"
done
rounds 1; verb pair
store

ties='.*'

start legs rated-5 round-robin:legs=2,points=3/1/0,tiebreaks=goal-difference/goals
rounds 3; verb pair; forfeit; report; rounds 2; verb pair; report 1
store

start league rated-6 round-robin '--draw random'
rounds 2; verb pair; forfeit --tie; verb 'withdraw Dov'
store

start groups rated-7 round-robin:groups=2
rounds 1; verb pair; report 1
store

start adjacent rated-7 swiss:rounds=4
rounds 1; verb 'add Hugo --rating 1700'; verb 'bye Cleo'; rounds 1; verb pair; report 1
store

start split rated-11 swiss:rounds=4,pairing=split
verb pair; forfeit; report; verb 'withdraw Finn'; rounds 1
verb 'bye Ada'; verb 'bye Ines --points 0'
store

start fold rated-8 swiss:rounds=3,pairing=fold,points=3/1/0,tiebreaks=sonneborn-berger/wins
verb pair; forfeit --tie; report; verb pair; report 1; verb 'withdraw Gita'
store

start shuffled rated-7 swiss:rounds=3,pairing=random '--draw random'
rounds 1; verb pair; report 1
store

start forced rated-6 swiss:rounds=3,pairing=split
rounds 1; verb 'report Ada Cleo --force'
store

event=imported
verb 'import team-results.csv --players teams.csv --format round-robin:groups=2,points=3/1/0'
store

ties='Group|^$'

start swiss-cut rated-7 swiss:rounds=3,pairing=split,advance=4+knockout
rounds 2; verb pair; report 1
store

start swiss-cut-made rated-6 swiss:rounds=2,advance=3+double-elimination
rounds 3; verb pair
store

# Across groups, the release orders those who are out by points alone.
cup=round-robin:groups=2,advance=2,points=3/1/0,tiebreaks=goal-difference/goals/head-to-head
start cup teams $cup+knockout
rounds 2; verb pair; report 2
store 4

start cup-groups-over teams $cup+knockout:third-place=yes
rounds 3; verb 'withdraw Alderby'
ranked=0
# Its odds put one who has withdrawn last, although its standings do not.
store 4 'del(.entrants[].place)'

start cup-bracket rated-8 $cup+knockout
rounds 3; verb pair; report 1
ranked=4
store

# The release has one schema for both databases, so this loads into either.
sqlite3 tourney.db .dump | awk '
    /^PRAGMA/ { next }
    /^INSERT/ {
        printf "%s\n", ($3 == table ? "," : "INSERT INTO " $3 " VALUES")
        printf "%s", substr($0, index($0, "("), length($0) - index($0, "("))
        table = $3
        next
    }
    table != "" { print ";"; table = "" }
    { print }' >"$recorded/events.sql"
