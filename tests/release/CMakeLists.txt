stowpix_tests(stowpix-exchange stowpix-kinds)
add_dependencies(test-release stowpix stowpix-cli)
target_compile_definitions(test-release PRIVATE CMAKE="${CMAKE_COMMAND}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")
