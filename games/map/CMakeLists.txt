find_package(PNG REQUIRED)

cellcade_add_library(map-generator
    SOURCES
        world/draft.cpp world/recipe.cpp world/world.cpp
        generator/circles.cpp generator/climate.cpp generator/coasts.cpp generator/field.cpp generator/generator.cpp
        generator/noise.cpp generator/plates.cpp generator/ranges.cpp generator/rivers.cpp generator/tectonics.cpp)
# Nothing reads errno, and a fused multiply-add would round differently on the processors that have one.
target_compile_options(map-generator PRIVATE -fno-math-errno -ffp-contract=off)

cellcade_add_library(map-export
    SOURCES picture/layers.cpp picture/sheets.cpp export/export.cpp export/png.cpp export/tmx.cpp
    LIBRARIES map-generator Cellcade::xlsx PNG::PNG)

cellcade_add_game(map
    SOURCES play/controls.cpp play/game.cpp play/jobs.cpp play/panel.cpp plugin.cpp verbs.cpp
    LIBRARIES map-export)
