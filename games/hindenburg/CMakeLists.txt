cellcade_add_library(hindenburg-rules
    SOURCES rules/autopilot.cpp rules/baron.cpp rules/boss.cpp rules/combat.cpp rules/foe.cpp rules/shapes.cpp
            rules/waves.cpp rules/world.cpp)

cellcade_add_library(hindenburg-picture
    SOURCES picture/actors.cpp picture/art.cpp picture/bursts.cpp picture/canvas.cpp picture/panels.cpp
            picture/scenery.cpp picture/screen.cpp
    LIBRARIES hindenburg-rules)

cellcade_add_game(hindenburg SOURCES benchmarks.cpp game.cpp inputs.cpp plugin.cpp LIBRARIES hindenburg-picture)
