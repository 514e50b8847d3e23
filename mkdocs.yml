site_name: Necromunda Rollbook
site_description: An unofficial Necromunda quick-reference that rolls its own tables and works offline.
docs_dir: content
theme: material
plugins: [rollbook]
