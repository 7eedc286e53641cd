# The page shell and the hand-written pages. `atlas build` reads this file, and supplies the
# site's name, its navigation and its folders from content/.
site_name: Evidence Atlas
docs_dir: content/pages
use_directory_urls: false

theme:
  name: material
  custom_dir: site_templates/shell
  font: false # Web fonts would send every reader to another host.
  favicon: assets/icon.svg

extra_css:
  - assets/atlas.css

plugins: [] # Search is Pagefind's.

markdown_extensions:
  def_list: {}
  evidence_atlas.site.output.safe_markdown: {}
