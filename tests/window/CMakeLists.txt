stowpix_tests(stowpix-desktop)
add_dependencies(test-window stowpix)
