cellcade_add_library(blackjack-rules SOURCES rules.cpp strategy.cpp)
cellcade_add_game(blackjack SOURCES game.cpp strategy_sheets.cpp table_sheet.cpp LIBRARIES blackjack-rules)
