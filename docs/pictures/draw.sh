#!/usr/bin/env bash
# Redraws the manual's pictures with the given puzzlebox program.
set -euo pipefail
program=$(realpath "$1")
cd "$(dirname "$0")"

"$program" render -o home.png
"$program" render 'link:10x8,kinds=20,shape=heart,rocks=2,time=0@4' -o link.gif --size 640x360 --step 12
for shot in recursion:22 backtracking:47 min-conflicts:27 bfs:22 astar:22 idastar:40 race:300 parity:21 link-path:21 word-placing:22 \
  hanoi-graph:11 ac3:8 genetic:3 bidirectional:40; do
  "$program" render --lesson "${shot%:*}" --step "${shot#*:}" --size 640x360 -o "${shot%:*}.png"
done
