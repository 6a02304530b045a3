"""The pages and buttons of dossiers."""
