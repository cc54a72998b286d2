stowpix_library(stowpix-vehicle stowpix-code stowpix-pixels)
stowpix_resources(stowpix-vehicle vehicle)
