stowpix_tests()
add_dependencies(test-cli stowpix-cli)
