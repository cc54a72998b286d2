stowpix_tests(stowpix-vehicle)
