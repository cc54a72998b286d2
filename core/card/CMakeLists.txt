stowpix_library(stowpix-card stowpix-code stowpix-pixels)
