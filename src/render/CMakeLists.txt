cellcade_add_engine_library(render)
target_link_libraries(cellcade-render PUBLIC cellcade-core Qt6::Gui)
