add_executable(stowpix-train)
stowpix_sources(stowpix-train)
target_link_libraries(stowpix-train PRIVATE stowpix-test-support stowpix-exchange stowpix-kinds)
