cellcade_add_library(trivia-rules SOURCES answers.cpp contest.cpp quiz.cpp)
cellcade_add_game(trivia SOURCES game.cpp library.cpp picture.cpp LIBRARIES trivia-rules)
