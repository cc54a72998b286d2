stowpix_tests(stowpix-social)
