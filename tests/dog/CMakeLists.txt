stowpix_tests(stowpix-dog)
