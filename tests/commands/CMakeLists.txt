stowpix_tests()
add_dependencies(test-commands stowpix-cli)
