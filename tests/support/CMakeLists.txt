stowpix_library(stowpix-test-support stowpix-model stowpix-translations Qt6::Test Qt6::Widgets)
target_include_directories(stowpix-test-support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
set_source_files_properties(Paths.cpp PROPERTIES COMPILE_DEFINITIONS SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
