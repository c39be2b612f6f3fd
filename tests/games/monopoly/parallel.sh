#!/usr/bin/env bash
# parallel.sh PROGRAM   The manual's recipe for GNU parallel must give what one run gives.
set -euo pipefail
command -v parallel >/dev/null || exit 77
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export PATH=${1%/*}:$PATH HOME=$scratch XDG_{DATA,CONFIG,CACHE}_HOME=$scratch
cd "$scratch"

parallel 'cellcade monopoly tournament --games 2001 --seed 7 --threads 1 \
    --shard {}/8 --results games-{}.csv > shard-{}.json' ::: {1..8}
cellcade monopoly tournament --games 2001 --seed 7 --results games.csv --format json >whole.json

cellcade monopoly merge shard-*.json --format json | cmp - whole.json
awk 'FNR > 1 || NR == 1' games-*.csv | cmp - games.csv
status=0
cellcade monopoly merge shard-{1..7}.json || status=$?
((status == 2))

# Two tables in one stream could not be told apart.
status=0
cellcade monopoly tournament --games 1 --results - --log - >mixed.csv || status=$?
((status == 2))
[[ ! -s mixed.csv ]]
