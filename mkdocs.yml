# scripts/steps/theme.py runs this once for each script, on pages that are already filled in.
# It supplies docs_dir, site_dir, site_url, nav and the theme's language.
site_name: 开桌
strict: true
validation:
  links:
    anchors: warn
theme:
  name: material
  custom_dir: docs/_theme
  font: false # Google Fonts is unreliable in mainland China.
  logo: assets/icon.svg
  favicon: assets/icon.svg
  features:
    - navigation.sections
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: 换成深色 }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/white-balance-sunny, name: 换成浅色 }
plugins: [] # The theme's search cannot split a Chinese query; ours is playground/reference/.
markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - tables
  - pymdownx.details
  - toc:
      permalink: "#"
      permalink_title: ""
      toc_depth: 3
      slugify: !!python/object/apply:pymdownx.slugs.slugify {}
