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
fracgrid export menger -d 3 --scale 2 --colors 'X->#0072b2' -o menger.png
fracgrid export menger -d 3 --where '2*(x+y+z) < 3*N' --scale 2 --colors 'X->#e69f00' -o half.png
fracgrid export h -d 7 --fit 243 --colors 'X->navy' -o h.png
fracgrid export vicsek -d 4 --scale 3 --colors 'X->#009e73' -o vicsek.svg
fracgrid export 'kron:[[1,2],[3,4]]' -d 7 --scale 2 -o cascade.png
fracgrid export XXX/XXX/XXX --keep 0.85 --sample 1 -d 5 -o percolation.png
fracgrid export rule-90 -d 6 --scale 2 -o rule-90.png
fracgrid fourier squiral --values '0->1,1->-1' -d 5 --k=-121..121,-121..121 -o spectrum.png
