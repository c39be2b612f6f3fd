cellcade_add_library(operations-rules SOURCES rules.cpp)
cellcade_add_game(operations SOURCES game.cpp picture.cpp LIBRARIES operations-rules)
