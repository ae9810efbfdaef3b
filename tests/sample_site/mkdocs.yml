site_name: 見本
site_url: https://example.org/some/path/
repo_url: https://example.org/owner/book
edit_uri: edit/main/docs/
theme:
  name: material
plugins:
  - gyokan
