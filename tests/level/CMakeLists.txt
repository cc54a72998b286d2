stowpix_tests(stowpix-level)
