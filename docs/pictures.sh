#!/usr/bin/env bash
# Remakes the pictures in docs/ from the simulated demo. Needs Poppler and ImageMagick.
set -euo pipefail
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

../touchline demo -w "$work"
../touchline report opponent eastmere -w "$work" -o "$work/opponent.pdf"
../touchline report match "eastmere v southwick" -w "$work" -o "$work/match.pdf"
for report in opponent match; do
  pdftoppm -r 96 -l 1 -png "$work/$report.pdf" "$work/$report"
done

# Pages side by side, each in a thin frame.
spread() {
  convert "${@:2}" -bordercolor '#d5dbe0' -border 1 +append -strip +dither -colors 255 "PNG8:$1"
}
spread report.png "$work"/opponent-*1.png "$work"/match-*1.png
