stowpix_tests()
add_dependencies(test-translations stowpix-cli)
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
target_compile_definitions(test-translations PRIVATE LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
