stowpix_tests(stowpix-base)
