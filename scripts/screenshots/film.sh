# The README's film, which the program records itself.
cellcade hindenburg run --seed 1 --ticks 1500 --set start=arsenal --set autopilot=on --set shake=off \
    --export docs/images/hindenburg.gif >/dev/null
