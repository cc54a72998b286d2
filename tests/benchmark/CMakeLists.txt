add_executable(stowpix-benchmark)
stowpix_sources(stowpix-benchmark)
target_link_libraries(stowpix-benchmark PRIVATE stowpix-test-support stowpix-code stowpix-exchange stowpix-kinds)
