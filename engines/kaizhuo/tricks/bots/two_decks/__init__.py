"""Card play with pairs and tractors. Each game brings its own `Style`."""
