# shellcheck shell=bash
# Checkpoints of jobs that were stopped part-way, and of jobs that ended.

# Starts a job, and stops it after so many turns of a busy loop. Its status is the program's.
stop_after() {
    local turn job
    rm -f saved
    eval "exec \"\$program\" $2 --seed 3 --threads 1 --checkpoint saved --output json" \
        >answer 2>errors &
    job=$!
    until [[ -e saved ]] || ! kill -0 $job 2>/dev/null; do :; done
    for ((turn = 0; turn < $1; ++turn)); do :; done
    kill -TERM $job 2>/dev/null || true
    wait $job
}

# interrupted NAME LEAST JOB LENGTH: tries until the signal finds at least so many runs done.
interrupted() {
    local turns=100 status
    for _ in {1..500}; do
        status=0
        stop_after $turns "$3 $4" || status=$?
        if ((status == 0)); then
            turns=$((turns / 2))
        elif ((status != 143)); then
            break
        elif jq -s -e --argjson least "$2" '.[0].runs >= $least' answer >/dev/null; then
            mv saved "$recorded/checkpoints/$1"
            filter '{file: $file, run: $run, length: $length, runs, titles:
                [(.entrants[]?.win, .designs[]?.best_wins) * .runs | round]}' \
                --arg file "$1" --arg run "$3" --arg length "$4" <answer
            return
        else
            turns=$((turns * 3 / 2 + 10))
        fi
    done
    echo "tourney $3 could not be stopped part-way: $(<errors)" >&2
    return 1
}

# finished NAME JOB
finished() {
    same "$2 --seed 3 --runs 5000 --checkpoint $1" |
        filter '{file: $file} + .' --arg file "$1"
    mv "$1" "$recorded/checkpoints"
}

knockout='simulate --players rated-6.csv --draw random'
league='simulate --players rated-5.csv --format round-robin:legs=2'
valve='simulate --players rated-16.csv --format swiss:pairing=valve,wins=3,losses=3,deciders=3'
groups="simulate --players teams.csv --container goals --format $cup+knockout"
comparison='compare --players rated-4.csv --format knockout --format swiss'
event_odds='event odds --event adjacent'

{
    interrupted knockout 100000 'simulate --players rated-4.csv --draw random' ''
    interrupted round-robin 10000 "$league" '--precision 0.003'
    interrupted valve 2000 "$valve" '--runs 30000'
    interrupted groups 2000 "$groups" '--runs 20000'
    interrupted compare 10000 "$comparison" ''
    interrupted event-odds 2000 "$event_odds" '--precision 0.007'
} >"$recorded/interrupted.jsonl"

{
    finished knockout-finished "$knockout"
    finished round-robin-finished "$league"
    finished record-finished 'simulate --players rated-8.csv --format swiss:wins=2,losses=2'
    finished groups-finished "$groups"
    finished compare-finished "$comparison"
    finished event-odds-finished 'event odds --event cup'
} >"$recorded/finished.jsonl"
