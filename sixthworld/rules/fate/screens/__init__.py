"""The sheet, the drawers and the scene, as blocks."""
