stowpix_tests(stowpix-desktop)
target_sources(test-social PRIVATE ../dog/Dogs.cpp)
add_dependencies(test-social stowpix-cli)
