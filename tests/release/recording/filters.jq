# Writes each array of like objects as {"#": [keys, row, row, ...]}, which is a third of the size.
def packed:
    walk(if type == "array" and length > 1 and all(type == "object")
            and (map(keys) | unique | length) == 1
         then (.[0] | keys_unsorted) as $keys | {"#": ([$keys] + map([.[$keys[]]]))}
         else . end);

# Every key's path, such as .entrants[].win, with its type: null only if it has no other.
def types_by_path:
    [paths as $path
     | {key: ($path | map(if type == "number" then "[]" else "." + . end) | add),
        value: (getpath($path) | type)}]
    | sort_by(.value != "null") | from_entries;

# The figures of a sample that tend to a limit.
def estimates:
    del(.method, .runs, .seed)
    | walk(if type == "object" then with_entries(select(.key | test("interval|description") | not))
           elif type == "number" then . * 1e6 | round / 1e6
           else . end);

def without_places: del(.entrants[].win, .entrants[].place);

# An exact interval only repeats its figure.
def exact: del(.seed, .entrants[].advance_intervals);

# Without what depends on the clock or is only worded.
def pairings: del(.changes, .matches[].reported, .matches[].first.name, .matches[].second.name);

# Standings by id, in which those below the first $ranked have no rank.
def ranked_down_to($ranked):
    {by_id: (.standings | .[:$ranked] + (.[$ranked:] | map(del(.rank))) | sort_by(.id))}
    + del(.standings);
