"""From a checked project to the files of a site. Nothing here imports MkDocs."""
