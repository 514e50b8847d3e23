"""From an author's files to checked, compiled rules."""
