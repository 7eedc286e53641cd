"""Finding the papers that articles cite: in the corpus, then the cache, then on the network."""
