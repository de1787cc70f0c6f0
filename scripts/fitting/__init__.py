"""Fitting the priors whose coefficients ship in data/. The package never calls this."""
