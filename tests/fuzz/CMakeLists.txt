add_library(stowpix-fuzzing OBJECT Exercise.cpp Fuzzer.cpp Targets.cpp)
target_link_libraries(stowpix-fuzzing PUBLIC stowpix-kinds stowpix-social stowpix-test-support)

add_executable(test-fuzz FindingsTest.cpp)
target_link_libraries(test-fuzz PRIVATE stowpix-fuzzing)
add_test(NAME fuzz/FindingsTest COMMAND test-fuzz)

# Needs clang and the flags that tests/fuzz/run sets.
add_executable(stowpix-fuzz EXCLUDE_FROM_ALL)
target_link_libraries(stowpix-fuzz PRIVATE stowpix-fuzzing -fsanitize=fuzzer)
