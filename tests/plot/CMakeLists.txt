stowpix_tests(stowpix-plot)
