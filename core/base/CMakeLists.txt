find_package(tl-expected REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET libzstd)

stowpix_library(stowpix-base Qt6::Gui tl::expected)
target_link_libraries(stowpix-base PRIVATE ZLIB::ZLIB PkgConfig::Zstd)
target_include_directories(stowpix-base PUBLIC ${PROJECT_SOURCE_DIR}/core)
