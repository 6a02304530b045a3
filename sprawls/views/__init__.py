"""The pages and buttons of sprawls."""
