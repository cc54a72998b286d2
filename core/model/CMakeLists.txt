find_package(nlohmann_json REQUIRED)
find_package(EXPAT REQUIRED)

stowpix_library(stowpix-model stowpix-base)
target_link_libraries(stowpix-model PRIVATE nlohmann_json::nlohmann_json EXPAT::EXPAT)
