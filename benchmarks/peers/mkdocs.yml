# For Material and for Zensical. Sections with pruning are Material's advice for large sites, and much its fastest.
site_name: Corpus
use_directory_urls: false
theme:
  name: material
  font: false
  features: [navigation.prune]
