"""Opening, saving and recovering the files that articles live in."""
