stowpix_tests(stowpix-card)
