stowpix_library(stowpix-test-support stowpix-model stowpix-translations Qt6::Test Qt6::Widgets)
target_include_directories(stowpix-test-support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(stowpix-test-support PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
# The benchmark, the trainer and the fuzzer bring their own main.
set_source_files_properties(Main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
