stowpix_tests(stowpix-kinds stowpix-social)

if(CMAKE_BUILD_TYPE STREQUAL "Fuzz") # As tests/fuzz/run sets it, with clang and its flags.
    add_executable(stowpix-fuzz Exercise.cpp Fuzzer.cpp Targets.cpp)
    target_link_libraries(stowpix-fuzz PRIVATE stowpix-kinds stowpix-social stowpix-test-support -fsanitize=fuzzer)
endif()
