stowpix_library(stowpix-dog stowpix-model)
