pkg_check_modules(Deflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(Spng REQUIRED IMPORTED_TARGET spng)

stowpix_library(stowpix-pixels stowpix-base)
target_link_libraries(stowpix-pixels PRIVATE PkgConfig::Deflate PkgConfig::Spng)
