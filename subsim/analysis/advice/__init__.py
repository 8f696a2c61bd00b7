"""What a bench is told. Every part of it compares two courses in one solution."""
