stowpix_library(stowpix-dog stowpix-code)
