"""What players share, pasted text and screenshots, read as turns."""
