# A split pair, with the coach's chart beside the table.
launch blackjack --new --seed 219
keys 2 space v
sleep 1.5
shot blackjack
cover blackjack 832x520+60+140
