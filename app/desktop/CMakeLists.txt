# The window is a library, so that tests and benchmarks can open it too.
add_library(stowpix-desktop STATIC)
stowpix_sources(stowpix-desktop Main.cpp)
target_include_directories(stowpix-desktop PUBLIC ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(stowpix-desktop PUBLIC stowpix-exchange stowpix-kinds stowpix-library stowpix-social stowpix-translations
    Qt6::Svg Qt6::Widgets)
stowpix_resources(stowpix-desktop icons)
stowpix_resources(stowpix-desktop manual)
stowpix_resources(stowpix-desktop samples)
stowpix_resources(stowpix-desktop theme)

add_executable(stowpix WIN32 Main.cpp)
target_link_libraries(stowpix PRIVATE stowpix-desktop)
target_compile_definitions(stowpix PRIVATE STOWPIX_VERSION="${PROJECT_VERSION}")
