#!/bin/sh
# Draws the gallery's pictures into this folder.
set -eu
cd "$(dirname "$0")"
fracgrid() { ../../fracgrid "$@"; }

fracgrid export carpet -d 5 -o carpet.png
fracgrid export pascal:5 -d 3 --scale 2 -o pascal.png
fracgrid export haferman -d 4 --scale 3 --colors '0->white,1->#0072b2' -o haferman.png
fracgrid export table -d 6 --size 48 --scale 5 --colors '#0072b2,#e69f00,#0072b2,#e69f00' -o table.png
fracgrid export squiral -d 10^18 --at 3^500,3^400 --size 81 --scale 3 --colors '0->white,1->#d55e00' -o squiral.png
fracgrid export menger -d 5 --at 3,0,0 --size 1,243,243 -o menger.png
fracgrid export h -d 7 --fit 243 --colors 'X->navy' -o h.png
fracgrid export vicsek -d 4 --scale 3 --colors 'X->#009e73' -o vicsek.svg
