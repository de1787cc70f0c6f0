"""Fitting the priors' coefficients and the SQL score's. The package never calls this."""
