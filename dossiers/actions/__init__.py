"""Changes to dossiers."""
