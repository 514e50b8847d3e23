"""Brings spreadsheets, Obsidian vaults and Docusaurus sites into a project."""
