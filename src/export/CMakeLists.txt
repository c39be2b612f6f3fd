find_library(CGIF_LIBRARY cgif REQUIRED)

cellcade_add_engine_library(export)
target_link_libraries(cellcade-export PRIVATE cellcade-render Cellcade::xlsx ${CGIF_LIBRARY})
