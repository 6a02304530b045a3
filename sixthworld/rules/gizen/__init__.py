"""Gizen: samurai of the megacorporations, torn between duty and desire."""
