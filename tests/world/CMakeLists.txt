stowpix_tests(stowpix-world)
