"""Fitting goal rates to real matches, and testing the fit forward in time."""
