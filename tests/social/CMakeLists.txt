stowpix_tests(stowpix-social stowpix-kinds)
target_sources(test-social PRIVATE ../dog/Dogs.cpp)
add_dependencies(test-social stowpix-cli)
