find_library(CGIF_LIBRARY cgif REQUIRED)

cellcade_add_engine_library(render)
target_link_libraries(cellcade-render PUBLIC cellcade-core Qt6::Gui PRIVATE Cellcade::xlsx ${CGIF_LIBRARY})
