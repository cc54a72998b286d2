stowpix_library(stowpix-exchange stowpix-card stowpix-code stowpix-library Qt6::Concurrent)
