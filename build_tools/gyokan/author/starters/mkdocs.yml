site_name: @title@
# site_url: https://NAME.github.io/REPOSITORY/
# repo_url: https://github.com/NAME/REPOSITORY  # adds "edit" and "report a mistake" links
# edit_uri: edit/main/docs/
theme:
  name: material
  language: @language@
  font: false
plugins:
  - gyokan
