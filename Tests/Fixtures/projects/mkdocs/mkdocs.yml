site_name: Kiln
site_url: https://example.org/kiln/
repo_url: https://github.com/example/kiln
theme:
  name: material
  features: [navigation.indexes]
  palette: {primary: teal}
extra_css: [extra.css]
exclude_docs: |
  parts/
markdown_extensions: [admonition, pymdownx.snippets, pymdownx.tabbed]
plugins:
  - redirects:
      redirect_maps: {fire.md: guide/firing.md}
nav:
  - Home: index.md
  - Guide: [guide/index.md, guide/firing.md]
  - Elsewhere: https://example.org/
