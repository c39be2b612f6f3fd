launch map --new --seed 11
click 500 330
shot map
cover map 928x580+40+125
for style in earthlike archipelago pangaea classic; do
    cellcade map generate --seed 2 --style "$style" --scale 2 --output "$scratch/$style.png"
done
montage "$scratch"/{earthlike,archipelago,pangaea,classic}.png -tile 2x -geometry +2+2 -depth 8 -strip docs/images/map-styles.png
