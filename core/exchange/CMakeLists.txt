stowpix_library(stowpix-exchange stowpix-card stowpix-code Qt6::Concurrent)
