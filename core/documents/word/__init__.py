"""Word files, patched in their XML."""
