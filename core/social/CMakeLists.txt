find_package(Qt6Keychain REQUIRED)
pkg_check_modules(Psl REQUIRED IMPORTED_TARGET libpsl)

stowpix_library(stowpix-social stowpix-exchange Qt6::Network)
target_link_libraries(stowpix-social PRIVATE qt6keychain PkgConfig::Psl)
